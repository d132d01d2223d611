import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

import mazeart
from mazeart.batch import running
from mazeart.core.workers import Workers
from mazeart.server.jobs import Order, build_recipes

from support import refusal, run

EXAMPLES = Path(__file__).parents[2] / "examples"
RECIPES = """
[defaults]
theme = "forest"
dpi = 40
title = "迷路"

[[maze]]
size = "6x5"
seeds = "1..3"
out = ["mazes/{seed}.svg", "mazes/{seed}.png"]

[[tilemap]]
size = 4
seed = "monday"
out = "level.csv"
"""


def written(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def recipes(text, name="recipes.toml", encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def test_defaults_reach_the_kinds_that_have_them_and_paths_follow_the_file(folder):
    assert run("build", recipes(RECIPES, "in/recipes.toml"), "--jobs", 1).status == 0
    files = written("in")
    assert set(files) == {"recipes.toml", "level.csv", *(f"mazes/{n}.{each}" for n in "123" for each in ("svg", "png"))}
    assert files["mazes/2.png"] == mazeart.maze(size="6x5", seed=2, theme="forest", dpi=40, title="迷路").render("png")


def test_every_way_of_running_gives_the_same_files(folder):
    mazeart.build(recipes(RECIPES), out_dir="alone", jobs=1)
    mazeart.build(recipes(RECIPES.replace("\n", " \r\n"), encoding="utf-8-sig"), out_dir="processes", jobs=2)
    spaced = RECIPES.replace(" = ", "\xa0=\u3000").replace("\n", "\u3000\r\xa0")
    mazeart.build(recipes(spaced), out_dir="spaced", jobs=1)
    with ThreadPoolExecutor(3) as threads:
        mazeart.build(recipes(RECIPES, encoding="utf-16"), out_dir="threads", executor=threads)
    assert written("alone") == written("processes") == written("threads") == written("spaced") != {}


def test_the_dask_example(folder):
    subprocess.run([sys.executable, EXAMPLES / "dask_build.py", recipes(RECIPES), "dask"], check=True)
    mazeart.build("recipes.toml", out_dir="alone", jobs=1)
    assert written("dask") == written("alone")


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        (
            '[[maze]]\nsise = 4\nout = "a.svg"',
            "recipes.toml, maze 2: maze has no key 'sise'; the nearest is size",
        ),
        ('[[maze]]\nsize = 0\nout = "a.svg"', "maze 2: size: "),
        ("[[book]]\nper-page = 5", "book 1: per-page: "),
        ("[[book]]\nper_page = 5", "book 1: per_page: "),
        ('[[maze]]\nseed = 9\nout = "Mazes/../mazes/2.SVG"', "Two jobs would write"),
        ('[[maze]]\nseeds = [1, 2]\nout = "a.svg"', "{seed}"),
        ('[[maze]]\nseeds = "5..1"', "backwards"),
        ('[[maze]]\nseeds = "1..99999999"', "limit is 100,000"),
        ('[[maze]]\nout = "{name}.svg"', "only {seed}"),
        ('[[maze]]\ndpi = 99\nout = "a.svg"', ": dpi does nothing"),
        ('[[maze]]\nout = "a.gif"', "does not write"),
        ('[[mazes]]\nout = "a.svg"', "not a kind of job"),
        ('[[maze]]\noutput = "a.svg"', "the nearest is out"),
        ("[[maze]]\nseeds = 500", 'seeds = "1..500"'),
        ("[[maze", "not valid TOML at line 16, '[[maze'"),
        ("[[maze]]\nsize = “5x5”", "straight quotes"),
        ('[[maze]]\nsize ＝ "5x5"', "full-width"),
        ("[[maze]]\nsize = 5x5\n", "put the value in quotes"),
        ("[[maze]]\nsize = 5\nsize = 6", "each key and [table] once"),
        ('[[maze]]\nout = "C:\\Users\\a.svg"', "with / instead"),
        ('[[maze]]\nout = "mazes\\tiny.svg"', "with / instead"),
    ],
)
def test_a_fault_anywhere_stops_the_build_before_it_writes(folder, addition, message):
    assert message in refusal("build", recipes(RECIPES + addition))
    assert list(written(folder)) == ["recipes.toml"]


def test_a_default_that_no_command_has_is_refused(folder):
    assert "nearest is theme" in refusal("build", recipes(RECIPES.replace("theme", "them")))


def test_a_seed_cannot_steer_a_file_out_of_its_folder(folder):
    mazeart.build(recipes('[[maze]]\nsize = 3\nseed = "../x"\nout = "in/{seed}.txt"'))
    assert set(written(folder)) == {"recipes.toml", "in/_x.txt"}


