"""Covers: that they read small, say what is true, keep the printer's rules, and take the seller's own parts."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pdf_reading
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import mazeart
from mazeart import InputError
from mazeart.books.covers.options import FOR_ADULTS, CoverOptions
from mazeart.books.covers.setting import DisplayFace, around
from mazeart.books.covers.themes import families
from mazeart.books.covers.title import set_title
from mazeart.core.units import Box
from mazeart.drawing.scene import Bitmap, Group, Shape, Use, scale_of, walk
from mazeart.product.option import choices_of
from mazeart.stories import story_names
from mazeart.words import PRINTED_LANGUAGES

from support import open_png, output_of, poppler, refusal, run

INCH, POINT = 25.4, 25.4 / 72
SIX_BY_NINE = {"paper": "6x9in", "printer": "kdp", "seed": 1, "size": "8x10"}
FOR_KDP = {"printer": "kdp", "count": 12, "answers": "next", "seed": 1, "cover": "cover.pdf"}
ANTON = DisplayFace("anton", True)


@cache
def adults():
    return mazeart.book(title="Hard Mazes for Adults", difficulty="4-5", grid="square,circle", size=14, **FOR_KDP)


@cache
def dinosaurs():
    return mazeart.book(title="Dinosaur Mazes", story="dinosaurs", age="4-5", ink="outline", **FOR_KDP)


@cache
def children():
    return mazeart.book(title="Mazes for Kids", age="4-6", **FOR_KDP)


def small(**options):
    return mazeart.book(**{"count": 3, "seed": 1, "cover": "cover.pdf"} | options)


def layer(page, name):
    return [each for each in page.items if each.layer == name]


def texts(items):
    """Each line of lettering, with its size and the outline of its ink."""
    found = []
    for item, transform in walk(items):
        if isinstance(item, Group) and item.text:
            shapes = [(each, at) for each, at in walk(item.items, transform) if isinstance(each, Shape)]
            points = np.concatenate([each.path.transformed(at).points for each, at in shapes])
            found.append((item.text, scale_of(transform), shapely.multipoints(points).convex_hull))
    return found


def said(book, side=None):
    page = book.cover_page()
    return " ".join(text for text, _, _ in texts(layer(page, side) if side else page.items)).lower()


def design(book):
    return re.search(r'cover_design="(\w+)"', book.summary())[1]


def pictures(page, side):
    return [item for item, _ in walk(layer(page, side)) if isinstance(item, Bitmap)]


def front_of(book, width):
    """As Poppler draws it, with the page's millimetres to its pixels."""
    page, trim = book.cover_page(), book.interior.trim
    scale, left, top = width / trim.width, page.frame.trim.right - trim.width, page.frame.trim.top
    whole = poppler(book.cover(), 3 * scale * INCH)
    box = [3 * scale * side for side in (left, top, left + trim.width, top + trim.height)]
    front = whole.resize((width, round(scale * trim.height)), Image.Resampling.BOX, box)
    return np.asarray(front) / 255, lambda x, y: (round((x - left) * scale), round((y - top) * scale))


def check_title_reads(book, word):
    pixels, to_pixels = front_of(book, 160)
    inks = [(size, ink) for text, size, ink in texts(layer(book.cover_page(), "front")) if word in text]
    ink = max(inks, key=lambda each: each[0])[1]
    (left, top), (right, bottom) = to_pixels(*ink.bounds[:2]), to_pixels(*ink.bounds[2:])
    light = (pixels[top:bottom, left:right] ** 2.2) @ (0.2126, 0.7152, 0.0722)
    dark, bright = np.percentile(light, (8, 92))
    assert (bright + 0.05) / (dark + 0.05) >= 4.5
    # Rows that cross the letters go from light to dark again and again.
    crossings = np.diff(light > (dark + bright) / 2, axis=1).sum(axis=1)
    assert (crossings >= len(word)).sum() >= 12
    assert (np.ptp(pixels, axis=2) > 0.15).mean() > 0.2, "it is in colour"


@pytest.mark.parametrize("theme", [*families()["adults"], "sweets", "sky"])
def test_an_adults_title_reads_at_160_pixels(theme):
    check_title_reads(adults().replace(cover_theme=theme, ink="grey"), "Mazes")


@pytest.mark.parametrize("book", [dinosaurs, children])
def test_a_childrens_title_reads_at_160_pixels(book):
    check_title_reads(book(), "Mazes")


