"""What every command's result can do: give named bytes, and save them."""

import os
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, Unpack, cast

from mazeart.core.assets import Asset, Folder, base_name, typed_path
from mazeart.core.errors import InputError
from mazeart.product.option import traits
from mazeart.product.outputs.stamps import stamp_in, stamped
from mazeart.product.outputs.unnamed import Saved, Saver, TakenError, Unnamed
from mazeart.product.recipe import Recipe, named
from mazeart.themes.values import file_text
from mazeart.words import Phrase

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

    from mazeart.keywords import RedrawKeywords
    from mazeart.product.added_keys import LoadedFile

R = TypeVar("R", bound=Recipe)
A = TypeVar("A", bound="NDArray[Any]")
NOTEBOOK_PIXELS = 900


class Product(ABC, Generic[R]):
    recipe: R
    inputs: Collection[Path] = ()
    """The files that it was made from, which `save` will not write over."""
    loaded: "LoadedFile | None" = None
    """The saved JSON that it came from, whose added keys go into the JSON that it writes."""

    @classmethod
    @abstractmethod
    def make(cls, recipe: R) -> Self:
        """Generates the structure. Drawing waits until a format needs it."""

    @classmethod
    def restore(cls, recipe: R, saved: Any) -> Self:
        """Takes the structure from the model in the kind's saved.py, and never generates.

        The recipe's `redraw` options may differ from the saved ones. Its other files are empty.
        """
        raise NotImplementedError

    @abstractmethod
    def redrawn(self, recipe: R) -> Self:
        """What `restore` would give for this product's JSON."""

    def replace(self, **options: "Unpack[RedrawKeywords]") -> Self:
        """The same puzzle, drawn another way. An option that would change the puzzle itself is refused."""
        from mazeart.product.saved_recipe import saved_recipe

        folder = Folder()
        other = self.redrawn(cast("R", saved_recipe(type(self.recipe), self._document({}), options, folder)))
        other.inputs = {*self.inputs, *folder.opened}
        if self.loaded:
            other.loaded = self.loaded._replace(changed=self.loaded.changed.union(named(options)))
        return other

    @abstractmethod
    def image(self) -> "Image":
        """The pixels of its PNG."""

    @abstractmethod
    def preview(self, pixels: int = NOTEBOOK_PIXELS) -> bytes:
        """A PNG with at most this many pixels on its longer side."""

    def _repr_png_(self) -> bytes:
        return self.preview()

    def to_dict(self) -> dict[str, Any]:
        """What its JSON holds, as plain lists, numbers and text."""
        import json

        # orjson's reader runs out of its own buffer on some lists of single digits, such as a level's walls.
        return cast("dict[str, Any]", json.loads(self.render("json")))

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
            if self.loaded:
                self.loaded.add_its_keys(document, type(self.recipe).model_fields)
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
                    raise InputError("product.outputs_share_a_name", name=name)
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
                taken.append(Phrase("notes.kept_other_tiles", path=str(error.path)))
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
        return self._document(self.structure())

    def _document(self, structure: Mapping[str, Any]) -> dict[str, Any]:
        from mazeart.product.document import FORMAT

        recipe = self.recipe
        document = {"format": FORMAT, "kind": recipe.kind, "recipe": recipe.saved(), **structure}
        if recipe.has_own_theme:
            document["theme"] = recipe.look.tables()
        # A file that only shaped the structure stays out: a photo or a spreadsheet holds more than was drawn.
        embedded = {
            name: b64encode(value.data).decode() if own.verbatim else file_text(value).partition(",")[2]
            for name, value in recipe
            if isinstance(value, Asset)
            and name not in recipe.theme_options
            and (own := traits(type(recipe).model_fields[name])).redraw
        }
        return document | ({"files": embedded} if embedded else {})

    def __repr__(self) -> str:
        return f"mazeart.{self.recipe.kind}({', '.join(f'{k}={v!r}' for k, v in self.recipe.saved().items())})"


def read_only(array: A) -> A:
    """A view to hand to the user. A change to the array itself would leave the solution and the drawing stale."""
    view = array.view()
    view.flags.writeable = False
    return view


def stem_of(name: str) -> str:
    return name.rpartition(".")[0]
