"""Inputs as a name and bytes. A resolver decides where they come from, so nothing below it opens a file."""

import os
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, Protocol

from mazeart.core import limits
from mazeart.core.errors import InputError, quoted

# What Windows saves text in, country by country. Rarer candidates would only mislead the guess on a short file.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
)
# Of 2,200 short class lists, none that was guessed right scored less than this. Text in kana alone does.
_LEAST_CONFIDENCE, _UNMATCHED = 0.002, "cp932"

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

    @cached_property
    def encoding(self) -> str:
        """The one that the text seems to be in."""
        import chardet

        guess = chardet.detect(
            self.data,
            max_bytes=limits.TEXT_FILE_BYTES.most,
            include_encodings=_ENCODINGS,
            no_match_encoding=_UNMATCHED,
            compat_names=False,
        )
        if not guess["encoding"]:
            raise self._unreadable("plain text in an encoding that can be recognised")
        return guess["encoding"] if guess["confidence"] >= _LEAST_CONFIDENCE else _UNMATCHED

    def text(self, encoding: str | None = None) -> str:
        limits.TEXT_FILE_BYTES.check(len(self.data), self.name, "use a smaller file")
        try:
            return self.data.decode(encoding or self.encoding).removeprefix("\ufeff")
        except UnicodeError:
            raise self._unreadable(f"{encoding or 'plain'} text") from None

    def _unreadable(self, expected: str) -> InputError:
        other_cure = "" if self.suffix == ".toml" else ", or give its --encoding, such as shift_jis or cp1252"
        return InputError(f"{self.name} is not {expected}; save it as UTF-8{other_cure}.")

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
