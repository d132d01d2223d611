"""Which design, colours and typefaces suit a book."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mazeart.books.covers import own_art
from mazeart.books.covers.designs.cast import cast_of, told
from mazeart.books.covers.facts import BookFacts
from mazeart.books.covers.job import Faces
from mazeart.books.covers.maze_art import can_fill
from mazeart.books.covers.options import FOR_ADULTS, FOR_CHILDREN
from mazeart.books.covers.setting import DisplayFace
from mazeart.books.covers.themes import (
    CoverTheme,
    cover_themes,
    families,
    from_land,
    from_theme,
)
from mazeart.books.covers.wording import says
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng
from mazeart.themes.theme import load_theme

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct

_POSTER = Faces(DisplayFace("anton", True, 0.012), DisplayFace("league-spartan", True, 0.05), "noto-sans-medium")
_WIDE = _POSTER._replace(title=DisplayFace("league-spartan", True))
_CHEERFUL = Faces(DisplayFace("lilita-one", True, 0.03), DisplayFace("lilita-one", True, 0.02), "fredoka")
_FACES = {
    "scene": _CHEERFUL,
    "playful": _CHEERFUL,
    "halo": _POSTER,
    "plate": _POSTER,
    "slant": _WIDE,
    "flood": _WIDE,
    "classic": _POSTER._replace(title=DisplayFace("cinzel", True, 0.02), label=DisplayFace("cinzel", True, 0.04)),
}
# A book is a story book if this share of its pages tell one.
_STORY_SHARE = 0.25
_FOR_ANY_MAZE = "halo", "slant", "classic"


def design_for(book: "BookProduct", facts: BookFacts) -> str:
    recipe, entries = book.recipe, book.entries
    if recipe.cover_design == "scene" and not told(entries):
        raise InputError("covers.scene_needs_story", "cover_design")
    if recipe.cover_design in FOR_ADULTS and recipe.cover_design != "plate" and own_art.fills_front(recipe.cover_art):
        raise InputError("covers.no_place_for_art", "cover_design", design=recipe.cover_design)
    if recipe.cover_design:
        return recipe.cover_design
    if len(told(entries)) >= _STORY_SHARE * len(entries):
        return "scene"
    if _is_for_children(book, facts):
        return "playful"
    if own_art.fills_front(recipe.cover_art):
        return "plate"
    suited: Sequence[str] = FOR_ADULTS if any(map(can_fill, entries)) else _FOR_ANY_MAZE
    named = cover_themes().get(recipe.cover_theme or "")
    if named and named.design in suited:
        return named.design
    # It is the quietest, so it has to be asked for.
    return Rng(recipe.seed, "cover/design").choice([each for each in suited if each != "classic"])


def _is_for_children(book: "BookProduct", facts: BookFacts) -> bool:
    """From the surest sign to the weakest."""
    recipe, entries, lang = book.recipe, book.entries, book.style.lang
    title = f"{recipe.title or ''} {recipe.subtitle or ''}"
    if facts.ages or recipe.age:
        return True
    if says(title, "adults", lang) or says(title, "children", lang):
        return not says(title, "adults", lang)
    if {"follow", "quiz"} & {*facts.kinds} or any(each.name for each in entries):
        return True
    if facts.levels and (facts.levels[0] >= 3 or facts.levels[1] <= 2):
        return facts.levels[1] <= 2
    pictured = [each.illustration or each.maze.grid.likeness or each.options.markers == "icons" for each in entries]
    return book.interior.name_line or 2 * sum(map(bool, pictured)) >= len(pictured)


def theme_for(book: "BookProduct", design: str) -> tuple[str, CoverTheme]:
    """With its name, if it has one."""
    recipe, name = book.recipe, book.recipe.cover_theme or ""
    own: CoverTheme | None = None
    if name:
        own = cover_themes().get(name) or from_theme(load_theme(name))
    elif design == "scene":
        cast = cast_of(book.entries)
        name = cast.story if cast.story in families()["stories"] else ""
        own = families()["stories"][name] if name else from_land(*cast.land[:3])
    elif recipe.theme not in (None, "paper", "classic") or any("accent" in change for change in recipe.set):
        own = from_theme(recipe.coloured_look)
    if not own:
        family = families()["children" if design in FOR_CHILDREN else "adults"]
        name = Rng(recipe.seed, "cover/theme").choice(list(family))
        own = family[name]
    return name, own if design in FOR_CHILDREN else own.for_bare_type()


def faces_for(book: "BookProduct", design: str) -> Faces:
    """A user's own font comes before ours. So does a story's or a theme's, on a cover for children."""
    faces, style, pictures = _FACES[design], book.style, told(book.entries)
    telling = pictures[0].telling if design == "scene" else None
    title = style.typeface or (telling and telling.title_font) or style.title_face
    if title and (design in FOR_CHILDREN or not isinstance(title, str)):
        faces = faces._replace(title=faces.title._replace(typeface=title, capitals=isinstance(title, str)))
    return faces._replace(label=DisplayFace(style.typeface), text=style.typeface) if style.typeface else faces
