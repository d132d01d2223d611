"""The studio's project files on the command line."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeart
from mazeart.batch.plan import plan_jobs
from mazeart.core import limits
from mazeart.core.assets import Asset

from support import refusal, run

EVENTS = b"square,text\r\n3,Hi\r\n"
BOARD = {"seed": "1", "squares": "12", "theme": "plain", "events": "events.csv"}


def saved(name="game.mazeart", **changes):
    files = {"events.csv": b64encode(EVENTS).decode()}
    document = {"format": 1, "project": "board", "output": "svg", "options": BOARD | {"dpi": "20"}, "files": files}
    Path(name).write_text(json.dumps(document | changes))
    return name


def board(name, **changes):
    return mazeart.board(**BOARD | {"events": EVENTS} | changes).files(name)[name]


def test_build_writes_its_format_beside_it_without_the_options_that_do_nothing(folder):
    Path("work").mkdir()
    assert run("build", saved("work/game.mazeart")).status == 0
    assert Path("work/game.svg").read_bytes() == board("game.svg")


def test_without_a_format_it_gets_what_its_printer_takes(folder):
    assert run("build", saved(output="", options=BOARD | {"printer": "tabletop"})).status == 0
    assert Path("game.png").exists()


def test_render_takes_other_formats_and_looks(folder):
    Path("mine.toml").write_text('extends = "classic"')
    assert run("render", saved(), "--theme", "mine.toml", "-o", "a.png").status == 0
    assert Path("a.png").read_bytes() == board("a.png", theme="mine.toml", dpi=20)
    assert run("render", saved(options=BOARD | {"portrait": True}), "--landscape").status == 0
    assert Path("game.svg").read_bytes() == board("game.svg", landscape=True)


@pytest.mark.parametrize("command", ["build", "render"])
def test_it_reads_no_file_and_has_no_say_in_where_anything_is_written(folder, command):
    Path("events.csv").write_bytes(EVENTS)
    assert "events.csv" in refusal(command, saved(files={}))
    options = {"seed": "1", "count": "1", "size": ["4"], "cover": "elsewhere/other.pdf"}
    assert run(command, saved("b.mazeart", project="book", output="pdf", options=options)).status == 0
    assert sorted(path.as_posix() for path in Path().rglob("*.pdf")) == ["b-cover.pdf", "b.pdf"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "newer mazeart"),
        ({"format": "1"}, "not a project"),
        ({"project": "poem"}, "not a project"),
        ({"files": {"events.csv": "?"}}, "not a project"),
        ({"options": []}, "not a project"),
        ({"output": "../a.svg"}, "../a.svg"),
    ],
)
def test_a_file_that_is_not_one_is_refused(folder, changes, message):
    assert message in refusal("build", saved(**changes))


def test_one_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(limits.PROJECT_BYTES, "most", 100)
    assert "game.mazeart" in refusal("render", saved())


VALUES = st.recursive(
    st.sampled_from([None, True, 1, 2.5, "", "maze", "svg", "seed", "theme", "a.toml", "QQ=="]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["seed", "theme", "a.toml"]), inner),
    max_leaves=4,
)


@given(
    changes=st.dictionaries(st.sampled_from(["format", "project", "output", "options", "files"]), VALUES, max_size=2),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_project_gives_a_job_or_a_sentence(changes, encoding):
    document = {"format": 1, "project": "maze", "output": "", "options": {"title": "迷路"}} | changes
    try:
        (job,) = plan_jobs(Asset("a.mazeart", json.dumps(document, ensure_ascii=False).encode(encoding)), Path())
    except mazeart.InputError as error:
        assert changes and "a.mazeart" in str(error)
    else:
        assert job.paths[0].stem == "a" and (job.recipe.title == "迷路" or "options" in changes)
