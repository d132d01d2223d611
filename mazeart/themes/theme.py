"""Finding a theme, following `extends`, applying --set, and checking the result."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import ValidationError

from mazeart.core.assets import Asset, Resolver, Uploads
from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain
from mazeart.core.validation import first_problem
from mazeart.themes.board import BoardLook
from mazeart.themes.maze import MazeLook
from mazeart.themes.palette import Palette
from mazeart.themes.text import TextLook
from mazeart.themes.tiles import TileLook
from mazeart.themes.values import Section
from mazeart.words import OptionName, Phrase

FORMAT = 1
SECTIONS: dict[str, type[Section]] = {
    "palette": Palette,
    "text": TextLook,
    "maze": MazeLook,
    "tiles": TileLook,
    "board": BoardLook,
}

_BUILT_IN = Path(__file__).parent / "builtin"
_TOP_KEYS = ("extends", "description", "format")
_DEEPEST = 20

Source = str | Phrase | OptionName
"""Where a value was written, for an error to say."""
_SET, _THEME = OptionName("set"), Phrase("themes.theme")


class KeyValue(NamedTuple):
    value: Any
    source: Source
    resolver: Resolver | None


Settings = dict[str, KeyValue]
"""By "table.key"."""


class ThemeLayer(NamedTuple):
    """Tables as a theme file has them."""

    tables: Mapping[str, Any]
    source: Source
    resolver: Resolver


@dataclass(frozen=True, eq=False)
class Theme:
    palette: Palette
    text: TextLook
    maze: MazeLook
    tiles: TileLook
    board: BoardLook
    written: Mapping[str, Any]
    """Each "table.key" that was given, as it was written."""

    def tables(self) -> dict[str, dict[str, Any]]:
        """What was given, with pictures embedded: all that `theme_from_tables` needs."""
        tables: dict[str, dict[str, Any]] = {}
        for name, value in self.written.items():
            table, key = name.split(".")
            section = getattr(self, table)
            if _holds_file(getattr(section, key)):
                value = section.dump([key])[key]
            tables.setdefault(table, {})[key] = value
        return tables


def _holds_file(value: object) -> bool:
    return isinstance(value, Asset) or (isinstance(value, tuple | list) and any(map(_holds_file, value)))


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _BUILT_IN.glob("*.toml")))


@cache
def built_in_tables(name: str) -> dict[str, Any]:
    return tomllib.loads((_BUILT_IN / f"{name}.toml").read_text("utf-8"))


def find_theme(typed: object, resolver: Resolver) -> str | Asset:
    """A built-in theme's name, or a theme file."""
    name = plain(typed)
    if name in theme_names():
        return name
    if "." in name or "/" in name or "\\" in name:
        return resolver.read(str(typed).strip())
    names = theme_names()
    raise InputError("themes.unknown_theme", "theme", typed=typed, nearest=nearest(name, names), names=names)


def load_theme(source: str | Asset, changes: Sequence[str] = (), resolver: Resolver | None = None) -> Theme:
    """`changes` are --set's "key=value" strings; `resolver` reads the pictures that they name."""
    if isinstance(source, str) and not changes:
        return _built_in(source)
    return _check(_overlaid(_inherited(source, ()), _changed(changes, resolver or Uploads())))


def layered_theme(base: str, layers: Sequence[ThemeLayer], changes: Sequence[str], resolver: Resolver) -> Theme:
    """A built-in theme under each of the layers in turn, and under --set."""
    settings = _inherited(base, ())
    for layer in layers:
        settings = _overlaid(settings, dict(_settings(*layer)))
    return _check(_overlaid(settings, _changed(changes, resolver)))


def theme_from_tables(tables: Mapping[str, Any], source: Source) -> Theme:
    return _check(dict(_settings(tables, source, Uploads())))


