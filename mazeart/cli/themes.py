"""`mazeart themes`."""

import re
import sys
from typing import Annotated

import typer

from mazeart.core.assets import Folder


def register(app: typer.Typer, name: str) -> None:
    app.command(name, epilog="Example: mazeart themes forest > mine.toml")(themes)


def themes(
    name: Annotated[str | None, typer.Argument(metavar="NAME|FILE", help="A theme's name, or a theme file.")] = None,
) -> None:
    """List the themes, or print one as commented TOML to start from."""
    from mazeart.cli.streams import write_stdout
    from mazeart.themes.listing import commented_toml, descriptions
    from mazeart.themes.theme import find_theme, load_theme

    if name:
        text = commented_toml(load_theme(find_theme(name, Folder())))
        write_stdout((_escaped(text) if sys.platform == "win32" else text).encode())
    else:
        write_stdout("".join(f"{theme:<10}{words}\n" for theme, words in descriptions().items()).encode())


def _escaped(toml: str) -> str:
    """PowerShell's > reads a program's output in the console's code page, which would garble an emoji."""
    return re.sub(r"[^\x00-\x7f]", lambda found: f"\\U{ord(found[0]):08X}", toml)