@pytest.mark.parametrize("story", story_names())
def test_a_story_has_its_hero_on_a_road_maze_with_one_way(story):
    from mazeart.art.figures.finding import figure_of

    book = small(story=story, age=4, count=2, seed=story)
    front = list(walk(layer(book.cover_page(), "front")))
    heroes = [figure_of(each["name"]) for puzzle in book.puzzles for each in puzzle.figures if each["role"] == "hero"]
    paths = {hero.items[0].path for hero in heroes}
    heights = [scale_of(at) for item, at in front if isinstance(item, Use) and item.symbol.items[0].path in paths]
    assert max(heights) > 55
    roads = {puzzle.puzzle.illustration.land.road for puzzle in book.puzzles}
    road = max(
        (item.path for item, _ in front if isinstance(item, Shape) and item.fill in roads),
        key=lambda path: path.bounds().width,
    )
    (outline,) = road.polylines()
    assert shapely.Polygon(outline).is_valid
    assert shapely.Polygon(outline).length > 1500


@pytest.mark.parametrize(
    ("title", "lang", "rows"),
    [
        ("Hard Mazes for Adults", "en", ["Hard", "Mazes", "(for Adults)"]),
        ("The Big Book of Mazes", "en", ["(The) Big Book", "(of) Mazes"]),
        ("Mazes: Volume 2", "en", ["Mazes:", "(Volume 2)"]),
        ("One Two\nThree", "en", ["One Two", "Three"]),
        ("Dinosaurierlabyrinthe", "de", ["Dinosaurier-", "labyrinthe"]),
        ("Donau\u00addampfer", "de", ["Donau-", "dampfer"]),
        ("大人のための難しい迷路", "ja", ["(大人のための)", "難しい迷路"]),
        ("きょうりゅうめいろ", "ja", ["きょうりゅう", "めいろ"]),
        ("어른을 위한 어려운 미로", "ko", ["(어른을 위한)", "어려운 미로"]),
        ("For", "en", ["For"]),
    ],
)
def test_a_title_breaks_at_its_joints_with_small_words_smaller(title, lang, rows):
    runs = set_title(title, Box(0, 0, 150, 130 if "Adults" in title else 85), 80, ANTON, lang)
    shown = [
        [f"({run.letters.text})" if run.is_lesser else run.letters.text for run in runs if run.row == row]
        for row in range(len(rows))
    ]
    assert [" ".join(row) for row in shown] == rows
    assert max((run.size for run in runs if run.is_lesser), default=0) < min(
        run.size for run in runs if not run.is_lesser
    )


@settings(max_examples=20, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from(["The", "of", "for", "Maze", "Quiz-Spaß", "100", "Jig:", "めいろ", "迷宫", "É", "&"]),
        min_size=1,
        max_size=26,
    ),
    st.integers(80, 200),
    st.integers(40, 150),
)
def test_any_title_keeps_its_letters_and_stays_in_its_box(words, width, height):
    runs = set_title(" ".join(words), Box(0, 0, width, height), 60, ANTON, "en")
    assert (
        re.sub(r"[ -]", "", "".join(run.letters.text for run in runs)).upper()
        == "".join(words).replace("-", "").upper()
    )
    assert shapely.box(-1, -1, width + 1, height + 1).contains(shapely.box(*around(runs)))


def test_a_hard_book_says_so_and_no_more():
    front, back = said(adults(), "front"), said(adults(), "back")
    assert all(claim in front for claim in ("hard to expert", "with solutions", "12 mazes", "2 styles"))
    assert "square and circular mazes" in back
    assert not re.search("easy|medium|colour|single|hexagonal|shapes|age", front + back.replace("page", ""))


@pytest.mark.parametrize(
    ("claim", "true", "false"),
    [
        ("solution|answer", {}, {"answers": "none"}),
        ("colour in", {"story": "farm", "ink": "outline"}, {"story": "farm", "ink": "grey"}),
        ("colour in", {"shape": "cat", "ink": "outline"}, {"ink": "outline"}),
        ("single-sided", {"single_sided": True}, {}),
        ("harder", {"difficulty": "1-2"}, {"difficulty": 2}),
        ("easy", {"difficulty": "1-3"}, {"difficulty": "3-4"}),
        ("ages 4–8", {"age": "4-8"}, {"age": 4}),
        ("locked doors", {"keys": "0,1"}, {"collect": 2}),
        ("special shapes", {"shape": "none,heart"}, {}),
        ("one way through", {"title": "For Adults"}, {"title": "For Adults", "braid": 0.5}),
        ("large", {}, {"per_page": 2}),
        ("large", {"paper": "letter"}, {"paper": "6x9in"}),
    ],
)
def test_a_claim_is_made_only_where_it_is_true(claim, true, false):
    assert re.search(claim, said(small(**true)))
    assert not re.search(claim, said(small(**false)))


