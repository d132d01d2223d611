"""A type checker knows every keyword. test_docs.py checks that mazeart/keywords.py is current."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from mazeart import keywords, kinds

SCRIPT = """
from pathlib import Path
import numpy as np
from PIL import Image
import mazeart

m = mazeart.maze(size=(30, 20), seed=1, title=None, braid=True)
m.replace(theme="forest", solution=True)
mazeart.maze(shape=Image.new("L", (9, 9)), theme={"extends": "ice", "palette": {"ink": "navy"}})
mazeart.maze(shape=np.ones((9, 9), bool), set={"palette.ink": "navy"})
mazeart.maze(shape=[(0, 0), (1, 0.5), (0, 1)])
mazeart.maze(size=(2, 2), passages=[(0, 1), (1, 3), (3, 2)])
mazeart.tilemap(walls=np.ones((9, 9), bool), sheet=Path("tiles.png"))
mazeart.board(events=[{"square": 3, "text": "Tailwind", "effect": "+2"}])
mazeart.book(names=["Anna", "Ben"], grid=["hex", "circle"], per_page=4)
mazeart.maze(sise=3)  # wrong
mazeart.maze(grid="hexx")  # wrong
mazeart.board(players="many")  # wrong
m.replace(algorithm="prim")  # wrong
"""


@pytest.mark.parametrize("kind", kinds.KINDS)
def test_the_keywords_are_the_options(kind):
    assert getattr(keywords, f"{kind.title()}Keywords").__optional_keys__ == set(kinds.recipe_class(kind).model_fields)


def test_mypy_catches_the_mistakes_in_a_script_and_nothing_else(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", str(tmp_path / "script.py")]
    # mypy finds an installed copy by itself, but cannot follow an editable one.
    parent = Path(keywords.__file__).parents[1]
    folder = parent if (parent / "pyproject.toml").exists() else tmp_path
    said = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    wrong = {number for number, line in enumerate(SCRIPT.split("\n"), 1) if line.endswith("# wrong")}
    assert set(map(int, re.findall(r"script\.py:(\d+): error", said))) == wrong, said
