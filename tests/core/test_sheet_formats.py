import io
import subprocess
import sys
import zipfile
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart.boards.events.table import read_events
from mazeart.books.class_lists.reading import read_names
from mazeart.books.rows.reading import read_table
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.number_formats import formatted
from mazeart.core.tables import as_number, readings, tidy_words
from mazeart.decks.cells import read_count
from mazeart.mazes.puzzles.quiz.table import typed_rows

DAY = 46400  # 13 January 2027


def packed(name, parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for part, text in parts.items():
            archive.writestr(part, text)
    return Asset(name, data.getvalue())


def xlsx(*sheets):
    """A cell is a value, or a value and its format: a code, or the number of a built-in one."""
    formats = [0]

    def cell(value):
        value, code = value if isinstance(value, tuple) else (value, 0)
        formats.append(code)
        if isinstance(value, str):
            return f'<c s="{len(formats) - 1}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c s="{len(formats) - 1}"><v>{value}</v></c>'

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts, listed, links = {}, "", ""
    for at, rows in enumerate(sheets):
        # The parts are named in the opposite order to the sheets.
        part, body = f"worksheets/sheet{9 - at}.xml", "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        parts[f"xl/{part}"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
        listed += f'<sheet name="S{at}" sheetId="{at + 1}" r:id="r{at}"/>'
        links += f'<Relationship Id="r{at}" Type="{kind}/worksheet" Target="{part}"/>'
    own = {code: 164 + at for at, code in enumerate(formats) if isinstance(code, str)}
    codes = "".join(f'<numFmt numFmtId="{number}" formatCode={quoteattr(code)}/>' for code, number in own.items())
    styles = "".join(f'<xf numFmtId="{own.get(code, code)}"/>' for code in formats)
    named = '<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>'
    root = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts |= {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet><numFmts>{codes}</numFmts>{named}<cellXfs>{styles}</cellXfs></styleSheet>",
    }
    return packed("t.xlsx", parts)


def ods(cells, rows=1):
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'
    content = f'<office:spreadsheet><table:table table:name="S">{row}</table:table></office:spreadsheet>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed("t.ods", {"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_cell(kind, value, inside="", more=""):
    return f'<table:table-cell office:value-type="{kind}" office:value="{value}" {more}>{inside}</table:table-cell>'


def cells_of(asset):
    return [list(row.cells.values()) for reading in readings(asset) for row in reading.rows]


# The texts are those of LibreOffice's CSV, without its padding.
@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.75, 9, "75%"),
        (1, '"£"#,##0.00', "£1.00"),
        (-1.2, "#,##0.00\\ [$€-407]", "-1.20 €"),
        (1 / 18, 13, "1/18"),
        (2.5, "#\\ ??/??", "2 1/2"),
        (7, "000", "007"),
        (1000, 3, "1,000"),
        (1.005, 2, "1.01"),
        (1, "[$-10409]0.00", "1.00"),
        (7, '0" days"', "7 days"),
        (DAY, "d.m.yyyy", "13.1.2027"),
        (DAY, "[$-409]mmmm d, yyyy", "January 13, 2027"),
        (DAY, 'm"月"d"日"', "1月13日"),
        (0.5, "h AM/PM", "12 PM"),
        (-3, "0_);\\(0\\)", "(3)"),
        (0.5, "#\\ ?/8", "4/8"),
        (0.75, ".00", ".75"),
        (12345, 11, "1.23E+04"),
        (0.4375, 18, "10:30 AM"),
        (930 / 86400, 20, "0:15"),
        (930 / 86400, 21, "0:15:30"),
        (1.25, "[h]:mm", "30:00"),
        ("花", '@"さん"', "花さん"),
        # These have no format, or one that is not for them.
        (1 / 18, 0, "0.0555555555555556"),
        (123456789012, "General", "123456789012"),
        (0.75, 49, "0.75"),
        ("0.75", 9, "0.75"),
        ("1/2  x", 14, "1/2  x"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, code, shown):
    assert tidy_words(cell := cells_of(xlsx([[(value, code)]]))[0][0])
    assert cell == shown


@pytest.mark.parametrize("code", [14, 16, "d mmmm", "[$-407]d. mmmm", "[$-F800]dddd"])
def test_a_date_whose_look_depends_on_the_country_is_read_in_a_form_that_does_not(code):
    assert tidy_words(cells_of(xlsx([[(DAY, code)]]))[0][0]) == "2027-01-13"


