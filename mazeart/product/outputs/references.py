"""Which maps and tilesets of a folder point at an atlas or at a tileset file."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from mazeart.core.assets import base_name, native

_REFERRING = (".tmx", ".tmj", ".tsx", ".tsj", ".tscn", ".tres", ".ldtk", ".json")
_END_OF_NAME = re.compile(rb'\.(?:tiles\.png|tres|tsx|tsj)(?=")')
_LONGEST_NAME = 2048


class References:
    """A folder is read when it is first asked about, so that a build of many levels reads each once."""

    def __init__(self) -> None:
        self._folders: dict[Path, defaultdict[str, set[str]]] = {}

    def users_of(self, path: Path) -> list[Path]:
        folder = native(path.parent).resolve()
        if folder not in self._folders:
            self._folders[folder] = defaultdict(set)
            with suppress(OSError):
                self.index(folder.iterdir())
        name = _key(path.name)
        # The index only grows, so a file may since have been replaced by one that points elsewhere.
        return [path.parent / each for each in sorted(self._folders[folder][name]) if name in _names_in(folder / each)]

    def index(self, written: Iterable[Path]) -> None:
        for path in written:
            if path.suffix.lower() in _REFERRING and (folder := native(path.parent).resolve()) in self._folders:
                for name in _names_in(folder / path.name):
                    self._folders[folder][name].add(path.name)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names_in(path: Path) -> frozenset[str]:
    try:
        place = native(path)
        status = place.stat()
        return _read_names(place, status.st_ino, status.st_mtime_ns, status.st_size) if place.is_file() else frozenset()
    except OSError:
        return frozenset()


@lru_cache(maxsize=20_000)
def _read_names(path: Path, *version: int) -> frozenset[str]:
    data = path.read_bytes()
    before = (data[max(0, found.start() - _LONGEST_NAME) : found.end()] for found in _END_OF_NAME.finditer(data))
    spelled = (re.split(r'(?<!\\)"', text.decode(errors="replace"))[-1] for text in before)
    return frozenset(_key(base_name(_unescaped(each, is_xml=data.lstrip()[:1] == b"<"))) for each in spelled)


def _unescaped(text: str, is_xml: bool) -> str:
    import html
    import json

    if is_xml:
        return html.unescape(text)
    try:
        return str(json.loads(f'"{text}"'))
    except ValueError:
        return text
