"""The cover's words: the seller's, or ours from the book's facts."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from mazeart.books.covers.facts import BookFacts
from mazeart.books.covers.options import CoverOptions
from mazeart.core.units import INCH, Paper
from mazeart.words import PRINTED_LANGUAGES, Phrase, base_language

FIRST_UNSPACED = "\u2e80"
"""Chinese, Japanese and Korean begin here."""

_ERRANDS = _NAMED_KINDS = 3
# Those that tempt a buyer most come first.
_KINDS = "keys", "collect", "reveal", "quiz", "word", "avoid", "follow", "which"
# In square millimetres: A4 and Letter are large, and 8×10 in is the least that is.
_LARGE_PAGE = 51_000


class Badge(NamedTuple):
    before: str
    figure: str
    after: str


@dataclass(frozen=True)
class CoverWords:
    title: str
    subtitle: str
    author: str
    count: Badge | None
    age: Badge | None
    level: str
    bars: int
    promises: tuple[str, ...]
    """For the foot of the front: what nothing else there says."""
    headline: str
    blurb: str
    is_own_blurb: bool
    features: tuple[str, ...]
    """The most telling first."""


def title_words(key: str, lang: str, everywhere: bool = False) -> list[str]:
    """Words that we look for in a title, which need not be in the book's language."""
    languages = (lang, *PRINTED_LANGUAGES) if everywhere else (lang,)
    return [word for each in languages for word in Phrase(f"cover.in_titles.{key}").worded(each).lower().split()]


def says(text: str, topic: str, lang: str) -> bool:
    """A word counts by its beginning, and anywhere in scripts without spaces."""
    words = title_words(topic, lang, everywhere=True)
    return any(re.search(r"\b" * (word < FIRST_UNSPACED) + re.escape(word), text.lower()) for word in words)


def cover_words(recipe: CoverOptions, facts: BookFacts, lang: str, for_children: bool) -> CoverWords:
    def say(key: str, **values: Any) -> str:
        text = Phrase(f"cover.{key}", **values).worded(lang)
        return text[:1].upper() + text[1:]

    def badge(key: str, figure: str, **values: Any) -> Badge:
        before, _, after = Phrase(f"cover.{key}", figure="\0", **values).worded(lang).partition("\0")
        return Badge(before.strip(), figure, after.strip())

    title = recipe.title or ""
    title = title if any(each.isprintable() and not each.isspace() for each in title) else say("title")
    reader = "children" if for_children else "adults"
    grids = [Phrase(f"cover.grids.{name}") for name in facts.grids]
    offers = {
        "colour": say("front.colour") if facts.to_colour else "",
        "grids": say("front.grids", count=len(grids)) if len(grids) > 1 and not for_children else "",
        "rising": say("front.rising") if facts.rises and for_children else "",
        "answers": say(f"front.answers_for_{reader}") if facts.answers else "",
        "single": say("front.single") if facts.single_sided else "",
    }
    said = f"{title} {recipe.subtitle or ''}"
    unsaid = {
        topic: text
        for topic, text in offers.items()
        if text and not (topic in ("colour", "answers") and says(said, topic, lang))
    }
    ours = [] if recipe.subtitle is not None else [topic for topic in unsaid if for_children or topic == "grids"]
    subtitle = unsaid.pop(ours[0]) if ours else recipe.subtitle
    if subtitle is None:
        subtitle = say(f"front.{reader}")
    unsaid.pop("grids", None)

    level = _level(facts, lang)
    ages = "–".join(map(str, dict.fromkeys(facts.ages or ())))
    is_counted = re.search(rf"(?<![\d–-]){facts.count}(?![\d–-])", title)
    kinds = [kind for kind in _KINDS if kind in facts.kinds][:_NAMED_KINDS]
    features = [
        say("back.colour") if facts.to_colour else "",
        say("back.rising") if facts.rises else "",
        say("back.answers") if facts.answers else "",
        say("back.single") if facts.single_sided else "",
        say("back.kinds", kinds=[Phrase(f"cover.kinds.{kind}") for kind in kinds]) if kinds else "",
        say("back.grids", grids=grids) if len(grids) > 1 else "",
        say("back.shapes") if facts.shaped else "",
        _pages(facts, lang),
    ]
    sentences = [
        say(f"blurb.{reader}", count=facts.count),
        say("blurb.ages" if "–" in ages else "blurb.age", ages=ages) if ages else "",
        say("blurb.perfect") if facts.perfect and not for_children else "",
    ]
    space = "" if base_language(lang) in ("ja", "zh") else " "
    errands = facts.errands[:_ERRANDS] if for_children else ()
    blurb = "\n".join([*errands, "", space.join(filter(None, sentences))]).strip()
    return CoverWords(
        title=title,
        subtitle=subtitle,
        author=recipe.author or "",
        count=None if is_counted else badge("badge.count", str(facts.count), count=facts.count),
        age=badge("badge.ages" if "–" in ages else "badge.age", ages) if ages else None,
        level=level[:1].upper() + level[1:],
        bars=facts.levels[1] if facts.levels else 0,
        promises=tuple(unsaid.values()),
        headline=say(f"headline.{reader}"),
        blurb=blurb if recipe.blurb is None else recipe.blurb,
        is_own_blurb=recipe.blurb is not None,
        features=tuple(filter(None, features)),
    )


def _level(facts: BookFacts, lang: str) -> str:
    names = [Phrase(f"cover.levels.{level}").worded(lang) for level in facts.levels or ()]
    if len(set(names)) < 2:
        return "".join(names[:1])
    return Phrase("cover.badge.levels", first=names[0], last=names[1]).worded(lang)


def _pages(facts: BookFacts, lang: str) -> str:
    trim = facts.trim
    if not facts.one_a_page or trim.width * trim.height < _LARGE_PAGE:
        return ""
    return Phrase("cover.back.large", size=_size(trim, lang)).worded(lang)


def _size(trim: Paper, lang: str) -> str | Phrase:
    if re.fullmatch(r"a\d", trim.name):
        return trim.name.upper()
    # Only English readers think in inches.
    unit, code = (INCH, "inches") if base_language(lang) == "en" else (10, "centimetres")
    digits = 2 if unit == INCH else 1
    return Phrase(
        f"cover.back.{code}", width=round(trim.width / unit, digits), height=round(trim.height / unit, digits)
    )
