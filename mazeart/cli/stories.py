"""`mazeart stories`."""

from typing import Annotated

import typer


def stories(name: Annotated[str | None, typer.Argument(metavar="NAME", help="A story's name.")] = None) -> None:
    """List the stories and their episodes, or print one as TOML to start from."""
    from mazeart.cli.streams import write_stdout, write_toml
    from mazeart.stories.listing import story_list, story_text

    if name:
        write_toml(story_text(name))
    else:
        write_stdout(story_list().encode())
