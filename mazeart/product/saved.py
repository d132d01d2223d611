"""The keys that every saved JSON file has."""

from base64 import b64decode
from typing import Any, Literal, Self

from pydantic import model_validator

from mazeart.core.errors import InputError
from mazeart.core.saved import SavedModel, key
from mazeart.product.recipe import named


class SavedFile(SavedModel):
    format: Literal[1]
    kind: str
    recipe: dict[str, Any] = key("The options that were given, under their Python names.")
    theme: dict[str, Any] = key("Every table of the theme, if it is the user's own or was changed.", {})
    files: dict[str, str] = key("For each option that names a file needed for drawing, the file in base64.", {})

    @model_validator(mode="after")
    def _check_files(self) -> Self:
        for option, data in self.files.items():
            if option not in named(self.recipe):
                raise InputError("saved.file_of_no_option", name=option).at("files")
            try:
                b64decode(data)
            except ValueError:
                raise InputError("saved.not_base64").at(f"files.{option}") from None
        return self