@pytest.mark.parametrize("code", [5, "[DBNum1]0", "0/100", "0,", "0.0,,", "[>9]0;0.0", "000-0000", "0" * 256])
def test_a_format_that_cannot_be_rendered_is_refused_with_its_cell(code):
    cell = cells_of(xlsx([["a"], ["a"] * 27 + [(DAY, code)]]))[1][-1]
    with pytest.raises(InputError, match=r"Cell AB2 .*CSV"):
        tidy_words(cell)


def test_such_a_format_does_no_harm_in_a_column_that_is_not_used():
    names = xlsx([["Name", "Date of birth"], ["Emma", (DAY, 5)], ["Oliver", (DAY, 14)]])
    assert list(read_names(names, None)) == ["Emma", "Oliver"]
    quiz = xlsx([["question", "answer", "notes"], ["3/4", (0.75, 9), (DAY, 5)]])
    assert typed_rows(quiz, None)[0] == [{"question": "3/4", "answer": "75%"}]


def test_each_sheet_has_its_own_formats():
    assert cells_of(xlsx([[(0.5, 9), 0.5, (1, ";;;")]], [[0.5, (0.5, 2)]])) == [["50%", "0.5"], ["0.5", "0.50"]]


@pytest.mark.parametrize("code", [2, 3, 11, "0.000", "00000", "0_);\\(0\\)", '"£"0.00', 5])
def test_columns_of_numbers_are_read_whatever_their_format(code):
    assert read_count(cells_of(xlsx([[(1000, code)]]))[0][0]) == 1000
    typed = read_events(xlsx([["square", "effect"], [(12, code), (-3, code)]])).events[0]
    plain = read_events(xlsx([["square", "effect"], [12, -3]])).events[0]
    assert (typed.place, typed.action) == ("12", plain.action)
    row = read_table(xlsx([["title", "seed", "difficulty"], [(7, "000"), (12345, code), (3, code)]]), None).rows[0]
    assert row.cells == {"title": "007", "seed": "12345", "difficulty": "3"}


def test_words_that_a_format_adds_to_a_number_are_kept():
    assert as_number(cells_of(xlsx([[(3, '"back "0')]]))[0][0]) == "back 3"


def test_an_ods_cell_is_the_text_that_the_file_holds_without_its_comment():
    asides = "<office:annotation><text:p>Check</text:p></office:annotation><draw:rect><text:p>Box</text:p></draw:rect>"
    cells = ods_cell("percentage", 0.75, f"{asides}<text:p>75<text:s/>%</text:p>", 'table:number-columns-repeated="2"')
    cells += ods_cell("float", 1000, "<text:p>1.000</text:p>") + ods_cell("float", 0.5)
    rows = cells_of(ods(cells, rows=2))
    assert rows == [["75 %", "75 %", "1.000", "0.5"]] * 2
    assert read_count(rows[1][2]) == 1000
    with pytest.raises(InputError, match="Cell A1 "):
        tidy_words(cells_of(ods(ods_cell("percentage", 0.75)))[0][0])


CODES = st.lists(st.sampled_from([*'0#?.,%/ ;"@\\_-ymdhs[]', "E+0", "AM/PM", "[h]", "[$-409]", "[$€]"])).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.floats() | st.integers() | st.text(max_size=3) | st.datetimes() | st.times() | st.timedeltas(), CODES)
def test_any_format_gives_text_or_none(value, code):
    assert isinstance(formatted(value, code), str | None)


@settings(derandomize=True, deadline=None)
@given(st.integers(-(10**12), 10**12))
def test_money_is_written_as_python_writes_it(cents):
    assert formatted(cents / 100, "#,##0.00") == f"{cents / 100:,.2f}"


def test_too_many_formats_are_refused(monkeypatch):
    monkeypatch.setattr(limits.SPREADSHEET_FORMATS, "most", 2)
    assert cells_of(xlsx([[1, 2, 3, (4, 2), ("a", 2), (5, 2)]]))
    with pytest.raises(InputError, match="the limit is 2"):
        cells_of(xlsx([[(1, 2)] * 3]))


def test_a_table_without_formats_does_not_load_their_reader():
    program = (
        "import sys; from mazeart.core.tables import *\n"
        "assert list(readings(Asset('t.csv', b'75%'))) and 'mazeart.core.sheet_scan' not in sys.modules\n"
        "assert list(readings(Asset('t.xlsx', sys.stdin.buffer.read())))\n"
        "assert 'mazeart.core.number_formats' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], input=xlsx([[1]]).data).returncode == 0
