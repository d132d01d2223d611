import json
import os
import re
import sys
from pathlib import Path

import numpy as np
import pytest

import mazeart
from mazeart.cli.messages import language_of_locale

from support import refusal, run, run_process


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("maze --size 0x5", "whole numbers from 1"),
        ("maze --size -3", "not a size"),
        ("maze --size nan", "not a size"),
        ("maze --size 99999x99999", "limit is 25,000,000"),
        ("maze --cell 5", "5mm"),
        ("maze --braid nan", "'nan' is not a number; give one such as 0.5."),
        ("maze --braid 2", "'2' is too large; give 1 or less."),
        ("maze --difficulty 1.5", "not a whole number"),
        ("book --count 1" + "0" * 400, "too many digits"),
        ("maze --paper b4", "ambiguous"),
        ("maze --paper a4 --landscape --portrait", "drop one"),
        ("maze --dpi 100", "--dpi does nothing for svg"),
        ("maze --set tiles.wall=red", "set a key of palette, text or maze"),
        ("maze --theme forrest", "nearest is forest"),
        ("maze --set maze.wal=red", "nearest is maze.wall"),
        ("maze --title \U00013000", "U+13000"),
        ("maze --grid hexagon", "square, hex"),
        ("maze --sise 3", "--size"),
        ("maze -o a.gif", "does not write"),
        ("maze -o -", "--format"),
        ("maze --shape gone.png", "Cannot read 'gone.png'"),
        ("mase", "nearest is maze"),
        ("maze -z", "no option '-z'"),
        ("maze --title My maze", "'maze' belongs to no option"),
        ("maze --solution=yes", "--solution takes no value"),
        ("book --per-page 5", "--per-page: "),
        ("render", "SAVED.json is missing"),
        ("render old.json --size 3", "--size would change what was saved"),
        ("render old.svg", "not valid JSON"),
    ],
)
def test_bad_input_gets_one_sentence_and_leaves_the_old_output(folder, arguments, message):
    Path("old.svg").write_text("old")
    assert message in refusal(*arguments.split(), "-o", "old.svg")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old.svg": "old"}


def test_extensions_in_any_case_and_stdout(folder):
    result = run("maze", "--size", "３０×２０", "--seed", "１", "-o", "new/A.SVG", "-o", "-", "--format", "svg")
    assert result.stdout == Path("new/A.SVG").read_bytes() == mazeart.maze(size="30X20", seed=1).render("svg")


def test_a_drawn_seed_is_shown_and_gives_the_same_result(folder):
    result = run("board", "--squares", 10)
    seed = re.search(r"Seed: (\d+)", result.stderr)[1]
    assert Path(f"board-{seed}.pdf").read_bytes() == mazeart.board(squares=10, seed=seed).render("pdf")


def test_an_output_that_is_an_input_is_refused(folder):
    mazeart.maze(size=3).save("a.json")
    assert "also an input" in refusal("render", "a.json", "--theme", "ice", "-o", "./a.json")


@pytest.mark.parametrize("kind", ["maze", "tilemap", "board", "book"])
def test_the_same_seed_gives_the_same_bytes_in_any_process(folder, kind):
    names = [f"a.{format}" for format in ("json", "png" if kind == "tilemap" else "pdf")]
    environment = os.environ | {"PYTHONHASHSEED": "123", "TZ": "Asia/Tokyo", "LANG": "C"}
    assert run_process(kind, "--seed", "word", *(f"--out={name}" for name in names), env=environment).status == 0
    product = getattr(mazeart, kind)(seed="word")
    assert all(Path(name).read_bytes() == product.render(name[2:]) for name in names)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such locale")
def test_japanese_works_under_an_ascii_locale(folder):
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    Path("森.toml").write_text('extends = "forest"')
    Path("一覧.toml").write_text(
        '[[maze]]\nseed = "種"\nsize = 4\ntheme = "森.toml"\ntitle = "迷路"\nout = "出/二.svg"', "utf-8"
    )
    options = ["--seed", "種", "--size", 4, "--theme", "森.toml", "--title", "迷路"]
    assert run_process("maze", *options, "-o", "出/一.svg", env=environment).status == 0
    assert run_process("build", "一覧.toml", env=environment).status == 0
    expected = mazeart.maze(seed="種", size=4, theme="forest", title="迷路").render("svg")
    assert Path("出/一.svg").read_bytes() == Path("出/二.svg").read_bytes() == expected


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "en_US", "LC_MESSAGES": "ja"}, "ja"),
        ({"LANG": "ja_JP", "LC_MESSAGES": "ja_JP", "LC_ALL": "C"}, "en"),
        ({"LANG": "jam_JM"}, "en"),
    ],
)
def test_the_first_locale_variable_that_is_set_picks_the_language(monkeypatch, variables, lang):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_of_locale() == lang


