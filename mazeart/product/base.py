"""What every command's result can do: give named bytes, and save them."""

import os
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from mazeart.core.assets import Asset, base_name, typed_path
from mazeart.core.errors import InputError, quoted
from mazeart.product.option import traits
from mazeart.product.outputs.stamps import stamp_in, stamped
from mazeart.product.outputs.unnamed import Saved, Saver, TakenError, Unnamed
from mazeart.product.recipe import Recipe
from mazeart.words import Phrase

R = TypeVar("R", bound=Recipe)


class Product(ABC, Generic[R]):
    recipe: R
    inputs: Collection[Path] = ()
    """The files that it was made from, which `save` will not write over."""
    keep_added_keys: Callable[[dict[str, Any]], None] | None = None
    """For one that was loaded: puts the keys that a user added to its JSON into a new document."""

    @classmethod
    @abstractmethod
    def make(cls, recipe: R) -> Self:
        """Generates the structure. Drawing waits until a format needs it."""

    @classmethod
    def restore(cls, recipe: R, document: Mapping[str, Any]) -> Self:
        """Takes the structure from saved JSON, and never generates.

        The recipe's `redraw` options may differ from the saved ones. Its other files are empty.
        """
        raise InputError(f"A {recipe.kind} is not saved as JSON; make it again from its options.")

    def structure(self) -> dict[str, Any]:
        """The kind's own keys of its saved JSON. Values may be C-ordered numpy arrays."""
        return {}

    @abstractmethod
    def export(self, format: str, name: str) -> dict[str, bytes]:
        """Any format but JSON: the file called `name` first, then its companions."""

    def terminal(self, is_screen: bool) -> str:
        """What a kind with a text format prints when no output is named. A screen may get something nicer."""
        return self.render("txt").decode()

    def notes(self) -> list[Phrase]:
        """What is worth telling whoever made it: what was read, and what is not as asked."""
        return []

    def summary(self) -> str:
        """The notes in English, one on each line."""
        return "\n".join(map(str, self.notes()))

    @property
    def seed(self) -> int | str:
        return self.recipe.seed

    def files(self, name: str | os.PathLike[str]) -> dict[str, bytes]:
        """The file of this name and its companions, by name without folder."""
        name = base_name(os.fspath(name))
        format = self.recipe.format_of_file(name)
        if format == "json":
            from mazeart.product.document import write_document

            document = self.document()
            if self.keep_added_keys:
                self.keep_added_keys(document)
            return {name: write_document(document)}
        files = self.export(format, name)
        for key, data in files.items():
            if key != name and not isinstance(data, Unnamed):
                role = key.removeprefix(stem_of(name))
                files[key] = Unnamed.of(stamped(key, data, role), role)
        if name in files and format == self.recipe.formats[0] and "txt" not in self.recipe.formats:
            # The command writes this when no file is named, and naming it must not change its bytes.
            files[name] = stamped(name, files[name], self._default_name(format))
        return files

    def _default_name(self, format: str) -> str:
        return self.recipe.unnamed_output(self.recipe.seed_in_name(self.seed), format)

    def render(self, format: str) -> bytes:
        """The bytes of one format. `files` gives the companions too."""
        return next(iter(self.files(f"{self.recipe.kind}.{self.recipe.format_of(format)}").values()))

    def outputs(self, paths: Iterable[Path]) -> dict[Path, bytes]:
        """Everything that saving to these paths writes."""
        outputs: dict[Path, bytes] = {}
        for path in paths:
            for name, data in self.files(path.name).items():
                if outputs.setdefault(path.parent / name, data) != data:
                    raise InputError(f"Two outputs would be called {quoted(name)}; rename one of them.")
        return outputs

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """Writes each path, in the format of its extension, and returns every file written."""
        return self.save_with(Saver(self.inputs), [typed_path(path) for path in paths]).written

    def save_with(self, saver: Saver, paths: Collection[Path], by_default: bool = False) -> Saved:
        """`by_default` says that mazeart chose the paths, and not the user."""
        product, taken = self, []
        while True:
            try:
                saved = saver.save(product.outputs_as(paths, by_default), paths)
            except TakenError as error:
                if not (other := product.avoiding(error.path.name)):
                    raise
                product = other
                taken.append(f"Kept {error.path}, which holds other tiles, and took another name")
            else:
                saved.notes += taken
                return saved

    def outputs_as(self, paths: Collection[Path], by_default: bool) -> dict[Path, bytes]:
        outputs = self.outputs(paths)
        for path in outputs.keys() & paths if by_default else ():
            data = outputs[path]
            outputs[path] = Unnamed.of(data if stamp_in(data) else stamped(path.name, data, path.name), path.name)
        return outputs

    def avoiding(self, name: str) -> Self | None:
        """The same product with another name for this companion file, if it may have one."""
        return None

    def document(self) -> dict[str, Any]:
        from mazeart.product.document import FORMAT

        recipe = self.recipe
        document = {"format": FORMAT, "kind": recipe.kind, "recipe": recipe.saved(), **self.structure()}
        if isinstance(recipe.theme, Asset) or recipe.set:
            document["theme"] = recipe.look.tables()
        # A file that only shaped the structure stays out: a photo or a spreadsheet holds more than was drawn.
        embedded = {
            name: b64encode(value.data).decode()
            for name, value in recipe
            if isinstance(value, Asset) and name != "theme" and traits(type(recipe).model_fields[name]).redraw
        }
        return document | ({"files": embedded} if embedded else {})

    def __repr__(self) -> str:
        return f"mazeart.{self.recipe.kind}({', '.join(f'{k}={v!r}' for k, v in self.recipe.saved().items())})"


def stem_of(name: str) -> str:
    return name.rpartition(".")[0]
