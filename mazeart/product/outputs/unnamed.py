"""Files that the user did not name. One that exists is replaced or removed only if it is the job's own, untouched."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from mazeart.core.assets import native
from mazeart.core.errors import InputError
from mazeart.product.outputs.references import References
from mazeart.product.outputs.stamps import is_stamped_as, is_untouched, stamp_in, unstamped
from mazeart.product.outputs.writing import refuse_inputs, same_file, write_files
from mazeart.words import Phrase

# A deck's backs, and its pictures for The Game Crafter, are numbered pages too.
_PAGE_NUMBER = re.compile(r"-\d{3,}(?:-back|\[back\]|\[face,\d+\])?|-back")
# Looked for before a folder is listed, since listing for every picture of a large batch would be quadratic.
_FIRST_EXTRAS = (".kit", ".kit-2", ".report", "-A1", "-A2", "-B1")


class TakenError(InputError):
    """A file that is not the job's to replace has the name of one of its outputs."""

    def __init__(self, code: str, /, path: Path = Path(), **values: object) -> None:
        super().__init__(code, path=str(path), **values)
        self.path = path


class Found(NamedTuple):
    """The file that lies where an unnamed one would go."""

    path: Path
    data: bytes
    named: Collection[Path]
    """The outputs that the job was asked for."""
    references: References

    def is_named(self, path: Path) -> bool:
        return any(same_file(path, native(each)) for each in self.named)


class Unnamed(bytes):
    """The content of a file whose name mazeart chose: a page, a sheet, or an output with no -o."""

    role: str
    """What it is to its job, such as "-001.svg". A page copied to another number is no longer that page."""

    @classmethod
    def of(cls, data: bytes, role: str) -> Self:
        unnamed = cls(data)
        unnamed.role = role
        return unnamed

    def replaces(self, found: Found) -> bool:
        """False where the existing file will serve in place of this one. Raises TakenError where neither holds."""
        name, stamp = found.path.name, stamp_in(found.data)
        if is_untouched(name, found.data, self.role) or (not stamp and found.data == unstamped(name, self)):
            return True
        if stamp and stamp == stamp_in(self):
            return False
        is_ours = is_stamped_as(found.data, self.role)
        raise TakenError("outputs.edited_file" if is_ours else "outputs.foreign_file", found.path)


@dataclass
class Saved:
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    """A sentence for each file that was left as it was, where the user might expect otherwise."""


@dataclass(frozen=True)
class Saver:
    """Saves one job or many. Each is checked whole before any of its files changes."""

    inputs: Collection[Path] = ()
    references: References = field(default_factory=References)

    def save(self, files: Mapping[Path, bytes], named: Collection[Path]) -> Saved:
        refuse_inputs(files, self.inputs)
        saved, changing = Saved(), {}
        for path, data in files.items():
            if (
                not isinstance(data, Unnamed)
                or (existing := content_of(path)) is None
                or data.replaces(Found(path, existing, named, self.references))
            ):
                changing[path] = data
            elif existing != data:
                saved.notes.append(Phrase("outputs.kept_and_used", file=str(path)))
        for output in named:
            self._find_leftovers(output, files, saved)
        saved.written = write_files(changing, self.inputs, saved.removed)
        self.references.index(saved.written)
        return saved

    def _find_leftovers(self, output: Path, files: Mapping[Path, bytes], saved: Saved) -> None:
        """The pages that an earlier run wrote for this output, and this one does not."""
        is_book = output not in files
        for path, role in _pages_beside(output, is_book):
            if path in files or any(same_file(path, each) for each in self.inputs) or not (data := content_of(path)):
                continue
            if is_untouched(path.name, data, role):
                saved.removed.append(path)
            elif is_book and is_stamped_as(data, role):
                raise InputError("outputs.edited_leftover", file=str(path))
            elif is_book or is_stamped_as(data, role):
                saved.notes.append(Phrase("outputs.kept_leftover", file=str(path), output=output.name))


def _pages_beside(output: Path, is_book: bool) -> Iterator[tuple[Path, str]]:
    """Files named as this output's numbered pages are, or else as its other pages, each with its role."""
    stem, dot, extension = output.name.rpartition(".")
    if extension.lower() not in ("svg", "png", "jpg", "jpeg", "webp"):
        return
    ending = dot + extension
    try:
        if not is_book and not any(native(output.parent / (stem + each + ending)).exists() for each in _FIRST_EXTRAS):
            return
        names = sorted(each.name for each in native(output.parent).iterdir())
    except (OSError, ValueError):
        return
    start = native(Path(stem + ending)).name.removesuffix(ending)
    for name in names:
        middle = name[len(start) : -len(ending)]
        if middle and name == start + middle + ending and bool(_PAGE_NUMBER.fullmatch(middle)) == is_book:
            yield output.parent / (stem + middle + ending), middle + ending


def content_of(path: Path) -> bytes | None:
    """None where there is no file. One that cannot be read counts as empty, and so as nobody's own."""
    try:
        if not native(path).is_file():
            return None
    except (OSError, ValueError):
        return None
    try:
        return native(path).read_bytes()
    except OSError:
        return b""
