"""The recipe inside saved JSON, with the changes that `render` may make to it."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Any

from mazeart.core.assets import Asset, NoFiles, Resolver
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.product.option import traits
from mazeart.product.recipe import Recipe, named
from mazeart.themes.theme import changed_theme, theme_from_tables
from mazeart.words import OptionName

# Asking for one of these drops the saved ones that it would contradict.
_REPLACES = {
    "landscape": ["portrait"],
    "portrait": ["landscape"],
    "autotile": ["wall", "autotile_index", "autotile_layout", "autotile_at"],
    "wall": ["autotile", "autotile_index", "autotile_layout", "autotile_at"],
    "card": ["token_size"],
    "bleed": ["split", "sheets"],
    "crop_marks": ["split", "sheets"],
    "machine": ["printer", "bleed", "crop_marks", "cmyk", "split", "sheets"],
    "paper": ["cell", "sheets"],
    "per_page": ["cell"],
    "printer": ["bleed", "crop_marks", "split", "sheets", "board_size"],
    "sheets": ["printer", "bleed", "crop_marks", "board_size", "paper", "cell"],
    "split": ["printer", "bleed", "crop_marks", "board_size"],
}


def saved_recipe(
    model: type[Recipe], document: Mapping[str, Any], options: Mapping[str, Any], resolver: Resolver
) -> Recipe:
    asked = named(options)
    changes = model.read_options(asked, resolver)
    for name in asked:
        if not traits(model.model_fields[name]).redraw:
            raise InputError("options.changes_structure", name, name=OptionName(name), kind=model.kind)
    kept = named(document["recipe"])
    kept |= {name: Asset(str(kept[name]), b64decode(data)) for name, data in document.get("files", {}).items()}
    for name in filter(changes.given, asked):
        for replaced in ("set", *model.theme_options) if name in model.theme_options else _REPLACES.get(name, ()):
            kept.pop(replaced, None)
    saved = model.read_options({"seed": 0} | kept, NoFiles())

    earlier = saved.set
    if asked.keys() & model.theme_options:
        theme = changes.loaded_theme((), resolver)
        earlier = changes.implied_changes(theme)
    elif "theme" in document:
        theme = theme_from_tables(document["theme"], "The saved theme")
    else:
        theme = saved.loaded_theme((), resolver)
    if changes.set:
        theme = changed_theme(theme, changes.set, resolver)
    if earlier or changes.set:
        asked["set"] = (*earlier, *changes.set)
    # What was read from a file is not read again. A language's file has become its words.
    read = {name: value for name, value in changes if isinstance(value, Asset) or (name == "lang" and name in asked)}
    whole = {"seed": 0} | kept | asked | read
    try:
        return model.parse(whole, NoFiles(), theme)
    except InputError as error:
        if (spare := _left_without_use(error, asked)) in document["recipe"]:
            rest = {name: value for name, value in document["recipe"].items() if name != spare}
            return saved_recipe(model, {**document, "recipe": rest}, options, resolver)
        if not (implied := saved.implied_when_saved(error)) or error.option in asked:
            raise
        return model.parse(implied | whole, NoFiles(), theme)


def _left_without_use(error: InputError, asked: Mapping[str, Any]) -> str | None:
    """A saved option whose need was met until one of those asked for took the place of another."""
    if not isinstance(error, NeedlessOptionError) or error.option in asked:
        return None
    return error.option if any(each.name in asked for each in error.values.get("needed", ())) else None
