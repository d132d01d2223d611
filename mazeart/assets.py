"""Inputs as a name and bytes. A resolver decides where they come from, so nothing below it opens a file."""

import os
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, Protocol

from mazeart import limits
from mazeart.errors import InputError, quoted

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Kana or kanji that are not a stray one inside a Latin word.
_JAPANESE_WORD = re.compile(r"[ぁ-ヶ]|[ｦ-ﾟ]{2}|(?<![A-Za-z])[①-⑳一-龥](?![A-Za-z])")

# Around a key and at a line's end, where web pages leave no-break spaces and Japanese input full-width ones.
_STRAY_SPACES = re.compile(r"^[^\S\n]*(?:[\w.-]+[^\S\n]*=[^\S\n]*)?|(?<=\S)[^\S\n]+$", re.MULTILINE)
_TOML_SLIPS = {
    r"""^[^"']*[“”„‘’«»＂]|"[^"]*[“”]$""": 'use straight quotes (") instead of curly ones',
    r"""^[^"']*[\u3000\xa0＝［］]|[\u3000\xa0]#""": "retype its full-width or no-break spaces and signs as plain ones",
    r'"[^"]*\\': "write the path with / instead of backslashes, or put it in single quotes",
    r"""= *(?![ "'\[{]|true|false|[\d.]+$)""": 'put the value in quotes, as in size = "30x20"',
}


class Resolver(Protocol):
    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> "Asset": ...


@dataclass(frozen=True)
class Uploads:
    """Files held in memory. No name reaches the disk."""

    files: Mapping[str, bytes] = field(default_factory=dict)

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> "Asset":
        # Browsers upload files without their folders.
        for key in (name, base_name(name)):
            if key in self.files:
                limit.check(len(self.files[key]), quoted(name), "use a smaller file")
                return Asset(base_name(name), self.files[key], self)
        raise InputError(f'{quoted(name)} is not among the uploaded files; send a file of that name in "files".')


@dataclass(frozen=True)
class Folder:
    """Files on disk, relative to a folder. `opened` lets the caller refuse to write over an input."""

    path: Path = Path()
    opened: set[Path] = field(default_factory=set, compare=False)

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> "Asset":
        try:
            path = native(self.path / typed_path(name))
            limit.check(path.stat().st_size, quoted(name), "use a smaller file")
            with path.open("rb") as file:
                # A pipe or a device has no size to check beforehand.
                data = file.read(limit.most + 1)
        except InputError:
            raise
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise InputError(f"Cannot read {quoted(name)} ({reason}); check its name and folder.") from None
        limit.check(len(data), quoted(name), "use a smaller file")
        self.opened.add(path.resolve())
        return Asset(base_name(name), data, Folder(path.parent, self.opened))


@dataclass(frozen=True)
class Asset:
    """A user's file. `name` has no folder; `beside` reads the files that this one names."""

    name: str
    data: bytes = field(repr=False)
    beside: Resolver = field(default_factory=Uploads, compare=False, repr=False)

    def __str__(self) -> str:
        return self.name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def text(self, encoding: str | None = None) -> str:
        from charset_normalizer import from_bytes

        limits.TEXT_FILE_BYTES.check(len(self.data), self.name, "use a smaller file")
        encodings = [encoding] if encoding else ["utf_8", "utf_16", "cp932", "cp1252"]
        match = min(from_bytes(self.data, cp_isolation=encodings, threshold=1.0), key=_oddness, default=None)
        if match is None:
            raise InputError(f"{self.name} is not {encoding or 'plain'} text; save it as UTF-8.")
        return str(match)

    def toml(self) -> dict[str, Any]:
        import tomllib

        text = _STRAY_SPACES.sub(lambda found: re.sub(r"[^\S\n]", " ", found[0]), re.sub("\r\n?", "\n", self.text()))
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.name} is not valid TOML{_toml_fault(text, str(error))}.") from None


def _toml_fault(text: str, error: str) -> str:
    """The line at fault, and the cure."""
    found = re.search(r"at line (\d+)", error)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1].strip()
    if re.match("Cannot (overwrite|declare)", error):
        return f" at line {number}, {quoted(line)}; give each key and [table] once, and head each job [[like this]]"
    cures = (cure for pattern, cure in _TOML_SLIPS.items() if re.search(pattern, line))
    return f" at line {number}, {quoted(line)}; {next(cures, 'write key = value, and close each quote and bracket')}"


def _oddness(match: "CharsetMatch") -> int:
    """Breaks the ties that short files leave: "Rock’n’roll" in Windows-1252 is valid Shift_JIS too."""
    if "utf_8" in match.could_be_from_charset:
        return 0
    if match.encoding == "cp932":
        return 1 if _JAPANESE_WORD.search(str(match)) else 3
    return 2


def typed_path(name: str | os.PathLike[str]) -> Path:
    """A backslash parts folders on every system, so that a file written on Windows works anywhere."""
    text = os.fspath(name)
    if re.search("[\b\t\n\f\r]", text):
        raise InputError(
            f"{quoted(text)} has a backslash that was read as a control character; write the path with / instead."
        )
    # Path.expanduser would raise for a name such as ~draft.svg.
    return Path(os.path.expanduser(text.replace("\\", "/")))  # noqa: PTH111


def native(path: Path) -> Path:
    """A name that the locale cannot spell goes to the system as UTF-8."""
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        return Path(os.fsdecode(str(path).encode("utf-8", "surrogateescape")))
    return path


def base_name(name: str) -> str:
    return posixpath.basename(name.replace("\\", "/"))
