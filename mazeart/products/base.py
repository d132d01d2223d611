"""What every command's result can do: give named bytes, and save them."""

import os
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from mazeart.assets import Asset, base_name, typed_path
from mazeart.errors import InputError, quoted
from mazeart.outputs import write_files
from mazeart.recipes.base import Recipe
from mazeart.recipes.options import traits

R = TypeVar("R", bound=Recipe)


class Product(ABC, Generic[R]):
    recipe: R
    inputs: Collection[Path] = ()
    """The files that it was made from, which `save` will not write over."""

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

    def summary(self) -> str:
        """A line worth telling whoever ran the command, if there is one."""
        return ""

    @property
    def seed(self) -> int | str:
        return self.recipe.seed

    def files(self, name: str | os.PathLike[str]) -> dict[str, bytes]:
        """The file of this name and its companions, by name without folder."""
        name = base_name(os.fspath(name))
        format = self.recipe.format_of_file(name)
        if format == "json":
            from mazeart.formats.document import write_document

            return {name: write_document(self.document())}
        return self.export(format, name)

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
        return write_files(self.outputs(map(typed_path, paths)), self.inputs)

    def document(self) -> dict[str, Any]:
        from mazeart.formats.document import FORMAT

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
