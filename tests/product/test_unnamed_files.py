"""A file that the user did not name changes only if it is the job's own, and untouched."""

import io
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import pytmx
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

import mazeart

from support import contents, librsvg, open_png, output_of, refusal, run


def done(line):
    result = run(*line.split())
    assert result.status == 0, result.stderr
    return result.stderr


def refused(line):
    before = contents()
    message = refusal(*line.split())
    assert contents() == before
    return message


def level(line):
    return done(f"tilemap --size 3 {line}")


def repaint(name, keeping_text):
    with Image.open(name) as picture:
        text = PngInfo()
        for key, value in picture.text.items() if keeping_text else ():
            text.add_text(key, value)
        ImageOps.invert(picture.convert("RGB")).save(name, pnginfo=text)
    return Path(name).read_bytes()


def edit(name):
    Path(name).write_bytes(Path(name).read_bytes() + b"\n")
    return Path(name).read_bytes()


def atlas_of(name):
    return pytmx.TiledMap(name).tilesets[0].source


def atlas(**options):
    return mazeart.tileset(**options).files("a.tsx")["a.tiles.png"]


@pytest.mark.parametrize("other", ["--tile 32", "--theme ice", "--extrude 1"])
@pytest.mark.parametrize("first", ["level.tmx", "level.tmj", "level.tscn"])
def test_another_format_with_other_tiles_leaves_the_first_as_it_was(folder, first, other):
    level(f"-o {first}")
    before = contents()
    second = "level.tmx" if first == "level.tscn" else "level.tscn"
    assert "level.2.tiles.png" in level(f"{other} -o {second}")
    names = set(contents())
    level(f"--theme desert -o {second}")
    assert before.items() <= contents().items() and set(contents()) == names
    assert contents()["level.2.tiles.png"] == atlas(theme="desert")


def test_a_tmj_keeps_the_name_that_a_game_loads_or_is_refused(folder):
    level("-o level.tmx")
    assert "used by 'level.tmx'" in refused("tilemap --tile 32 -o level.tmj")


@pytest.mark.parametrize(
    "first", ["tilemap --tileset cave -o 1.tmx", "tilemap --tileset cave -o 1.tmj", "tileset -o cave.tres"]
)
def test_a_level_named_as_a_tileset_does_not_replace_it(folder, first):
    done(first)
    before = contents()
    level("--theme ice -o cave.tmx")
    assert before.items() <= contents().items()
    assert contents()[atlas_of("cave.tmx")] == atlas(theme="ice")


@pytest.mark.parametrize("name", ["level", "迷路 & <Tom's>"])
@pytest.mark.parametrize("format", ["tmx", "tmj", "tscn"])
def test_a_copy_of_a_level_keeps_its_tiles(folder, name, format):
    mazeart.tilemap(size=3).save(f"{name}.{format}")
    Path(f"copy.{format}").write_bytes(Path(f"{name}.{format}").read_bytes())
    mazeart.tilemap(size=3, theme="ice").save(f"{name}.tmx")
    assert contents()[f"{name}.tiles.png"] == atlas()


@pytest.mark.parametrize("options", ["--theme ice", "--tile 32 --extrude 2", "--theme classic --tile 1", "--seed 5"])
def test_a_level_replaces_its_own_files(folder, options):
    outputs = "-o a.tmx -o a.tmj -o a.tscn"
    for each in "", options, "":
        assert "Kept" not in level(f"{each} {outputs}")
        assert len(contents()) == 5
    assert contents()["a.tiles.png"] == atlas()


@pytest.mark.parametrize("keeping_text", [False, True])
@pytest.mark.parametrize("format", ["tmx", "tscn"])
def test_a_repainted_atlas_is_used_while_it_fits_and_never_lost(folder, format, keeping_text):
    level(f"-o level.{format}")
    painted = repaint("level.tiles.png", keeping_text)
    names = set(contents())
    assert "Kept level.tiles.png" in level(f"--rooms 0 -o level.{format}")
    assert set(contents()) == names
    assert "level.2.tiles.png" in level(f"--theme ice -o level.{format}")
    assert contents()["level.tiles.png"] == painted


def test_an_edited_godot_tileset_is_kept(folder):
    level("-o level.tscn")
    edited = edit("level.tiles.tres")
    level("-o level.tscn")
    assert b'"level.tiles.tres"' in contents()["level.tscn"]
    level("--tile 32 -o level.tscn")
    assert b'"level.2.tiles.tres"' in contents()["level.tscn"]
    assert (contents()["level.tiles.tres"], contents()["level.tiles.png"]) == (edited, atlas())


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_build_keeps_a_repainted_atlas_and_replaces_the_others(folder, jobs):
    def build(theme):
        Path("r.toml").write_text(f'[[tilemap]]\nsize = 3\ntheme = "{theme}"\nseeds = "1..3"\nout = "{{seed}}.tmx"')
        assert not mazeart.build("r.toml", jobs=jobs).failures

    build("dungeon")
    painted = repaint("2.tiles.png", keeping_text=True)
    build("dungeon")
    assert atlas_of("2.tmx") == "2.tiles.png"
    build("ice")
    assert [atlas_of(f"{seed}.tmx") for seed in "123"] == ["1.tiles.png", "2.2.tiles.png", "3.tiles.png"]
    assert (contents()["2.tiles.png"], contents()["1.tiles.png"]) == (painted, atlas(theme="ice"))