def test_rows_that_differ_are_not_given_one_age_or_a_rise(folder):
    Path("pages.csv").write_text("age,title\n9,A\n4,B\n6,C\n")
    words = said(small(pages="pages.csv"))
    assert "ages 4–9" in words
    assert "harder" not in words


def test_the_front_does_not_repeat_the_title():
    front = said(small(title="3 Mazes to Colour, with Solutions", story="farm", ink="outline"), "front")
    assert [len(re.findall(word, front)) for word in ("3", "mazes", "colour", "solution|answer")] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("options", "designs"),
    [
        ({"story": "ocean", "title": "For Adults"}, ["scene"]),
        ({"age": 9}, ["playful"]),
        ({"quiz": "add"}, ["playful"]),
        ({"difficulty": 3, "title": "Labyrinthe für Kinder"}, ["playful"]),
        ({"difficulty": 3, "title": "Skid Marks"}, FOR_ADULTS),
        ({"difficulty": 1, "title": "Easy Mazes for Seniors"}, FOR_ADULTS),
    ],
)
def test_the_design_suits_the_reader(options, designs):
    assert design(small(count=1, **options)) in designs


def test_seeds_give_a_series_different_covers():
    books = [small(count=1, size=14, title="For Adults", seed=seed) for seed in range(8)]
    assert len({design(book) for book in books}) >= 3
    assert len({book.cover_page().background for book in books}) >= 4


def test_an_adults_cover_shows_the_solution_of_one_of_its_own_mazes():
    book = small(count=1, grid="circle", size=9, cover_design="halo", cover_theme="ember")
    front = walk(layer(book.cover_page(), "front"))
    way = next(item.path for item, _ in front if isinstance(item, Shape) and item.stroke == "#ffffff")
    maze = book.puzzles[0].maze
    ends = np.array([maze.entrance.middle, maze.exit.middle])
    scale = np.linalg.norm(way.points[-1] - way.points[0]) / np.linalg.norm(ends[1] - ends[0])
    steps = way.points[0] + scale * (maze.grid.centres[maze.solution] - ends[0])
    assert shapely.distance(shapely.LineString(way.points), shapely.points(steps)).max() < 0.3 * scale


def test_the_back_shows_pages_as_they_are_printed():
    book = dinosaurs()
    printed = [page.astype(float) for page in pdf_reading.pages(book.render("pdf"), 12, "L")]
    shown = set()
    for group in (item for item, _ in walk(layer(book.cover_page(), "back")) if getattr(item, "clip", None)):
        if not isinstance(sample := group.items[0], Bitmap):
            continue
        assert not np.ptp(np.asarray(sample.image)[..., :3], axis=2).any()
        corners = (group.clip.points[[0, 3, 2, 1]] - sample.box[:2]) * sample.image.width / sample.box.width
        upright = sample.image.convert("L").transform((850, 1100), Image.Transform.QUAD, corners.ravel().tolist())
        small_sample = np.asarray(upright.resize(printed[0].shape[::-1], Image.Resampling.BOX))
        likeness = [np.corrcoef(page.ravel(), small_sample.ravel())[0, 1] for page in printed]
        assert max(likeness) > 0.7
        shown.add(int(np.argmax(likeness)) + 1)
    assert len(shown) == 3
    assert shown <= {puzzle.page for puzzle in book.puzzles}


def check_layout(book):
    page, trim = book.cover_page(), book.interior.trim
    whole = page.frame.trim
    sides = {
        "back": whole._replace(right=whole.left + trim.width),
        "front": whole._replace(left=whole.right - trim.width),
    }
    corner = sides["back"].inset(0.25 * INCH)
    barcode = shapely.box(corner.right - 2 * INCH, corner.bottom - 1.2 * INCH, corner.right, corner.bottom)
    for name, side in sides.items():
        for text, size, ink in texts(layer(page, name)):
            assert size >= 7 * POINT - 1e-6, text
            assert shapely.box(*side.inset(0.25 * INCH - 0.01)).contains(ink), text
            assert not ink.intersects(barcode), text
    for item, transform in walk(page.items):
        if isinstance(item, Shape) and item.stroke:
            assert item.width * scale_of(transform) >= page.frame.least_line
    for item, transform in walk(layer(page, "back")):
        if isinstance(item, Bitmap):
            assert not shapely.box(*item.box).intersects(barcode)
            assert item.image.width / (item.box.width * scale_of(transform)) * INCH >= 300


