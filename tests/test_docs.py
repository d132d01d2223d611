"""The manual's commands run, and its generated parts and links are current."""

import re
import runpy
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from mazeart.batch.plan import plan_jobs
from mazeart.core.assets import Asset, Folder

from support import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def clone(folder):
    shutil.copytree(ROOT / "examples", "examples", ignore=shutil.ignore_patterns("node_modules"))


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def run_line(line):
    words = shlex.split(line, comments=True)
    command, redirected = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
    result = run(*command[1:])
    assert (command[0], result.status) == ("mazeart", 0), f"{line}\n{result.stderr}"
    if redirected:
        Path(redirected).write_bytes(result.stdout)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_commands_run(clone, page):
    for language, code in blocks(page):
        if language == "sh":
            # The lines that install and test are run by CI itself.
            for line in code.replace("\\\n", " ").splitlines():
                if line.strip() and not line.startswith("#") and ".venv" not in line:
                    run_line(line)
        elif language == "python":
            exec(code, {})
        elif language == "toml" and {"maze", "board"} & {
            name for name, value in tomllib.loads(code).items() if isinstance(value, list)
        }:
            assert plan_jobs(Asset("page.toml", code.encode(), Folder()), Path())


def test_the_examples_build(clone):
    result = run("build", "examples", "--out-dir", "out")
    assert result.status == 0, result.stderr
    assert {"maze.pdf", "level.png", "board.pdf", "book.pdf"} <= {path.name for path in Path("out").iterdir()}


@each_page
def test_links_and_pictures_exist(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)(?:#([^)]*))?[)"]', page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_generated_parts_are_current():
    maker = runpy.run_path(str(ROOT / "docs" / "make.py"))
    for name, page in maker["REFERENCES"].items():
        assert (ROOT / "docs" / name).read_text("utf-8") == page(), "run python docs/make.py"
    assert {path.stem for path in (ROOT / "docs" / "images").iterdir()} == maker["wanted_pictures"]()
