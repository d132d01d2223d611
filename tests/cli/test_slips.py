"""What people type by mistake, and the cure that they are given."""

import pytest

import mazeart

from support import refusal


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("maze --story farm", "no place for --story; add -o maze.pdf"),
        ("tilemap --tile 32", "add -o tilemap.png"),
        ("maze --story farm -o a.txt", "drop --story"),
        ("tilemap -o a.png a.tmx", "put -o before each"),
        ("maze -o a.pdf --title My maze", "in quotes"),
        ("maze --width 3", "the nearest is --size"),
        ("maze --name Ada", "the nearest is --text"),
        ("book --name Ada", "the nearest is --names"),
        ("maze --isbn 1", "see `mazeart maze --help`"),
        ("maze --theme birthday", "use --story birthday"),
    ],
)
def test_a_slip_gets_its_own_cure(folder, line, cure):
    assert cure in refusal(*line.split())


def test_python_gets_a_guess_only_where_there_is_one():
    with pytest.raises(mazeart.InputError, match=r"the nearest is size\.$"):
        mazeart.maze(width=3)
    with pytest.raises(mazeart.InputError, match=r"no option isbn\.$"):
        mazeart.maze(isbn=3)
