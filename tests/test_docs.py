"""The manual's commands run, and its generated parts, pictures and links are current."""

import re
import runpy
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from mazeart.batch.plan import plan_jobs
from mazeart.core.assets import Asset, Folder
from mazeart.kinds import KINDS

from support import run

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "docs"))

from tools.manual import EXAMPLES, IMAGES, PAGES, Step, blocks, pictures, steps  # noqa: E402
from tools.pictures import DRAWN_BY_CODE, TAKEN_BY_HAND, sources  # noqa: E402

# The service's first picture is a screenshot.
GUIDES = ["childs-page", "worksheets", "book-to-sell", "tiles", "levels", "board-game", "python"]


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def clone(folder):
    shutil.copytree(EXAMPLES, "examples", ignore=shutil.ignore_patterns("node_modules"))


@each([page for page in PAGES if blocks(page)])
def test_the_commands_run(clone, page):
    for step in steps(page):
        step.run()
    for language, code in blocks(page):
        if language == "toml" and any(isinstance(tomllib.loads(code).get(kind), list) for kind in KINDS):
            assert plan_jobs(Asset("page.toml", code.encode(), Folder()), Path())


def test_the_commands_in_the_readmes_table_run(folder):
    commands = re.findall(r"\| `(mazeart [^`]* -o [^`]*)` \|", (ROOT / "README.md").read_text("utf-8"))
    assert commands
    for command in commands:
        Step("sh", command).run()


def test_the_examples_build_and_hold_the_readmes_pictures(clone):
    result = run("build", "examples", "--out-dir", "out")
    assert result.status == 0, result.stderr
    assert set(pictures(ROOT / "README.md")) <= {path.stem for path in Path("out").iterdir()}


def test_the_readmes_first_command_builds_just_what_it_shows():
    readme = ROOT / "README.md"
    built = Path(re.search(r"mazeart build (\S+)", readme.read_text("utf-8"))[1])
    shown = {job.label for name in pictures(readme) for job in sources(readme, name)}
    assert shown == {job.label for job in plan_jobs(Folder().read(str(ROOT / built)), Path())}


@each([ROOT / "docs" / f"{name}.md" for name in GUIDES])
def test_a_guide_starts_with_a_picture_and_the_command_that_draws_it(page):
    opening = page.read_text("utf-8").partition("\n## ")[0]
    picture, command = next(iter(pictures(page))), next(steps(page))
    assert opening.index(f"images/{picture}.png") < opening.index("```")
    assert sources(page, picture) == [command]
    assert "seed" in command.code


def test_each_picture_is_shown_and_can_be_drawn_again():
    shown = {name: page for page in PAGES for name in pictures(page)}
    assert {path.stem for path in IMAGES.iterdir()} == set(shown)
    assert {name for name, page in shown.items() if not sources(page, name)} == {*DRAWN_BY_CODE, *TAKEN_BY_HAND}


@each(PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src="|href=")(?!https?:)([^)#"]*)(?:#([^)"]*))?[)"]', page.read_text("utf-8"))
    for target, anchor in links:
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_generated_parts_are_current():
    for name, page in runpy.run_path(str(ROOT / "docs" / "make.py"))["REFERENCES"].items():
        assert (ROOT / "docs" / name).read_text("utf-8") == page(), "run python docs/make.py"