def test_a_recipe_file_works_on_windows_and_from_it(folder):
    recipes('extends = "ice"', "art/mine.toml")
    mazeart.build(recipes("[[maze]]\nsize = 3\nseed = 'nul'\ntheme = 'art\\mine.toml'\nout = 'new\\{seed}.svg'"))
    assert written("new") == {"nul_.svg": mazeart.maze(size=3, seed="nul", theme="ice").render("svg")}


def test_a_failed_job_is_reported_and_the_others_are_kept(folder):
    result = run(
        "build", recipes('[[maze]]\ntitle = "\\U00013000"\nseed = 7\nout = "bad.svg"\n' + RECIPES), "--jobs", 1
    )
    assert result.status == 2
    assert "maze 1, seed 7: No font has" in result.stderr
    assert len(written(folder)) == 8


def test_jobs_that_disagree_about_a_companion_file_do_not_overwrite_it(folder):
    text = '[[tilemap]]\nsize = 3\nout = "a.tmx"\n[[tilemap]]\nsize = 3\ntheme = "ice"\nout = "a.tmj"'
    report = mazeart.build(recipes(text), jobs=1)
    assert ["another stem" in failure.reason for failure in report.failures] == [True]
    assert (report.failures[0].error.code, report.failures[0].error.option) == ("batch.companion_differs", "out")
    assert not Path("a.tmj").exists()


class KillingSeedTwo(Workers):
    def submit(self, function, jobs):
        return super().submit(*((os._exit, 1) if any(job.recipe.seed == 2 for job in jobs) else (function, jobs)))


def test_a_job_that_kills_its_worker_fails_alone(folder, monkeypatch):
    monkeypatch.setattr(running, "core_count", lambda: 1)
    with KillingSeedTwo(1) as workers:
        report = mazeart.build(recipes('[[maze]]\nsize = 3\nseeds = "1..64"\nout = "{seed}.txt"'), executor=workers)
    assert [failure.job for failure in report.failures] == ["recipes.toml, maze 1, seed 2"]
    assert len(report.written) == 63


@pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_build_leaves_only_whole_files(folder, stop):
    stop = getattr(signal, stop)
    name = recipes('[[maze]]\nsize = 150\nseeds = "1..20000"\nout = "out/{seed}.svg"')
    command = [sys.executable, "-m", "mazeart", "build", name]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=_hear_ctrl_c) as process:
        while not list(Path("out").glob("*.svg")):
            assert process.poll() is None
            time.sleep(0.02)
        os.killpg(process.pid, stop)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 128 + stop
    assert all(name.endswith(".svg") and data.endswith(b"</svg>\n") for name, data in written("out").items())


def _hear_ctrl_c():
    """A test run that was started in the background passes on an ignored SIGINT or SIGHUP."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_drawn_seeds_are_shown_and_make_the_same_files(folder):
    name = recipes(RECIPES + '[[maze]]\nout = "a.svg"\n[[tileset]]\nout = "tiles.png"')
    (seed,) = re.findall(r"Seed: (\d+) \(recipes.toml, maze 2, a.svg\)", told := run("build", name, "--jobs", 2).stderr)
    assert told.count("Seed") == 1
    assert Path("a.svg").read_bytes() == mazeart.maze(seed=seed, theme="forest", title="迷路").render("svg")
    (seed,) = mazeart.build(recipes('[[maze]]\nout = "a.txt"')).seeds.values()
    assert Path("a.txt").read_bytes() == mazeart.maze(seed=seed).render("txt")
    answer = build_recipes(Order({"recipes": "r.toml"}, {"r.toml": b'[[maze]]\nout = "a.txt"'}))
    assert ZipFile(BytesIO(answer.data)).read("a.txt") == mazeart.maze(seed=answer.seed).render("txt")


def test_a_pattern_that_the_shell_left_alone_is_expanded(folder):
    for name in "ab":
        recipes(f'[[maze]]\nseed = 1\nout = "{name}.txt"', f"set [1]/{name}.toml")
    assert run("build", "set [1]\\*.toml", "--jobs", 1).status == 0
    assert set(written("set [1]")) == {"a.toml", "b.toml", "a.txt", "b.txt"}
    assert "No recipe file matches" in refusal("build", "*.toml")


def test_a_default_gives_way_to_a_job_that_cannot_use_it(folder):
    defaults = '[defaults]\nseed = 1\nsize = "12x12"\nfill = true\ndifficulty = 3\nset = ["maze.wall=red"]\n'
    jobs = '[[maze]]\nalgorithm = "prim"\nout = "a.svg"\n[[board]]\nsquares = 10\nout = "b.svg"'
    assert not mazeart.build(recipes(defaults + jobs), jobs=1).failures
    assert Path("a.svg").read_bytes() == mazeart.maze(seed=1, size=12, algorithm="prim", set="maze.wall=red").render(
        "svg"
    )
    assert Path("b.svg").read_bytes() == mazeart.board(seed=1, squares=10).render("svg")
    assert "do not go together" in refusal("build", recipes(defaults + "braid = 1\n[[maze]]"))