def test_a_japanese_locale_changes_the_messages_and_not_the_output(folder, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    told = run_process("board", "--seed", 1, "--squares", 10, "-o", "a.svg").stderr
    assert "a.svg を書き出しました" in told and re.findall("[a-z.]{2,}", told) == ["a.svg"]
    assert Path("a.svg").read_bytes() == mazeart.board(seed=1, squares=10).render("svg")
    assert re.fullmatch("mazeart: --per-page：[^a-z]+", run_process("book", "--per-page", 5).stderr)


@pytest.mark.parametrize(
    ("arguments", "message"), [("build a.toml --jobs x", "--jobs takes a whole"), ("serve --port 70000", "not a port")]
)
def test_a_number_that_the_command_line_reads_itself(arguments, message):
    assert message in refusal(*arguments.split())


@pytest.mark.skipif(sys.platform == "win32", reason="closes a stream after forking")
def test_a_closed_stdout_fails_only_a_job_that_needs_it(folder, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    closed = {"preexec_fn": lambda: os.close(1)}
    assert run_process("maze", "--size", 3, "-o", "a.txt", **closed).status == 0
    result = run_process("maze", "--size", 3, **closed)
    assert (result.status, result.stderr[:31]) == (2, "mazeart: Cannot write to stdout")


def test_a_theme_survives_powershells_redirection(folder, monkeypatch):
    expected = mazeart.maze(size=3, seed=1, theme="forest").render("svg")
    # Some imports ask for the platform, so they come first.
    assert "🦉".encode() in run("themes", "forest").stdout or sys.platform == "win32"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        printed = run("themes", "forest").stdout
    Path("mine.toml").write_bytes(printed.decode("cp437").replace("\n", "\r\n").encode("utf-16"))
    assert mazeart.maze(size=3, seed=1, theme="mine.toml").render("svg") == expected


def test_version_says_which_kernels_run():
    assert re.fullmatch(rb"mazeart \S+ \((compiled|plain Python) kernels\)\s+", run("--version").stdout)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "upgrade mazeart"),
        ({"kind": "cake"}, "holds a 'cake'"),
        ({"recipe": 5}, "a.json: recipe: "),
        (
            {"recipe": {"seed": 1, "theme": "/etc/hostname.toml"}, "theme": {"maze": {"start_icon": "/etc/a.png"}}},
            "not among",
        ),
    ],
)
def test_a_broken_or_newer_saved_file(folder, change, message):
    Path("a.json").write_text(json.dumps(json.loads(mazeart.maze(size=3).render("json")) | change))
    assert message in refusal("render", "a.json", "-o", "a.svg")


def test_render_keeps_a_users_theme_and_refuses_to_change_the_structure(folder):
    Path("mine.toml").write_text('extends = "ice"\n[maze]\nwall = "teal"')
    maze = mazeart.maze(size=4, theme=folder / "mine.toml")
    maze.save("a.json")
    Path("mine.toml").unlink()
    assert folder.name not in Path("a.json").read_text()
    assert mazeart.load("a.json").render("svg") == maze.render("svg")
    with pytest.raises(mazeart.InputError, match=r"^size would change the maze"):
        mazeart.load("a.json", size=5)


def test_a_share_alone_means_all_and_any_other_option_needs_its_value(folder):
    assert run("maze", "--seed", 1, "--braid", "-o", "a.svg", "--weave").status == 0
    assert Path("a.svg").read_bytes() == mazeart.maze(seed=1, braid=True, weave=1).render("svg")
    assert "write --title TEXT" in refusal("maze", "--title", "-o", "a.svg")


def test_text_is_plain_and_takes_no_other_theme():
    assert run("maze", "--seed", 1, "--theme", "plain").stdout == mazeart.maze(seed=np.int64(1)).render("txt")
    assert "no place for --theme" in refusal("maze", "--theme", "forest")


def test_render_takes_back_saved_flags_and_drops_what_a_new_option_rules_out(folder):
    run("maze", "--size", "3", "--seed", "1", "--solution", "--printer", "shop", "--crop-marks", "-o=a.json")
    run("render", "a.json", "--no-solution", "--machine", "plotter", "-o", "a.svg")
    assert Path("a.svg").read_bytes() == mazeart.maze(size=3, seed=1, machine="plotter").render("svg")
