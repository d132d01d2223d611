"""Stories as text: the list of them, and one to start from."""

from textwrap import fill

from mazeart.core.validation import choose
from mazeart.stories import FOLDER, story_names
from mazeart.stories.story import FORMAT, load_story

_PREFACE = f"""\
# Use it with: mazeart maze --story THIS-FILE.toml, or mazeart board --story THIS-FILE.toml
# Wherever a figure is named, you may name an emoji, or a picture beside this file such as "art/cat.png".
format = {FORMAT}
"""
_INDENT = " " * 11


def story_list() -> str:
    lines = []
    for name in story_names():
        story = load_story(name)
        episodes = fill(
            " ".join(story.episodes), 79, initial_indent=_INDENT, subsequent_indent=_INDENT, break_on_hyphens=False
        )
        lines += [f"{name:<{len(_INDENT)}}{story.about}", episodes]
    return "\n".join(lines) + "\n"


def story_text(name: str) -> str:
    return _PREFACE + (FOLDER / f"{choose(name, story_names())}.toml").read_text("utf-8")
