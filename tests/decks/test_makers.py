"""Files for a print shop, The Game Crafter and Tabletop Simulator."""

import re

import numpy as np
import pytest
from pdf_reading import boxes

import mazeart

from support import open_png, refusal, run

ROWS = [{"title": "A", "count": 3}, {"title": "B"}]


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ({"card": "poker"}, (825, 1125)),
        ({"card": "bridge"}, (750, 1125)),
        ({"card": "1.75x2.5in"}, (600, 825)),
        ({"card": "tarot"}, (900, 1500)),
        ({"card": "square"}, (1125, 1125)),
        ({"card": "token", "title": "T"}, (375, 375)),
        ({"card": "token", "title": "T", "token_size": "19mm"}, (300, 300)),
        ({"card": "token", "title": "T", "token_size": "0.5in"}, (225, 225)),
    ],
)
def test_the_game_crafter_gets_exact_pixels_with_bleed_and_copies_in_the_name(options, pixels):
    files = mazeart.deck(cards=ROWS, printer="gamecrafter", **options).files("d.png")
    assert list(files) == ["d-001[face,3].png", "d-002[face,1].png", "d-back.png"]
    for picture in map(open_png, files.values()):
        assert (picture.size, picture.mode) == (pixels, "RGB")
        assert picture.getpixel((0, 0)) != (255, 255, 255)


def test_backs_that_differ_are_paired_by_name_and_old_files_go(folder):
    (folder / "c.csv").write_text("text,answer,count\nOne?,1,2\nTwo?,2,1\n")
    assert run("deck", "--cards", "c.csv", "--printer", "gamecrafter", "--card", "mini").status == 0
    (folder / "c.csv").write_text("text,answer,count\nOne?,1,5\nTwo?,2,1\n")
    assert run("deck", "--cards", "c.csv", "--printer", "gamecrafter", "--card", "mini").status == 0
    names = {path.name for path in folder.glob("*.png")}
    assert names == {"deck-001[face,5].png", "deck-001[back].png", "deck-002[face,1].png", "deck-002[back].png"}


def test_a_tabletop_sheet_holds_69_cards():
    summary = mazeart.deck(cards=[{"title": "A", "count": 69}], printer="tabletop").summary()
    assert re.findall(r"Width \d+, Height \d+, Number \d+", summary) == ["Width 10, Height 7, Number 69"]


@pytest.mark.parametrize(("count", "differ"), [(1, False), (4, True), (70, False)])
def test_tabletop_sheets_hold_each_card_where_the_numbers_say(count, differ):
    colours = [(3 * number, 40, 200) for number in range(count)]
    rows = [{"title": "A", "picture": "star", "colour": "#" + bytes(each).hex()} for each in colours]
    rows = [row | {"answer": "B"} for row in rows] if differ else rows
    deck = mazeart.deck(cards=rows, printer="tabletop", card="mini" if differ else "poker", theme="plain")
    files, found = deck.files("d.png"), {"face": [], "back": []}
    told = re.findall(
        r"in (\S+): Width (\d+), Height (\d+), Number (\d+), Unique Backs (\w+).* in (\S+)\.", deck.summary()
    )
    for suffix, *numbers, unique, back in told:
        columns, rows, number = map(int, numbers)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and number < columns * rows and (unique == "on") == differ
        assert f"d{back}.png" in files
        for side, ending in [("face", suffix), ("back", back)][: 1 + differ]:
            sheet = open_png(files[f"d{ending}.png"])
            assert max(sheet.size) <= 4096 and sheet.mode == "RGB"
            cells = [cell for row in np.vsplit(np.asarray(sheet), rows) for cell in np.hsplit(row, columns)]
            assert cells[0].shape[1] / cells[0].shape[0] == pytest.approx(deck.cards[0].box[2] / deck.cards[0].box[3])
            for cell in cells[:number]:
                pixels = cell[::3, ::3].reshape(-1, 3)
                found[side].append(np.bincount(pixels[(pixels[:, 1:] == (40, 200)).all(axis=1), 0]).argmax())
    assert found["face"] == [red for red, *_ in colours] and found["back"] == found["face"] * differ
    assert len(files) == (2 * len(told) if differ else len(told) + 1)


def test_a_shop_gets_a_page_for_each_side_with_trim_and_bleed():
    deck = mazeart.deck(cards=ROWS, printer="shop", card="63x88", crop_marks=True)
    pages = boxes(deck.render("pdf"))
    assert [(card.page, card.back_page) for card in deck.cards] == [(1, 2), (3, 4), (5, 6), (7, 8)] and len(pages) == 8
    for name, sides in (("Trim", (63, 88)), ("Bleed", (69, 94))):
        assert np.subtract(pages[1][name][2:], pages[1][name][:2]) == pytest.approx(sides, abs=0.02)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--printer gamecrafter -o d.pdf", "write png or jpg"),
        ("--printer gamecrafter --card 60x90", "no cards of this size"),
        ("--printer gamecrafter --card token --token-size 3cm", "0.5in, 0.75in or 1in"),
        ("--printer tabletop --dpi 100", "drop --dpi"),
        ("--printer shop --paper a4", "--paper lays cards out"),
        ("--printer shop --backs fold", "--backs lays cards out"),
        ("--printer kdp", "gamecrafter"),
        ("--crop-marks", "their own bleed and cut marks"),
        ("--token-size 2cm", "--card token"),
        ("--card token --token-size 2mm", "from 12 to 300 mm"),
        ("--card 2.5x3.5", "Inches need their unit"),
        ("--card pocker", "poker"),
        ("--card 250x290", "does not fit on a4"),
        ("--card 150x200 --backs fold", "--backs duplex"),
        ("--backs none --title T", "printed on the backs"),
        ("--story farm/nope", "no episode 'nope'"),
    ],
)
def test_what_cannot_be_made_is_refused(folder, words, message):
    (folder / "c.csv").write_text("title\nA\n")
    assert message in refusal("deck", "--cards", "c.csv", *words.split())
    assert [path.name for path in folder.iterdir()] == ["c.csv"]
