"""What an xlsx cell shows, for the number formats that people commonly use."""

import calendar
import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Excel's own limit.
_LONGEST_CODE = 255
_LITERAL = r'"[^"]*"|[\\_*].'
_PARTS = re.compile(
    rf"(?P<text>{_LITERAL}|\[\$[^]]*\]|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\])"
    r"|(?P<fraction>(?:[#0]+\\? )?[#?]+/(?:\?+|[1-9]\d*))"
    r"|(?P<number>general|@|(?:[#0?][#0?,]*(?:\.[#0?,]*)?|\.[#0?]+)(?:e\+0+)?)"
    r"|(?P<time>am/pm|\[(?:hh?|mm?|ss?)\]|y+|m+|d+|h+|s+)"
    r"|(?P<sign>[-+/():$%., ]|[^ -~])|(?P<unknown>.)",
    re.IGNORECASE | re.DOTALL,
)
_ENGLISH = re.compile(r"\[\$-(?:[0-9a-f]{1,2}09|en-[a-z]+)\]", re.IGNORECASE)
# F400 and F800 stand for the system's own formats, and a longer number picks other numerals or another calendar.
_OF_THE_SYSTEM = re.compile(r"\[\$-(?:f[48]00|x-|[^]]*,|\w{7})", re.IGNORECASE)
_CONDITION = re.compile(r"\[[<>=]")
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def formatted(value: object, code: str) -> str | None:
    """None if that depends on the computer's language, or if the code is not a common one."""
    if len(code) > _LONGEST_CODE or _OF_THE_SYSTEM.search(code) or _CONDITION.search(code):
        return None
    sections = re.findall(rf"((?:{_LITERAL}|[^;])*);", code + ";")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str):
        return _written(sections[3] if sections[3:] else sections[-1], value)
    if not isinstance(value, int | float):
        return _written(sections[0], value)
    # Positive numbers, negative ones and zero may each have a section. Text's is the last.
    sections = sections[:-1] if "@" in sections[-1] and sections[1:] else sections
    at = 1 if value < 0 and sections[1:] else 2 if not value and sections[2:] else 0
    try:
        shown = _written(sections[at], abs(value))
    except (ArithmeticError, ValueError):
        # No format shows an endless number.
        return None
    return f"-{shown}" if shown and value < 0 and not at and re.search("[1-9]", shown) else shown


def _written(section: str, value: object) -> str | None:
    parts = [(found.lastgroup or "", found[0]) for found in _PARTS.finditer(section)]
    slots = [part for part in parts if part[0] not in ("text", "sign")]
    kinds, shown = {kind for kind, _ in slots}, []
    if isinstance(value, str | int | float) and len(slots) <= 1 and kinds <= {"number", "fraction"}:
        amount = value if isinstance(value, str) else value * 100 ** parts.count(("sign", "%"))
        shown = [_fraction(amount, code) if kind == "fraction" else _number(amount, code) for kind, code in slots]
    elif isinstance(value, datetime.date | datetime.time | datetime.timedelta) and kinds == {"time"}:
        codes = [code.lower() for _, code in slots]
        if _ENGLISH.search(section) or not any(re.match("mmm|ddd", code) for code in codes):
            shown = [_time(value, codes, at) for at in range(len(codes))]
    if len(shown) < len(slots) or None in shown:
        return None
    return "".join(shown.pop(0) or "" if part in slots else _literal(part[1]) for part in parts)


def _literal(text: str) -> str:
    if text.startswith("["):
        return text[2:-1].partition("-")[0] if text.startswith("[$") else ""
    # The sign after _ or * only pads.
    return {'"': text[1:-1], "\\": text[1:], "_": " ", "*": ""}.get(text[0], text)


def _number(value: str | float, code: str) -> str | None:
    if isinstance(value, str) or code.lower() in ("general", "@"):
        return value if isinstance(value, str) else f"{value:.15g}"
    digits, _, exponent = code.upper().partition("E+")
    whole, point, decimals = digits.partition(".")
    # A last comma scales by a thousand, and several digits before an exponent keep it to their multiples.
    if whole.endswith(",") or "," in decimals or (exponent and len(whole) > 1):
        return None
    if exponent:
        mantissa, power = f"{value:.{len(decimals)}E}".split("E")
        return f"{mantissa}E{int(power):+0{len(exponent) + 1}d}"
    # A spreadsheet rounds from 15 digits, and a half upwards.
    rounded = Decimal(f"{value:.15g}").quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=600))
    before, _, after = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.lstrip("0").zfill(whole.count("0")) + point * bool(after) + after


def _fraction(value: str | float, code: str) -> str | None:
    if isinstance(value, str):
        return value
    below = code.rpartition("/")[2]
    if below.isdigit():
        numerator, denominator = int(value * int(below) + 0.5), int(below)
    else:
        numerator, denominator = Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " not in code:
        return f"{numerator}/{denominator}"
    whole, numerator = divmod(numerator, denominator)
    if not numerator:
        return str(whole)
    return f"{whole} {numerator}/{denominator}" if whole or "0 " in code else f"{numerator}/{denominator}"


def _time(value: datetime.date | datetime.time | datetime.timedelta, codes: list[str], at: int) -> str | None:
    """One code of a date or a time. Its neighbours tell minutes from months."""
    code = codes[at]
    letters = code.strip("[]")
    beside = "".join(codes[max(at - 1, 0) : at]).strip("[]")[:1], "".join(codes[at + 1 : at + 2])[:1]
    is_minutes = len(letters) <= 2 and (beside[0] == "h" or beside[1] == "s" or code[0] == "[")
    if code[0] in "yd" or (code[0] == "m" and not is_minutes):
        return _date(value, code) if isinstance(value, datetime.date) else None
    if isinstance(value, datetime.timedelta):
        seconds = round(value.total_seconds())
    else:
        clock = value if isinstance(value, datetime.time | datetime.datetime) else datetime.time()
        seconds = 3600 * clock.hour + 60 * clock.minute + clock.second
    if code == "am/pm":
        return "PM" if seconds // 3600 % 24 >= 12 else "AM"
    count = seconds // _SECONDS_IN[letters[0]]
    if code == letters:
        count = count % 60 if code[0] != "h" else (count - 1) % 12 + 1 if "am/pm" in codes else count % 24
    return str(count).zfill(len(letters)) if seconds >= 0 else None


def _date(day: datetime.date, code: str) -> str | None:
    names = {"m": calendar.month_name[day.month], "d": calendar.day_name[day.weekday()]}
    if code[0] == "y":
        return f"{day.year % 100:02d}" if len(code) <= 2 else str(day.year)
    if len(code) <= 2:
        return str(day.month if code[0] == "m" else day.day).zfill(len(code))
    return {3: names[code[0]][:3], 4: names[code[0]]}.get(len(code))
