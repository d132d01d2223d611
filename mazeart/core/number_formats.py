"""What an xlsx cell shows. xlfmt renders any code somehow, so it gets only those that it renders rightly."""

import datetime
import re
from functools import lru_cache

from xlfmt import format_value

# Excel's own limit.
_LONGEST_CODE = 255
_MINUTE = datetime.timedelta(minutes=1)
_LITERAL = r'"[^"]*"|[\\_*].'
_LANGUAGE = r"\[\$-([^]]*)\]"
_ENGLISH = re.compile(r"\[\$-(?:[0-9a-f]{1,2}09|en-[a-z]+)\]", re.IGNORECASE)
_COLOUR = r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]"
_ASIDE = re.compile(rf"{_LITERAL}|{_COLOUR}|\[[<>=]+-?[\d.]+\]|\[\$[^]-]+(?:-[^]]*)?\]|[-+() :$]|[^ -~]", re.IGNORECASE)
_NUMBER = re.compile(r"general|@|[#0?,]*(?:\.[#0?]*,*)?(?:%|e0+)?|#?\?+/\?+|#\?+/[1-9]\d*")
_DATE = re.compile(r"(?:am/pm|\[(?:hh?|mm?|ss?)\]|[ymdhs/.,]|(?<=s\.)0{1,3}(?!0))+")


def formatted(value: object, code: str) -> str | None:
    """None if that depends on the computer's language, or if the code is not a common one."""
    if not (sure := _sure_code(code)):
        return None
    # A spreadsheet cuts off the seconds that it does not show, where xlfmt would round them.
    if isinstance(value, datetime.timedelta):
        value = (value if _has_seconds(sure) else value // _MINUTE * _MINUTE) / datetime.timedelta(days=1)
    elif isinstance(value, datetime.time | datetime.datetime) and not _has_seconds(sure):
        value = value.replace(second=0, microsecond=0)
    try:
        # A spreadsheet rounds from 15 digits.
        return str(format_value(float(f"{value:.15g}") if isinstance(value, float) else value, sure))
    except (ArithmeticError, ValueError):
        return None


@lru_cache(256)
def _has_seconds(code: str) -> bool:
    return "s" in _ASIDE.sub("", code).lower()


@lru_cache(256)
def _sure_code(code: str) -> str:
    """As xlfmt needs it, or empty."""
    # F400 and F800 stand for the system's own formats, and a longer number picks other numerals or another calendar.
    if len(code) > _LONGEST_CODE or any(
        re.match(r"(?i)f[48]00|x-|.*,|\w{7}", tag) for tag in re.findall(_LANGUAGE, code)
    ):
        return ""
    in_english = _ENGLISH.search(code)
    sections = re.findall(rf"((?:{_LITERAL}|[^;])*);", re.sub(_LANGUAGE, "", code) + ";")
    for at, section in enumerate(sections):
        bare = _ASIDE.sub("", section).lower()
        if _NUMBER.fullmatch(bare):
            continue
        if not _DATE.fullmatch(bare) or (re.search("mmm|ddd", bare) and not in_english):
            return ""
        # It would round the hour too.
        if "h" in bare and not re.search(r"h[].]?m", bare):
            return ""
        # xlfmt drops a date's points and commas unless they are quoted.
        sections[at] = re.sub(rf"({_LITERAL})|[.,](?!0)", lambda found: found[1] or f"\\{found[0]}", section)
    return ";".join(sections)
