import errno
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mazeart import InputError
from mazeart.core.assets import Asset, Folder, Uploads
from mazeart.core.limits import Limit
from mazeart.drawing.images import open_picture
from mazeart.product.outputs import write_files

from support import encoded


def saved(picture, format, **options):
    return Asset("picture", encoded(picture, format, **options))


def test_folders_are_created(folder):
    write_files({Path("a/b/日本.txt"): b"new"})
    assert Path("a/b/日本.txt").read_bytes() == b"new"


def test_a_full_disk_leaves_every_old_file_whole(folder, monkeypatch):
    Path("a.svg").write_bytes(b"old a")
    Path("b.svg").write_bytes(b"old b")
    write = Path.write_bytes

    def until_full(path, data):
        write(path, data[:2])
        if data == b"new b":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", until_full)
    with pytest.raises(InputError, match=r"b\.svg.*No space left"):
        write_files({Path("a.svg"): b"new a", Path("b.svg"): b"new b"})
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"a.svg": b"old a", "b.svg": b"old b"}


@pytest.mark.parametrize("name", ["file/a.svg", "folder", "x" * 5000 + ".svg", "a\0.svg"])
def test_a_place_that_cannot_be_written(folder, name):
    Path("file").write_bytes(b"old")
    Path("folder").mkdir()
    with pytest.raises(InputError, match="Cannot write"):
        write_files({Path("file"): b"new", Path(name): b"new"})
    assert Path("file").read_bytes() == b"old"
    assert sorted(path.name for path in folder.iterdir()) == ["file", "folder"]


def test_a_read_only_file_is_not_replaced(folder, monkeypatch):
    Path("a.svg").write_bytes(b"old")
    # Permissions do not bind root, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).is_dir())
    with pytest.raises(InputError, match="the file is read-only"):
        write_files({Path("a.svg"): b"new"})
    assert Path("a.svg").read_bytes() == b"old"


def test_an_input_is_never_written_over(folder):
    Path("sheet.png").write_bytes(b"art")
    reader = Folder()
    reader.read("sheet.png")
    with pytest.raises(InputError, match="also an input"):
        write_files({folder / "sheet.png": b""}, reader.opened)


def test_a_file_names_others_relative_to_itself(folder):
    write_files({Path("art/theme.toml"): b"", Path("art/cat.png"): b"cat"})
    assert Folder().read("art/theme.toml").beside.read("cat.png") == Asset("cat.png", b"cat")
    with pytest.raises(InputError, match="limit is 2"):
        Folder().read("art/cat.png", Limit(2, "bytes"))


def test_uploads_never_reach_the_disk(folder):
    Path("secret.toml").write_bytes(b"secret")
    with pytest.raises(InputError, match="not among the uploaded"):
        Uploads({"a.toml": b""}).read("a.toml").beside.read(str(folder / "secret.toml"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_text_as_editors_save_it(encoding):
    text = 'title = "もりの迷路"\r\n'
    assert Asset("a.toml", text.encode(encoding)).toml() == {"title": "もりの迷路"}


def test_pictures_come_upright_and_in_eight_bits():
    exif = Image.Exif()
    exif[274] = 6
    assert open_picture(saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif)).size == (20, 40)
    deep = Image.fromarray(np.full((4, 4), 0x8080, np.uint16))
    assert open_picture(saved(deep, "PNG")).getpixel((0, 0)) == (128, 128, 128, 255)


def test_a_cut_off_picture_is_refused():
    data = saved(Image.effect_noise((64, 64), 50), "PNG").data
    with pytest.raises(InputError, match="cut off"):
        open_picture(Asset("cut.png", data[: len(data) // 2]))