def changed_theme(theme: Theme, changes: Sequence[str], resolver: Resolver) -> Theme:
    return _check(_overlaid(dict(_settings(theme.tables(), _THEME, Uploads())), _changed(changes, resolver)))


@lru_cache(maxsize=32)
def _built_in(name: str) -> Theme:
    return _check(_inherited(name, ()))


def _inherited(source: str | Asset, children: tuple[str | Asset, ...]) -> Settings:
    if source in children or len(children) > _DEEPEST:
        chain = " → ".join(map(str, (*children, source)))
        raise InputError("themes.extends_itself", "theme", file=str(source), chain=chain)
    resolver = None if isinstance(source, str) else source.beside
    given = built_in_tables(source) if isinstance(source, str) else source.toml()
    tables = {plain(name): value for name, value in given.items()}
    if tables.get("format", FORMAT) != FORMAT:
        raise InputError("themes.newer_format", "theme", file=str(source), found=tables["format"], known=FORMAT)
    settings: Settings = {}
    if "extends" in tables:
        try:
            parent = find_theme(tables["extends"], resolver or Uploads())
        except InputError as error:
            raise error.at("extends").at(str(source)) from None
        settings = _inherited(parent, (*children, source))
    return _overlaid(settings, dict(_settings(tables, str(source), resolver)))


def _overlaid(below: Settings, above: Settings) -> Settings:
    # Whoever brings a font wants to see it in titles too, unless they choose a face beside it.
    if "text.font" in above and above["text.font"].value:
        below = {name: setting for name, setting in below.items() if not name.startswith("text.")}
    return below | above


def _settings(tables: Mapping[str, Any], source: Source, resolver: Resolver | None) -> Iterator[tuple[str, KeyValue]]:
    for table, entries in tables.items():
        if table in _TOP_KEYS:
            continue
        if not isinstance(entries, dict):
            raise _unknown(table, source)
        for key, value in entries.items():
            yield _known(f"{table}.{key}", source), KeyValue(value, source, resolver)


def _changed(changes: Sequence[str], resolver: Resolver) -> Settings:
    settings: Settings = {}
    for change in changes:
        name, equals, text = change.replace("＝", "=").partition("=")
        if not equals:
            raise InputError("themes.no_value", "set", typed=change)
        try:
            value = tomllib.loads(f"value = {text}")["value"]
        except (ValueError, RecursionError):
            value = text.strip()
        settings[_known(name, _SET)] = KeyValue(value, _SET, resolver)
    # Whoever changes an icon wants to see it.
    if settings.keys() & {"maze.start_icon", "maze.goal_icon"}:
        settings.setdefault("maze.markers", KeyValue("icons", _SET, resolver))
    return settings


@cache
def _keys() -> tuple[str, ...]:
    return tuple(f"{table}.{key}" for table, section in SECTIONS.items() for key in section.model_fields)


def _known(typed: str, source: Source) -> str:
    name = plain(typed).replace("-", "_")
    if name not in _keys():
        raise _unknown(typed, source)
    return name


def _unknown(name: str, source: Source) -> InputError:
    closest = nearest(name, _keys() if "." in name else (*_TOP_KEYS, *_keys()))
    return InputError("themes.unknown_key", "theme", typed=name, nearest=closest).at(source)


def _check(settings: Settings) -> Theme:
    sections: dict[str, Any] = {}
    for table, section in SECTIONS.items():
        own = {name.split(".")[1]: setting for name, setting in settings.items() if name.startswith(f"{table}.")}
        context = {
            "palette": dict(sections.get("palette", ())),
            "resolvers": {key: setting.resolver for key, setting in own.items()},
        }
        try:
            sections[table] = section.model_validate({key: own[key].value for key in own}, context=context)
        except ValidationError as error:
            key, problem = first_problem(error)
            problem.option = "theme"
            raise problem.at(f"{table}.{key}").at(own[key].source if key in own else _THEME) from None
    return Theme(**sections, written={name: setting.value for name, setting in settings.items()})
