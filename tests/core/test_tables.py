import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeart.core.headings import bare_heading
from mazeart.core.sheet_scan import scan_sheets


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
    scan = scan_sheets(f"<table:table>{xml}</table:table>".encode())
    assert (scan.rows, scan.columns) == tuple(map(max, zip(*filled, strict=True)))
