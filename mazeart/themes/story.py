"""The theme key that names the words of a board's automatic events."""

from base64 import b64decode
from typing import Annotated

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.validation import choose
from mazeart.themes.values import file_of_key, icon_text

STORIES = (
    *("everyday", "meadow", "forest", "ocean", "space", "desert", "ice", "dungeon", "sweets", "new-year"),
    *("birthday", "wedding", "castle", "dinosaurs", "farm", "halloween"),
)


def _story(typed: object, info: ValidationInfo) -> str | Asset:
    name = str(typed).strip()
    if name.startswith("data:"):
        return Asset("story.toml", b64decode(name.partition(",")[2]))
    return file_of_key(name, info) if "." in name else choose(name, STORIES)


Story = Annotated[str | Asset, Parsed(_story, {"type": "string"}, with_info=True, dump=icon_text)]
