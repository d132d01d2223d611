import io
import zipfile
from itertools import pairwise
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import mazeart
from mazeart.boards.game.track import Effect
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError

ROWS = [
    ["マス", "内容", "効果"],
    [3, "はやおきした！", 2],
    [6, "①すきな色を言おう、3つ", ""],
    [9, "わすれもの", -3],
    [15, "おひるね", "１回休み"],
    [18, "2マスもどる", ""],
]


def text_table(rows, separator=",", end="\n", pad=""):
    return "".join(separator.join(f"{pad}{cell}{pad}" for cell in row) + end for row in rows)


def packed(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*sheets, extra=""):
    def cell(place, value):
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        if value.startswith("#"):
            return f'<c r="{place}" t="e"><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else f'<c r="{place}"/>'

    schemas = "http://schemas.openxmlformats.org"
    kind = f"{schemas}/officeDocument/2006/relationships"
    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/s{n}.xml"/>' for n in numbers)
    root = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for number, rows in zip(numbers, sheets, strict=True):
        body = "".join(
            f'<row r="{y}">' + "".join(cell(f"{'ABCDEF'[x]}{y}", value) for x, value in enumerate(row)) + "</row>"
            for y, row in enumerate(rows, 1)
        )
        parts[f"xl/worksheets/s{number}.xml"] = f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"
    return packed(parts)


def ods(rows, extra=""):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        filled = f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return filled if value else "<table:table-cell/>"

    # LibreOffice pads a styled sheet to its last row and column.
    rest = '<table:table-cell table:number-columns-repeated="16381"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1000000">{rest}</table:table-row>{extra}'
    content = f'<office:spreadsheet><table:table table:name="S">{body}</table:table></office:spreadsheet>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def board(data, name="events.csv", **options):
    return mazeart.board(events=Asset(name, data.encode() if isinstance(data, str) else data), **{"seed": 1} | options)


def filled(track):
    return {square.label: square for square in track.squares[1:] if square.next and (square.text or square.effect)}


TITLED = [["ぼくらの すごろく", "", ""], ["", "", ""], *ROWS[:3], ["", "", ""], *ROWS[3:], [25, "", ""]]
FORMS = {
    "bom.csv": text_table(ROWS, end="\r\n").encode("utf-8-sig"),
    "cp932.csv": text_table(ROWS, end="\r\n").encode("cp932"),
    "unicode.txt": text_table(ROWS, "\t", "\r\n").encode("utf-16"),
    "mac.tsv": text_table(ROWS, "\t", "\r"),
    "semicolons.csv": "sep=;\n" + text_table(TITLED, ";"),
    "spaced.csv": text_table(ROWS, pad=" "),
    "quoted.csv": text_table(ROWS, " , ", pad='"'),
    "turned.csv": text_table([row[::-1] for row in ROWS]),
    "indexed.csv": text_table([[index - 1 if index else "", *row] for index, row in enumerate(ROWS)]),
    "sheet.xlsx": xlsx([["Read me"]], [["", *row] for row in TITLED]),
    "sheet.ods": ods(TITLED),
}


def test_a_clean_file():
    made = board(text_table(ROWS))
    squares = filled(made.track)
    assert (made.track.goal, made.language()) == (20, "ja")
    assert {label: (square.effect, square.caption) for label, square in squares.items()} == {
        "3": (Effect("forward", 5), "2マスすすむ"),
        "6": (None, ""),
        "9": (Effect("back", 6), "3マスもどる"),
        "15": (Effect("skip", turns=1), "1回やすみ"),
        "18": (Effect("back", 16), ""),
    }
    assert squares["6"].text == "①すきな色を言おう、3つ"


@pytest.mark.parametrize("name", FORMS)
def test_every_way_of_saving_gives_the_same_board(name):
    assert board(FORMS[name], name).track == board(text_table(ROWS)).track


def test_a_european_file():
    data = 'Fête;;\n;;\nSquare;Text ;EFFECT\n4;"L’âne; <b>Noël</b>, & ""Pâques""";Skip 1\n'.encode("cp1252")
    assert filled(board(data).track)["4"].text == 'L’âne; <b>Noël</b>, & "Pâques"'


def test_pasted_no_break_spaces_do_not_glue_words_together():
    assert filled(board("square,text\n4,Pour\xa0tous\xa0!\n").track)["4"].text == "Pour tous\xa0!"


