"""`mazeart themes`."""

from typing import Annotated

import typer

from mazeart.core.assets import Folder


def themes(
    name: Annotated[str | None, typer.Argument(metavar="NAME|FILE", help="A theme's name, or a theme file.")] = None,
) -> None:
    """List the themes, or print one as commented TOML to start from."""
    from mazeart.cli.streams import write_stdout, write_toml
    from mazeart.themes.listing import commented_toml, descriptions
    from mazeart.themes.theme import find_theme, load_theme

    if name:
        write_toml(commented_toml(load_theme(find_theme(name, Folder()))))
    else:
        write_stdout("".join(f"{theme:<10}{words}\n" for theme, words in descriptions().items()).encode())
