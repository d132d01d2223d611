"""`mazeart words`."""

from typing import Annotated

import typer

from mazeart.core.assets import Folder

_HELP = "The language to start from, or your own file, to see what it has yet to replace."


def words(lang: Annotated[str, typer.Argument(metavar="LANG|FILE", help=_HELP)] = "en") -> None:
    """Print every word that goes on paper, as TOML to change or translate for --lang."""
    from mazeart.cli.streams import write_toml
    from mazeart.product.language import read_language
    from mazeart.product.language.listing import language_text

    write_toml(language_text(read_language(lang, Folder())))