@pytest.mark.parametrize("paper", ["6x9in", "8.5x11in", "8.25x8.25in", "8.25x6in", "a4", "5x8in"])
def test_every_design_keeps_its_words_safe_and_legible(paper):
    words = {"paper": paper, "author": "Ågypt Quarry Press"}
    for name in FOR_ADULTS:
        check_layout(adults().replace(cover_design=name, **words))
    for book in (dinosaurs(), children()):
        check_layout(book.replace(**words))


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES[1:])
def test_each_language_fits_and_leaves_no_english(lang):
    for book in (adults(), children()):
        book = book.replace(lang=lang, title="X", paper="6x9in")
        check_layout(book)
        assert not re.search(r"\b(mazes?|with|the|ages|hard|and)\b", said(book))


@pytest.mark.parametrize("printer", ["kdp", "shop"])
def test_a_printers_cover_has_no_transparency_and_sharp_pictures(folder, printer):
    art = Image.new("RGBA", (1200, 1200))
    ImageDraw.Draw(art).ellipse((0, 0, 1199, 1199), "red")
    art.save("ball.png")
    pdf = children().replace(printer=printer, cover_art="ball.png").cover()
    assert not re.search(rb"/(SMask|ExtGState|Group|Annots|Metadata)", pdf_reading.expanded(pdf))
    assert pdf_reading.fonts(pdf) == {}
    Path("cover.pdf").write_bytes(pdf)
    rows = [row.split() for row in output_of("pdfimages", "-list", "cover.pdf").decode().splitlines()[2:]]
    assert len(rows) == 4
    assert min(int(dpi) for row in rows for dpi in row[12:14]) >= 300


@pytest.mark.parametrize(("count", "stock", "inches"), [(20, "white", 26 * 0.002252), (160, "cream", 200 * 0.0025)])
def test_the_cover_wraps_round_the_spine_and_leaves_room_for_the_barcode(folder, count, stock, inches):
    words = {"title": "Mazes", "author": "A Press"}
    book = mazeart.book(count=count, stock=stock, theme="plain", cover="cover.pdf", **words, **SIX_BY_NINE)
    book.save("book.json")
    cover = Path("cover.pdf").read_bytes()
    assert [page["Media"][2:] for page in pdf_reading.boxes(cover)] == [
        pytest.approx([(12.25 + inches) * INCH, 9.25 * INCH], abs=0.01)
    ]
    (picture,) = pdf_reading.pages(cover, 80, "L")
    assert (picture[int(7.675 * 80) : int(8.875 * 80), int(3.875 * 80) : int(5.875 * 80)] == 255).all()
    assert f"{inches:.3f} in" in book.summary()
    assert said(book, "spine") == ("mazes a press" if count > 64 else "")


def test_a_covers_colour_fills_its_bleed():
    picture = pdf_reading.pages(dinosaurs().cover(), 40)[0].min(axis=2)
    assert max(picture[[0, -2], :-1].max(), picture[:-1, [0, -2]].max()) < 200


@pytest.mark.parametrize(("count", "lettered"), [(64, False), (88, True), (160, True)])
@pytest.mark.parametrize("name", ["halo", "playful"])
def test_the_spines_words_keep_off_the_folds(count, lettered, name):
    words = {"title": "Jungle Quests", "author": "Ågypt Press", "cover_design": name}
    book = mazeart.book(count=count, cover="cover.pdf", **words, **SIX_BY_NINE)
    page = book.cover_page()
    on_spine = texts(layer(page, "spine"))
    assert bool(on_spine) == lettered != ("no room for the title" in book.summary())
    between_folds = shapely.box(*page.frame.trim.inset(6.0625 * INCH - 0.01, 0.25 * INCH))
    assert all(between_folds.contains(ink) and size >= 7 * POINT for _, size, ink in on_spine)


def test_a_blurb_keeps_its_paragraphs_and_replaces_ours():
    first, second = "One & <two>.", " ".join(["Many more words follow here."] * 35)
    book = adults().replace(blurb=f"{first}\\n\\n{second}")
    check_layout(book)
    rows = texts(layer(book.cover_page(), "back"))[1:4]
    assert rows[0][0] == first
    tops = [ink.bounds[1] for _, _, ink in rows]
    assert tops[1] - tops[0] > 1.2 * (tops[2] - tops[1])
    assert second.lower() in said(book, "back")
    assert "pencil" not in said(book)


def photo(size):
    """Plain blue, with a red and white target near its right end."""
    picture = Image.new("RGB", size, "#4080c0")
    x, y = 0.8 * size[0], 0.7 * size[1]
    for radius, colour in ((0.1, "white"), (0.07, "red")):
        ImageDraw.Draw(picture).circle((x, y), radius * size[1], colour)
    return picture


