import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeart import InputError
from mazeart.core.units import Size, format_length, parse_length, parse_paper, parse_size

TYPED = st.text('0123456789.xX×* -+emincpt"０９ｘｍ٣²', max_size=14) | st.text(max_size=8)


@pytest.mark.parametrize(
    ("typed", "millimetres"),
    [("5mm", 5), (" 0.5 IN ", 12.7), ("72pt", 25.4), ("１．５ｃｍ", 15), (".5mm", 0.5), ("0", 0)],
)
def test_lengths(typed, millimetres):
    assert parse_length(typed) == pytest.approx(millimetres)


@pytest.mark.parametrize("typed", ["5", "-1mm", "nanmm", "infmm", "1e9mm", "6000mm", "5px", "", "1,5mm", 5, None])
def test_bad_lengths(typed):
    with pytest.raises(InputError):
        parse_length(typed)


@pytest.mark.parametrize(
    "typed", ["30x20", "30X20", "30×20", "３０ｘ２０", " 30 x 20 ", (30, 20), [30, 20], Size(30, 20)]
)
def test_sizes(typed):
    assert parse_size(typed) == (30, 20)


@pytest.mark.parametrize("typed", ["0x5", "5x0", "-3", "nan", "3.5", "3x", "1x2x3", "", "9" * 5000, True, 2.5])
def test_bad_sizes(typed):
    with pytest.raises(InputError, match="not a size"):
        parse_size(typed)


@pytest.mark.parametrize(
    ("typed", "sides"),
    [("A4", (210, 297)), ("JIS B5", (182, 257)), ("8.5x11in", (215.9, 279.4)), ("10cmx50mm", (100, 50))],
)
def test_papers(typed, sides):
    assert parse_paper(typed)[1:] == pytest.approx(sides)


def test_a_bare_b4_names_both_standards():
    with pytest.raises(InputError, match=r"ambiguous.*jis-b4.*iso-b4"):
        parse_paper("B4")


@pytest.mark.parametrize(("parse", "show"), [(parse_length, format_length), (parse_size, str), (parse_paper, str)])
@given(TYPED)
def test_any_text_is_refused_or_reads_back(parse, show, typed):
    try:
        value = parse(typed)
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse(show(value)) == value
