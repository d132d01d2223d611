"""Inputs as a name and bytes. A resolver decides where they come from, so nothing below it opens a file."""

import errno
import os
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, Protocol

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.words import Phrase, catalogue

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
    r"""^[^"']*[“”„‘’«»＂]|"[^"]*[“”]$""": "core.toml_curly_quotes",
    r"""^[^"']*[\u3000\xa0＝［］]|[\u3000\xa0]#""": "core.toml_wide_characters",
    r'"[^"]*\\': "core.toml_backslash",
    r"""= *(?![ "'\[{]|true|false|[\d.]+$)""": "core.toml_unquoted",
}


class Resolver(Protocol):
    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> "Asset": ...


class Uploads(NamedTuple):
    """Files held in memory. No name reaches the disk."""

    files: Mapping[str, bytes] = {}

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> "Asset":
        # Browsers upload files without their folders.
        for key in (name, base_name(name)):
            if key in self.files:
                limit.check(len(self.files[key]), "core.file_too_big", file=name)
                return Asset(base_name(name), self.files[key], self)
        raise InputError("core.not_uploaded", file=name)


@dataclass(frozen=True)
class Folder:
    """Files on disk, relative to a folder. `opened` lets the caller refuse to write over an input."""

    path: Path = Path()
    opened: set[Path] = field(default_factory=set, compare=False)

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> "Asset":
        try:
            path = native(self.path / typed_path(name))
            limit.check(path.stat().st_size, "core.file_too_big", file=name)
            with path.open("rb") as file:
                # A pipe or a device has no size to check beforehand.
                data = file.read(limit.most + 1)
        except InputError:
            raise
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError("core.cannot_read", file=name, reason=system_reason(error)) from None
        limit.check(len(data), "core.file_too_big", file=name)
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
        # The detector would add a quarter to a run, and most files are UTF-8. One with control codes may be UTF-16.
        if not re.search(rb"[\0-\x08\x0e-\x1f]", self.data) and self.data.decode(errors="ignore").encode() == self.data:
            return "utf-8"
        import chardet

        guess = chardet.detect(
            self.data,
            max_bytes=limits.TEXT_FILE_BYTES.most,
            include_encodings=_ENCODINGS,
            no_match_encoding=_UNMATCHED,
            compat_names=False,
        )
        if not guess["encoding"]:
            raise self._unreadable()
        return guess["encoding"] if guess["confidence"] >= _LEAST_CONFIDENCE else _UNMATCHED

    def text(self, encoding: str | None = None) -> str:
        limits.TEXT_FILE_BYTES.check(len(self.data), "core.file_too_big", file=self.name)
        try:
            return self.data.decode(encoding or self.encoding).removeprefix("\ufeff")
        except UnicodeError:
            raise self._unreadable(encoding) from None

    def _unreadable(self, encoding: str | None = None) -> InputError:
        if encoding:
            return InputError("core.wrong_encoding", "encoding", file=self.name, encoding=encoding)
        return InputError("core.toml_not_text" if self.suffix == ".toml" else "core.unknown_encoding", file=self.name)

    def toml(self) -> dict[str, Any]:
        import tomllib

        text = _STRAY_SPACES.sub(lambda found: re.sub(r"[^\S\n]", " ", found[0]), re.sub("\r\n?", "\n", self.text()))
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise _toml_fault(self.name, text, str(error)) from None


class NoFiles:
    """The structure already holds what a saved recipe's files gave, so they are never opened."""

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> Asset:
        return Asset(name, b"")


def _toml_fault(file: str, text: str, error: str) -> InputError:
    found = re.search(r"at line (\d+)", error)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1].strip()
    slips = (code for pattern, code in _TOML_SLIPS.items() if re.search(pattern, line))
    code = "core.toml_repeated_key" if re.match("Cannot (overwrite|declare)", error) else next(slips, "core.bad_toml")
    return InputError(code, file=file, line=number, text=line)


def system_reason(error: Exception) -> Phrase | str:
    """Why a file could not be used. Rare causes stay in the system's own words."""
    name = errno.errorcode.get(getattr(error, "errno", 0), "").lower()
    if f"reason_{name}" in catalogue("core", "en"):
        return Phrase(f"core.reason_{name}")
    return getattr(error, "strerror", None) or str(error)


def typed_path(name: str | os.PathLike[str]) -> Path:
    """A backslash parts folders on every system, so that a file written on Windows works anywhere."""
    text = os.fspath(name)
    if re.search("[\b\t\n\f\r]", text):
        raise InputError("core.backslash_in_path", file=text)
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


def toml_beside(module: str, name: str) -> dict[str, Any]:
    """One of our own data files, from the folder of a module's `__file__`."""
    import tomllib

    return tomllib.loads((Path(module).parent / f"{name}.toml").read_text("utf-8"))
