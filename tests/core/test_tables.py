import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeart.core.headings import bare_heading
from mazeart.core.sheet_scan import SheetScan


def scanned(*parts):
    scan = SheetScan()
    for xml in parts:
        scan.add(xml.encode())
    return scan


@pytest.mark.parametrize(
    ("typed", "bare"),
    [
        (" Größe (mm) ", "grosse"),
        ("ＴＩＴＬＥ：", "title"),
        ("maze.start_icon", "mazestarticon"),
        ("ﾃﾞｰﾀ", "データ"),
        ("칸 번호", "칸번호"),
        (" ＃", "#"),
    ],
)
def test_a_heading_is_bare_of_all_but_its_letters(typed, bare):
    assert bare_heading(typed) == bare


@given(st.lists(st.tuples(st.integers(1, 900), st.lists(st.tuples(st.integers(1, 40), st.booleans()), max_size=4))))
def test_a_scan_reaches_as_far_as_the_filled_cells_in_runs_of_equal_ones(runs):
    xml, row, filled = "", 0, [(0, 0)]
    for rows, cells in runs:
        xml, row, column = xml + f'<table:table-row table:number-rows-repeated="{rows}">', row + rows, 0
        for columns, is_filled in cells:
            kind, column = 'office:value-type="float"' * is_filled, column + columns
            xml += f'<table:table-cell table:number-columns-repeated="{columns}" {kind}/>'
            filled += [(row, column)] * is_filled
        xml += "</table:table-row>"
    rows, columns = map(max, zip(*filled, strict=True))
    scan = scanned(f"<body>{f'<table:table>{xml}</table:table>' * 2}</body>")
    assert (scan.last_row, scan.cells) == (rows, 2 * rows * columns)


def test_a_text_that_is_held_once_counts_for_each_cell_that_has_it():
    sheet = "<row>" + '<c t="s"><v>1</v></c>' * 3 + "<c><v>0</v></c></row>"
    strings = "<sst><si><t>unused</t></si><si><r><t>ab</t></r><r><t>c&amp;</t></r></si></sst>"
    assert scanned(sheet, "<c:chart><c:v>Sales</c:v></c:chart>", strings).characters == 3 * len("abc&")
    cell = '<table:table-cell table:number-columns-repeated="2">a<text:s text:c="9"/></table:table-cell>'
    assert scanned(f'<table:table-row table:number-rows-repeated="7">{cell}</table:table-row>').characters == 140
