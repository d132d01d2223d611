from typing import Annotated

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain
from mazeart.drawing.text.faces import FACES, OwnFace, Typeface
from mazeart.themes.values import File, Section, file_of_key, icon_text, key, names_file


def _font(typed: object, info: ValidationInfo) -> Typeface:
    text = str(typed or "").strip()
    if names_file(text):
        file = file_of_key(text, info)
        return OwnFace(file.name, file.data)
    name = plain(text).replace("_", "-").replace(" ", "-")
    if name and name not in FACES:
        raise InputError("themes.not_a_face", typed=typed, nearest=nearest(name, FACES), names=tuple(FACES))
    return name or None


Font = Annotated[Typeface, Parsed(_font, {"type": "string"}, with_info=True, dump=lambda face: icon_text(face or ""))]
"""A built-in face's name, or a font file. "" is None."""

_CHOICE = f"{', '.join(FACES)}, or a .ttf or .otf file. Without it, `font`."


class TextLook(Section):
    """Lettering on every printed output."""

    font: File = key("", "Your own .ttf or .otf file. Characters that it lacks come from the built-in fonts.")
    title_font: Font = key("", f"The face of titles: {_CHOICE}")
    instruction_font: Font = key("", "The face of the line under a title, chosen like `title_font`.")

    @property
    def title_face(self) -> Typeface:
        return self.title_font or self.font

    @property
    def instruction_face(self) -> Typeface:
        return self.instruction_font or self.font