def test_the_tileset_command_spoils_nothing(folder):
    level("--tileset game -o 1.tmx")
    assert "another size" in refused("tileset --tile 32 -o game.tsx")
    assert "used by 'game.tsx'" in refused("tileset --theme ice -o game.tres")
    repaint("game.tiles.png", keeping_text=True)
    assert "edited" in refused("tileset --theme ice -o game.tsx")
    level("-o own.tmx")
    assert "used by 'own.tmx'" in refused("tileset --theme ice -o own.tsx")
    done("tileset -o alone.tsx")
    done("tileset --tile 32 -o alone.tsx")


def book(count, seed=1, format="svg"):
    dpi = "--dpi 20" * (format == "png")
    return f"book --count {count} --seed {seed} --size 4 --answers none {dpi} -o b.{format}"


@pytest.mark.parametrize("format", ["svg", "png"])
def test_a_shorter_book_removes_its_old_pages_and_no_others(folder, format):
    done(book(4, format=format))
    done(f"maze -o b-009.{format}")
    Path(f"b-104.{format}").write_bytes(contents()[f"b-004.{format}"])
    done(f"book --count 1 --puzzle 1 -o b.{format}")
    assert len(contents()) == 7
    assert f"Removed b-003.{format} and b-004.{format}" in done(book(2, 2, format))
    assert set(contents()) == {f"b{end}.{format}" for end in ("", "-001", "-002", "-009", "-104")}


def test_an_edited_page_is_neither_replaced_nor_removed(folder):
    done(book(3))
    edited = edit("b-003.svg")
    assert "'b-003.svg' was edited" in refused(book(3, seed=2))
    assert "'b-003.svg' is an edited page" in refused(book(2))
    done(book(3))
    assert contents()["b-003.svg"] == edited


def test_line_ends_changed_by_git_are_no_edit(folder):
    done(book(2))
    for name, data in contents().items():
        Path(name).write_bytes(data.replace(b"\n", b"\r\n"))
    done(book(1, seed=2))
    assert list(contents()) == ["b-001.svg"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (book(2), "b-002.svg"),
        ("board --squares 10 --kit -o b.svg", "b.kit.svg"),
        ("board --squares 10 --report -o b.svg", "b.report.svg"),
        ("maze --paper a2 --split a4 -o b.svg", "b-A1.svg"),
        ("book --count 1 --seed 1", "book-1.pdf"),
        ("tileset", "tileset.png"),
    ],
)
def test_a_file_from_elsewhere_is_not_replaced(folder, line, name):
    Path(name).write_bytes(b"mine")
    assert name in refused(line)


def test_sheets_and_kits_go_when_the_output_no_longer_has_them(folder):
    done("maze --paper a2 --split a4 -o m.svg")
    mazeart.maze().save("m.svg")
    done("board --squares 10 --kit --report -o b.svg")
    edit("b.report.svg")
    assert "Kept b.report.svg" in done("board --squares 10 -o b.svg")
    assert set(contents()) == {"m.svg", "b.svg", "b.report.svg"}


@pytest.mark.parametrize(
    "line",
    [
        "book --count 1 --seed 1",
        "tileset",
        "book --count 1 --seed 1 --format json",
        *(f"tilemap --seed 1 --format {format}" for format in ("png", "tmx", "tmj", "tscn")),
    ],
)
def test_a_default_name_is_replaced_until_it_is_edited(folder, line):
    done(line)
    before = contents()
    done(f"{line} --theme ice")
    assert contents() != before and contents().keys() == before.keys()
    (name,) = (name for name in before if ".tiles." not in name)
    if name.endswith(".json"):
        assert b"mazeart_stamp" not in mazeart.load(name).render("json")
    edited = edit(name)
    assert name in run(*line.split()).stderr
    assert contents()[name] == edited


def test_a_build_with_no_out_replaces_its_files_until_they_are_edited(folder):
    def failures(size):
        Path("r.toml").write_text(f"[[maze]]\nseed = 1\nsize = {size}")
        return mazeart.build("r.toml").failures

    assert not failures(3) and not failures(4)
    edited = edit("maze-1.pdf")
    assert "was edited" in failures(5)[0].reason
    assert contents()["maze-1.pdf"] == edited


def test_a_default_name_that_the_user_gave_to_another_book_is_not_replaced(folder):
    done("book --count 1 --seed 77 -o book-1.pdf")
    assert "book-1.pdf" in refused("book --count 1 --seed 1")


def test_other_programs_read_stamped_files(folder):
    from pypdf import PdfReader

    made = mazeart.book(count=1, seed=1, size=4, dpi=20)
    made.save("b.pdf")
    assert b"No syntax or stream encoding errors" in output_of("qpdf", "--check", "b.pdf")
    assert not PdfReader(io.BytesIO(made.render("pdf")), strict=True).metadata
    open_png(made.render("png")).verify()
    assert librsvg(made.render("svg"), 20).height == open_png(made.render("png")).height


@pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_while_python_saves_leaves_no_part_files(folder, name):
    script = f"""
import os, pathlib, signal, mazeart
signal.signal(signal.{name}, signal.SIG_DFL)
write = pathlib.Path.write_bytes
pathlib.Path.write_bytes = lambda *both: (write(*both), os.kill(os.getpid(), signal.{name}))
mazeart.maze(size=3).save("a.txt", "b.txt")
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -getattr(signal, name)
    assert set(contents()) == {"a.txt", "b.txt"}
