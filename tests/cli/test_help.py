import re
import shlex
import shutil
from pathlib import Path

import pytest

from mazeart.kinds import KINDS, recipe_class

from support import run

EXAMPLES = Path(__file__).parents[2] / "examples"
COMMANDS = [*KINDS, "render", "build", "themes", "stories", "words", "serve"]
USERS_FILES = ["lists/class.csv", "events/excursion.csv", "cards/chance.csv", "cards/tokens.csv", "autotile.png"]


def help_of(*command):
    result = run(*command, "--help")
    assert result.status == 0
    return re.sub(r"\x1b\[[0-9;]*m", "", result.stdout.decode())


def examples_in(page):
    """The lines that a page ends with, as a shell would split them."""
    lines = page.partition("\nExamples:\n")[2].replace("\\\n", "").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_ends_with_examples_of_its_command(command):
    page = help_of(command)
    assert {tuple(words[:2]) for words in examples_in(page)} == {("mazeart", command)}
    assert not re.search(r"<(bool|str|list)", page)
    assert run("help", command) == run(command, "--help")


@pytest.mark.parametrize("kind", KINDS)
def test_a_few_common_options_lead_and_every_option_is_listed_once(kind):
    panels = re.findall(r"^[╭┌]─ (.*?) ─+[╮┐]\n(.*?)^[╰└]", help_of(kind), re.DOTALL | re.MULTILINE)
    listed = {title: re.findall(r"^│ --([\w-]+)", rows, re.MULTILINE) for title, rows in panels}
    assert next(iter(listed)) == "Common"
    assert 3 <= len(listed["Common"]) <= 15
    options = [name.replace("_", "-") for name in recipe_class(kind).model_fields]
    assert sorted(name for names in listed.values() for name in names) == sorted([*options, "out", "format", "help"])


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS if name != "serve")], ids=str)
def test_the_examples_run(folder, command):
    for name in USERS_FILES:
        shutil.copy(EXAMPLES / name, folder)
    Path("mazes.toml").write_text('[[maze]]\nout = "a.svg"\n')
    if command == ["render"]:
        assert run("maze", "-o", "maze.json").status == run("board", "--squares", 10, "-o", "board.json").status == 0
    for words in examples_in(help_of(*command)):
        result = run(*words[1 : words.index(">") if ">" in words else None])
        assert result.status == 0, (words, result.stderr)