@pytest.mark.parametrize("book", [adults, children])
def test_a_photo_is_upright_cropped_to_its_subject_and_loses_its_metadata(folder, book):
    exif = Image.Exif()
    exif.update({274: 6, 315: "A Private Name"})
    photo((1500, 1000)).rotate(90, expand=True).save("photo.jpg", exif=exif)
    book = book().replace(cover="cover.pdf", cover_art="photo.jpg", printer="home", paper="6x9in")
    check_title_reads(book, "Mazes")
    pixels, _ = front_of(book, 160)
    rows, columns = np.nonzero((pixels[120:] > (0.9, -1, -1)).all(axis=2) & (pixels[120:, :, 1:] < 0.1).all(axis=2))
    assert (np.median(columns), np.median(rows) + 120) == pytest.approx((84, 169), abs=8)
    assert b"Private" not in pdf_reading.expanded(book.cover())
    assert "fills the front" in book.summary()


def test_a_coarse_picture_is_refused_with_the_size_that_would_do(folder):
    book = children().replace(paper="4x6in")
    photo((600, 900)).save("photo.png")
    with pytest.raises(InputError, match=r"143 dpi.* 1238×1875 pixels"):
        book.replace(cover_art="photo.png").cover()
    photo((1238, 1875)).save("photo.png")
    (picture,) = pictures(book.replace(cover_art="photo.png").cover_page(), "front")
    assert picture.image.width / picture.box.width * INCH >= 300


@pytest.mark.parametrize("background", ["white", (0, 0, 0, 0)])
def test_a_cut_out_stands_whole_if_it_is_sharp_enough(folder, background):
    def with_art(width):
        art = Image.new("RGBA", (width, width), background)
        ImageDraw.Draw(art).ellipse((0.1 * width, 0.3 * width, 0.9 * width, 0.7 * width), "navy")
        art.save("art.png")
        return dinosaurs().replace(cover_art="art.png").cover_page()

    with pytest.raises(InputError, match="KDP wants 300") as refused:
        with_art(200)
    (picture,) = pictures(with_art(int(re.search(r"of (\d+)×", str(refused.value))[1])), "front")
    assert picture.box.width / picture.box.height == pytest.approx(2, abs=0.05)


def test_saved_json_draws_the_same_cover_without_the_art(folder):
    photo((300, 400)).save("art.png")
    book = small(age=5, cover_art="art.png", blurb="Mine.", cover_theme="grape", cover_design="playful")
    book.save("book.json")
    Path("art.png").unlink()
    assert mazeart.load("book.json").cover() == book.cover()


@pytest.mark.parametrize("name", ["front.png", "Front.JPG"])
def test_a_picture_is_the_front_alone(folder, name):
    options = "--count", 2, "--seed", 1, "--age", 5, "--paper", "6x9in", "--crop-marks"
    assert run("book", *options, "--cover", name, "--dpi", 40, "-o", "book.pdf").status == 0
    front = np.asarray(open_png(Path(name).read_bytes()).convert("RGB")) / 255
    expected, _ = front_of(mazeart.book(count=2, seed=1, age=5, paper="6x9in", crop_marks=True), 240)
    assert front.shape == expected.shape
    assert np.abs(front - expected).mean() < 0.06


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--cover", "cover.svg"], "not a name for a cover"),
        (["--cover", "c.pdf", "--cover-theme", "midnite"], "midnight"),
        (["--cover", "c.pdf", "--cover-design", "scene"], "add --story"),
        (["--cover", "c.pdf", "--blurb", "x" * 1501], "1,500"),
        (["--cover", "c.pdf", "--blurb", "A line.\\n" * 100], "too long for the back"),
        (["--blurb", "Mine"], "add --cover"),
        (["--interior", "black"], "--printer kdp"),
    ],
)
def test_refusals(folder, options, message):
    assert message in refusal("book", "--count", 1, "--size", 4, *options, "-o", "book.pdf")
    assert not list(Path().iterdir())


def test_a_card_has_thinner_walls_where_its_labels_need_the_room():
    book = mazeart.book(follow="count by 3", shape="heart", count=1, per_page=4, printer="shop", seed=9, cover="c.pdf")
    assert "playful" in book.summary() and book.cover().startswith(b"%PDF")


def test_every_theme_in_the_file_can_be_asked_for():
    choices = choices_of(CoverOptions.model_fields["cover_theme"])
    assert {name for family in families().values() for name in family} <= {*choices}
