import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeart
from mazeart import InputError
from mazeart.core.assets import Asset
from mazeart.core.tables import encoding_note


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łukasz Zając\r\nBożena Dąbrowska\r\n", "cp1250"),
        ("Jörg Weiß\r\nKäthe Müller\r\n", "cp1252"),
        ("Пётр Иванов\r\nАнна Смирнова\r\n", "cp1251"),
        ("青木 陽翔\r\n髙橋 さくら\r\n", "cp932"),
        ("はると\r\nゆい\r\nそうた\r\n", "cp932"),
        ("あおき はると\r\nいとう ゆい\r\n", "cp932"),
        ("マス,ことば\n3,うたをうたう\n5,ふりだしにもどる\n", "cp932"),
        ("김민준\r\n이서연\r\n박도윤\r\n", "cp949"),
    ],
)
def test_a_windows_encoding_is_read_and_named(text, encoding):
    asset = Asset("a.txt", text.encode(encoding))
    assert asset.text() == text
    assert encoding_note(asset).values["encoding"] == encoding
    assert encoding_note(asset, encoding) is None


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=["C"]), min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_misread(text, encoding):
    asset = Asset("a.txt", f"Name\r\n{text}\r\n".encode(encoding))
    assert (asset.text(), encoding_note(asset)) == (f"Name\r\n{text}\r\n", None)


def test_a_late_accent_is_read():
    assert Asset("a.txt", ("a" * 300_000 + "é").encode()).text().endswith("aé")


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(InputError, match="save it as UTF-8"):
        Asset("a.txt", bytes(range(256))).text()


@pytest.mark.parametrize(
    ("typed", "codec"),
    [("Windows 1250", "cp1250"), ("1251", "cp1251"), ("SJIS", "cp932"), ("UTF-8 BOM", "utf_8"), ("Unicode", "utf_16")],
)
def test_encodings_as_people_name_them(typed, codec):
    events = Asset("e.csv", "square,text\n3,Hi\n".encode(codec))
    assert mazeart.board(events=events, encoding=typed, seed=1).recipe.encoding == codec