def test_an_encoding_can_be_named():
    assert (
        filled(board("square,text\n4,Привет\n".encode("cp1251"), encoding="windows-1251").track)["4"].text == "Привет"
    )
    assert board(FORMS["cp932.csv"], encoding="Shift_JIS").track == board(text_table(ROWS)).track


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("3,Hi,fly", r"row 3, cell C3: 'fly' is not an effect"),
        ("three,Hi,", r"row 3, cell A3: 'three' is not a square"),
        ("2,Hi,", r"row 3, cell A3: square 2 has an event in row 2"),
        ("31,Hi,", r"row 3, cell A3: square 31 lies past the goal"),
        ("A1,Hi,", r"row 3, cell A3: no fork has a square A1"),
        ("5,Hi,goto 99", r"row 3, cell C3: square 99 lies past the goal"),
        ("5,Hi,goto 5", r"row 3, cell C3: square 5 sends players to itself"),
        ("5,Hi,skip 0", r"row 3, cell C3: a skip of 0 turns"),
        ("5,Hi,+0", r"row 3, cell C3: a move of 0"),
        ("30,Hi,-2", r"row 3, cell C3: the goal cannot have an effect"),
        ("start,Hi,+2", r"row 3, cell C3: the start cannot have an effect"),
        ("5,Go back 2,+2", r"row 3, cell C3: the text 'Go back 2' contradicts the effect"),
        ("5,3マスすすむ,2マスすすむ", r"row 3, cell C3: the text .* contradicts"),
        ("5,Go to 99,", r"row 3, cell B3: square 99 lies past"),
        ("5,Hi,,yak", r"row 3, cell D3: 'yak' is not a picture"),
        ("5,Hi,,cat.png", r"row 3, cell D3: 'cat.png' is not among"),
        ("5,\U0010fffd,", r"row 3, cell B3: No font has"),
        ("5," + "a" * 501, r"row 3, cell B3: .*the limit is 500"),
        ("5,Hi,,,stray", r"row 3, cell E3: 'stray' is in a column with no heading"),
        ('5,"Open\n6,Hi', r"row 3: a cell that opens with"),
    ],
)
def test_an_error_names_the_row_and_the_cell(rows, complaint):
    with pytest.raises(InputError, match=rf"^events\.csv, {complaint}"):
        board(f"square,text,effect,icon\n2,Fine,,\n{rows}\n", squares=30)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ("", "no row of headings"),
        ("3,Hi,+2\n", "no row of headings"),
        ("square,text\n", "no events"),
        ("square,text,efect\n3,Hi,+2\n", r"cell C1: 'efect' is not .*to effect"),
        ("square,Vraag\n3,Hoe gaat het\n", r"cell B1: 'Vraag' is not .*to text"),
        ("square,text,move\n3,Hi,2\n", r"cell C1: 'move' is not"),
        ("square,text,text\n3,a,b\n", "a second text column"),
        ("square,text\n999999,Hi\n", "the limit is 2,000"),
        ("text\n" + "Hi\n" * 2001, "the limit is 2,000"),
        (b"\xd0\xcf\x11\xe0old", r"old \.xls"),
        (xlsx(ROWS)[:300], "cut off"),
        (xlsx([ROWS[0], [3, "Hi", "#NAME?"]]), "cell C2: the spreadsheet took this for a formula"),
        (xlsx(ROWS, extra='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "stray cells"),
        (
            ods(
                ROWS,
                '<table:table-row><table:table-cell office:value-type="float" office:value="1"/></table:table-row>',
            ),
            "stray cells",
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "sheet",
)
def test_a_file_that_cannot_be_read_is_refused(data, complaint):
    with pytest.raises(InputError, match=complaint):
        board(data)


def test_other_columns_are_left_alone_and_named():
    assert "Not read from events.csv: 'Answer'" in board("square,text,Answer\n3,Two and two?,four\n").summary()


def test_words_and_effect_may_say_the_same():
    squares = filled(board("square,text,effect\n5,Go back 2,-2\n7,Back to 4,-3\n9,Stop! A nap,skip 1\n").track)
    assert [square.caption for square in squares.values()] == ["", "", "Miss a turn"]


def test_the_length_suits_the_file():
    assert board("square,effect\n80,goto 100\n98,goto 78\n").track.goal == 100
    assert board("square,effect\n3,goto 20\n").track.goal == 25
    assert board("square,text,effect\n3,,goto 20\n20,Goal,\n").track.goal == 20
    assert board("square,effect\n3,goto 20\n", layout="grid").track.goal == 20
    assert board("square,text\n26,Hi\n").track.goal == 30
    assert board("square,text\n0,Home\n5,Hi\n33,Goal!\n").track.goal == 33
    assert board("text\n" + "Hi\n" * 20).track.goal == 50


def test_rows_without_a_square_are_spread_in_order():
    text = "square,text\n10,Fixed\n" + "".join(f",Task {number}\n" for number in range(8))
    for seed in range(10):
        squares = filled(board(text, seed=seed, squares=30).track)
        assert squares.pop("10").text == "Fixed"
        assert [square.text for square in squares.values()] == [f"Task {number}" for number in range(8)]
        places = sorted([10, *map(int, squares)])
        assert all(2 <= b - a <= 6 for a, b in pairwise(places))


def test_placed_moves_are_not_cut_short():
    for seed in range(10):
        squares = filled(board("effect\n-5\nstop\nagain\nskip 1\n+6\n", seed=seed).track)
        assert {"Back 5", "Forward 6"} <= {square.caption for square in squares.values()}


def test_rows_fill_a_short_road_and_no_more():
    assert len(filled(board("text\n" + "Hi\n" * 9, squares=10).track)) == 9
    with pytest.raises(InputError, match=r"row 11: .*squares=11"):
        board("text\n" + "Hi\n" * 10, squares=10)


def test_fill_deals_around_the_file():
    own, dealt = (filled(board(text_table(ROWS), squares=50, fill=fill).track) for fill in (False, True))
    assert own.items() < dealt.items()
    assert 0.25 <= len(dealt) / 50 <= 0.4


def test_pictures_lie_beside_the_file_and_travel_in_the_json(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "cat.png")
    (tmp_path / "events.csv").write_text("square,icon\n3,cat.png\n5,cat.png\n7,🐈\n", "utf-8")
    made = mazeart.board(events=tmp_path / "events.csv", seed=1)
    made.save(tmp_path / "saved.json")
    (tmp_path / "cat.png").write_bytes(b"broken")
    assert mazeart.load(tmp_path / "saved.json").render("svg") == made.render("svg")
    with pytest.raises(InputError, match=r"row 2, cell B2: cat\.png is cut off"):
        mazeart.board(events=tmp_path / "events.csv")


CELLS = [
    "square",
    "text",
    "effect",
    "icon",
    "3",
    "0",
    "A1",
    "+2",
    "start",
    "goal",
    "Hi",
    '"',
    "🐈",
    "",
    " ",
    "\0",
    "2.0",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=5), st.sampled_from(",;\t"), st.booleans())
def test_any_table_is_a_board_or_a_refusal(rows, separator, headed):
    try:
        assert board(text_table([CELLS[:4]] * headed + rows, separator)).analysis.mean_turns > 0
    except InputError as error:
        assert "\n" not in str(error)


def test_the_summary_lists_what_was_read_from_words_and_what_was_not():
    rows = "4,If you can whistle go forward 3,\n6,Sing,\n9,勝ったら2マス進む,\n11,Go back 2,\n13,Spin again,\n"
    summary = board(f"square,text,effect\n{rows}15,2マスもどる,\n16,Go back 1,-1\n17,Win? Roll again,none\n").summary()
    assert "Read from the words: squares 11 and 15 (Back 2) and square 13 (Roll again)." in summary
    assert "Not read as a move: the words of squares 4 and 9;" in summary


@pytest.mark.parametrize("off", ["none", "None", "なし", "no effect"])
def test_none_switches_off_the_effect_of_the_words(off):
    made = board(f"square,text,effect\n5,Go back 2,{off}\n7,Go back 2 and miss a turn,{off}\n9,Go back 2,-\n")
    assert [square.effect for square in filled(made.track).values()] == [None, None, Effect("back", 7)]


@pytest.mark.parametrize(
    ("rows", "lang"),
    [
        ("text\nSay ありがとう\nSing\nDance\nClap\n", "en"),
        ("text\nうたう\nおどる\nWhat is your name\n", "ja"),
        ("text,effect\nSing,1回休み\nDance,\nClap,\nHop,\n", "ja"),
        ("マス,効果\n3,+2\n", "ja"),
        ("question,answer\n2 + 2?,4\n", "en"),
    ],
)
def test_the_board_takes_the_language_of_most_of_the_file(rows, lang):
    assert mazeart.board(events=Asset("e.csv", rows.encode())).language() == lang


def test_a_formula_gives_its_result_and_one_without_is_refused():
    def with_formula(result):
        row = f'<row r="2"><c r="A2"><v>4</v></c><c r="B2"><f>+3</f>{result}</c></row>'
        return board(xlsx([["square", "effect"]], extra=row), "events.xlsx")

    assert with_formula("<v>3</v>").track.squares[4].effect == Effect("forward", 7)
    with pytest.raises(InputError, match="cell B2: this formula was saved without its result"):
        with_formula("<v />")
