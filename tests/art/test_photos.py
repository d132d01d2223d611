"""Phone photos are upright, well cropped and small, and nothing but their pixels reaches any output."""

import base64
import io
import json
import re
import zlib

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageCms, ImageDraw, PngImagePlugin

import mazeart
from mazeart.art.photos import photo, photo_aspect
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.clean_copies import KEPT_SIDE, clean_copy

from support import encoded, librsvg, poppler

SECRET = b"PLANTED"
SKINS = (246, 205, 180), (224, 172, 130), (172, 118, 82), (104, 66, 46)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def grainy(picture, seed=0):
    """With a grain that is coarse enough to outlast scaling down."""
    grain = Image.fromarray(np.random.default_rng(seed).integers(0, 13, (90, 120, 3), np.uint8))
    noise = np.asarray(grain.resize(picture.size, Image.Resampling.NEAREST), np.int16) - 6
    return Image.fromarray((np.asarray(picture) + noise).clip(0, 255).astype(np.uint8))


def scene(size=(400, 300)):
    """Blue above, green below, and a red mark at the top left."""
    picture = Image.new("RGB", size, (70, 130, 220))
    picture.paste((60, 160, 70), (0, size[1] // 2, *size))
    picture.paste((220, 30, 30), (0, 0, size[0] // 4, size[1] // 4))
    return grainy(picture)


def saved(picture, format="JPEG", **options):
    return encoded(picture, format, **options)


def planted(kind, size=(400, 300)):
    exif = Image.Exif()
    exif.update({271: "PLANTED camera", 274: 6 if kind == "turned.jpg" else 1})
    exif.get_ifd(0x8825).update({1: "N", 18: "PLANTED place"})
    notes = {"exif": exif, "xmp": b"<x>PLANTED</x>", "comment": SECRET}
    profile = SRGB.replace("sRGB bu".encode("utf-16-be"), "PLANTED".encode("utf-16-be"))
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "PLANTED", zip=True)
    if kind == "turned.jpg":
        return saved(scene(size).rotate(90, expand=True), icc_profile=profile, **notes)
    if kind == "moving.jpg":
        return saved(scene(size), progressive=True, **notes) + b"ftypmp42 PLANTED film"
    if kind == "drawing.svg":
        inner = base64.b64encode(planted("moving.jpg")).decode()
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="e" viewBox="0 0 4 3" e:file="PLANTED" data-by="PLANTED">'
            "<!-- PLANTED --><metadata>PLANTED</metadata><title>PLANTED</title><style>/* PLANTED */</style>"
            f'<image width="4" height="3" href="data:image/jpeg;base64,{inner}"/></svg>'
        ).encode()
    if kind == "notes.png":
        return saved(scene(size), "PNG", pnginfo=text, exif=exif, icc_profile=profile)
    return saved(scene(size), kind.rpartition(".")[2], **notes)


KINDS = "turned.jpg", "moving.jpg", "notes.png", "drawing.svg", "web.webp", "old.gif"


def leaks(data, depth=4):
    """Searches inside base64 and deflated streams too."""
    if SECRET in data or "PLANTED".encode("utf-16-be") in data:
        return True
    inner = [base64.b64decode(each[: len(each) // 4 * 4]) for each in re.findall(rb"[A-Za-z0-9+/]{100,}", data)]
    for found in re.finditer(rb"(?:stream\r?\n|\0\0)(?=x[\x01^\x9c\xda])", data):
        try:
            inner.append(zlib.decompressobj().decompress(data[found.end() :]))
        except zlib.error:
            continue
    return bool(depth) and any(leaks(each, depth - 1) for each in inner)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("side", [None, 200])
def test_a_clean_copy_is_the_upright_picture_alone_and_is_its_own_clean_copy(kind, side):
    own = Asset(kind, planted(kind))
    copy = clean_copy(own, side)
    assert leaks(own.data) and not leaks(copy.data)
    assert clean_copy(copy, side) == copy
    picture = photo(copy, 4 / 3, 10)
    assert photo_aspect(own) == pytest.approx(4 / 3, abs=0.01)
    assert picture.getpixel((8, 8))[:3] == pytest.approx((220, 30, 30), abs=14)
    assert picture.getpixel((100, 80))[:3] == pytest.approx((60, 160, 70), abs=14)


def products(name):
    theme = {"extends": "meadow", "maze": {"start_icon": name}, "board": {"picture": name, "goal_icon": name}}
    if name.endswith("svg"):
        # Drawing it as large as the page takes long.
        del theme["board"]["picture"]
    story = {"episodes": {"walk": {"hero": name, "goal": "kennel"}}}
    yield mazeart.board(seed=1, squares=12, theme=theme, events=[{"square": 3, "icon": name}], dpi=30)
    yield mazeart.maze(seed=1, size=5, theme=theme, dpi=30)
    yield mazeart.maze(seed=1, story=story, scene="roads", age=3, dpi=30)
    if not name.endswith("svg"):
        yield mazeart.book(seed=1, count=1, story=story, scene="roads", age=3, cover_art=name)


@pytest.mark.parametrize("kind", ["turned.jpg", "notes.png", "drawing.svg"])
def test_no_output_holds_a_pictures_metadata_and_saved_json_draws_the_same(folder, kind):
    (folder / kind).write_bytes(planted(kind))
    for made in products(kind):
        formats = ("pdf", "json") if made.recipe.kind == "book" else ("pdf", "json", "svg", "png")
        files = {format: made.render(format) for format in formats}
        assert [format for format, data in files.items() if leaks(data)] == []
        assert mazeart.load(files["json"]).render("pdf") == files["pdf"]


def test_a_picture_in_memory_and_a_books_own_pages_lose_their_metadata(folder):
    picture = Image.open(io.BytesIO(planted("turned.jpg")))
    assert not leaks(mazeart.maze(size=5, set={"maze.start_icon": picture}).render("json"))
    front = pypdf.PdfWriter(clone_from=io.BytesIO(mazeart.maze(size=5, paper="a4").render("pdf")))
    front.add_metadata({"/Author": "PLANTED"})
    front.xmp_metadata = b"<x>PLANTED</x>"
    front.write("front.pdf")
    book = mazeart.book(count=1, size=5, paper="a4", front="front.pdf")
    assert leaks((folder / "front.pdf").read_bytes()) and not leaks(book.render("json"))
    assert mazeart.load(book.render("json")).render("pdf") == book.render("pdf")


def test_a_large_photo_is_saved_small_and_printed_as_jpeg(folder):
    (folder / "a.jpg").write_bytes(planted("turned.jpg", (2400, 1800)))
    board = mazeart.board(seed=1, squares=12, events=[{"square": 3, "icon": "a.jpg"}])
    (kept,) = json.loads(board.render("json"))["pictures"]
    assert Image.open(io.BytesIO(base64.b64decode(kept.partition(",")[2]))).size == (KEPT_SIDE, KEPT_SIDE * 3 // 4)
    pdf, svg = board.render("pdf"), board.render("svg")
    assert b"/DCTDecode" in pdf and b"data:image/jpeg" in svg
    assert mazeart.load(board.render("json")).render("pdf") == pdf
    for page in poppler(pdf, 60), librsvg(svg, 60):
        assert (np.abs(np.asarray(page.convert("RGB"), int) - (70, 130, 220)).max(axis=2) < 8).sum() > 40


def test_clip_art_is_not_printed_as_jpeg():
    art = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(art).ellipse((30, 30, 270, 270), "red", "black", 9)
    assert b"DCTDecode" not in mazeart.maze(size=5, set={"maze.start_icon": art}).render("pdf")


def test_a_profile_is_obeyed_and_a_broken_one_passed_over():
    # Swapping two primaries' names makes a profile that no reader could ignore unnoticed.
    swapped = SRGB.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    for profile, red in ((swapped, (30, 30, 220)), (b"broken", (220, 30, 30))):
        picture = photo(Asset("a.jpg", saved(scene(), icc_profile=profile)), 4 / 3, 10)
        assert picture.getpixel((8, 8))[:3] == pytest.approx(red, abs=12)
    picture = photo(Asset("a.jpg", saved(scene().convert("CMYK"))), 4 / 3, 10)
    assert picture.getpixel((8, 8))[:3] == pytest.approx((220, 30, 30), abs=12)


def test_a_photo_is_scaled_down_to_300_dpi_and_never_up():
    own = Asset("a.jpg", saved(scene()))
    assert photo(own, 2, 25.4).size == (300, 150)
    assert photo(own, 1, 200).size == (300, 300)


@pytest.mark.parametrize("data", [b"", b"words", saved(scene())[:3000]])
def test_what_is_no_whole_picture_is_refused_by_name(data):
    with pytest.raises(InputError, match=r"a\.jpg"):
        photo(Asset("a.jpg", data), 1, 50)


def group(size, places, skin):
    """Heads with a mark above and beside each, and a busy bush in the middle that a crop by detail would choose."""
    picture = Image.new("RGB", size, (150, 190, 225))
    pen, x, y = ImageDraw.Draw(picture), size[0] // 2, size[1] // 2
    for step in range(90, 0, -10):
        pen.ellipse((x - step, y - step, x + step, y + step), (20, 90 + step * 10 % 200, 40))
    for x, y in places:
        pen.ellipse((x - 31, y - 44, x + 31, y + 20), (25, 25, 30))
        pen.ellipse((x - 26, y - 32, x + 26, y + 36), skin)
        for eye in (x - 11, x + 11):
            pen.ellipse((eye - 5, y - 9, eye + 5, y - 2), (25, 20, 20))
    return grainy(picture)


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize(
    ("size", "places", "aspect"),
    [
        ((450, 600), [(225, 70)], 1.5),
        ((450, 600), [(150, 520)], 1.5),
        ((600, 400), [(540, 120)], 0.75),
        ((600, 400), [(60, 90), (210, 70), (380, 70), (540, 100)], 1),
    ],
)
def test_every_head_stays_whole(size, places, aspect, skin):
    picture = photo(Asset("a.png", saved(group(size, places, skin), "PNG", compress_level=1)), aspect, 200)
    pixels = np.asarray(picture, int)[..., :3]
    face = np.pi * 26 * 34 - 2 * np.pi * 5 * 3.5
    assert (np.abs(pixels - skin).max(axis=2) < 12).sum() / face > 0.93 * len(places)
    assert picture.width / picture.height == pytest.approx(aspect, abs=0.01)


def test_a_subject_at_one_side_stays_in():
    picture = Image.new("RGB", (600, 300), (150, 190, 225))
    ImageDraw.Draw(picture).rectangle((480, 100, 570, 260), (200, 20, 120))
    pixels = np.asarray(photo(Asset("a.png", saved(picture, "PNG")), 1, 200))
    assert (pixels[..., 1] < 40).sum() > 0.97 * 90 * 160
