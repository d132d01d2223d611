import csv
import io
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart import InputError
from mazeart.books.class_lists.reading import read_names
from mazeart.core.assets import Asset

LISTS = tomllib.loads(Path(__file__).with_name("class_lists.toml").read_text("utf-8"))
CLEAR = [title for title, case in LISTS.items() if "pupils" in case]


def read(text, name="class.csv", encoding="utf-8"):
    return read_names(Asset(name, text.encode(encoding)))


@pytest.mark.parametrize("title", CLEAR)
def test_a_list_gives_its_pupils(title):
    case = LISTS[title]
    assert read(case["text"], case["file"]) == case["pupils"]


@pytest.mark.parametrize("title", [title for title in LISTS if title not in CLEAR])
def test_an_ambiguous_list_is_refused_with_the_cause(title):
    case = LISTS[title]
    with pytest.raises(InputError, match=case["ambiguous"]):
        read(case["text"], case["file"])


@pytest.mark.parametrize("title", [title for title in CLEAR if LISTS[title]["file"] == "class.csv"])
def test_a_spreadsheets_unicode_text_gives_the_same_pupils(title):
    text = LISTS[title]["text"]
    rows = list(csv.reader(io.StringIO(text), delimiter=";" if ";" in text else ","))
    width = max(map(len, rows))
    saved = "".join("\t".join(["", *row, *[""] * (width - len(row))]) + "\r\n" for row in rows)
    assert read(saved, "class.txt", "utf-16") == LISTS[title]["pupils"]


def test_a_named_encoding_is_obeyed():
    assert read_names(Asset("class.txt", "Çağla\nBarış\n".encode("cp1254")), "cp1254") == ["Çağla", "Barış"]


@pytest.mark.parametrize(
    ("line", "count", "limit"), [("Anna\n", 20_001, "20,000"), ("a," * 101 + "\n", 1000, "100,000")]
)
def test_a_huge_list_is_refused(line, count, limit):
    with pytest.raises(InputError, match=f"limit is {limit}"):
        read(line * count)


NAMES = ["Anna Berg", "Ben O'Neil", "Chloé Dunn", "Dev Shah", "Łucja Nowak", "Mary-Jo Lee", "Omar Haddad", "Zoe Hart"]
PIECES = [*NAMES[:3], "Name", "Surname", "Boys", "Mrs", "1", "2.", "氏名", "and", *',;:"\t\n\n\n (、']
SEEDED = settings(max_examples=120, deadline=None, derandomize=True)


@SEEDED
@given(
    st.lists(st.sampled_from(NAMES), min_size=2, max_size=6, unique=True),
    st.sampled_from(
        ["{name}", "{n}. {name}", "- **{name}**", "{n},{name}", "{name};{n}", "  {name}  ", "{n}\t{name}\t"]
    ),
    st.sampled_from([[], ["Class 4B"], ["Class list 2024", "", "Teacher: Mrs Lee"]]),
    st.sampled_from([[], ["", "Total: 24"]]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_no_way_of_writing_a_list_changes_its_pupils(names, form, above, below, newline):
    lines = [form.format(n=n, name=name) for n, name in enumerate(names, 1)]
    assert read(newline.join([*above, *lines, *below])) == names


@SEEDED
@given(
    st.lists(
        st.sampled_from(
            [*NAMES[:3], *["Name", "Surname", "Boys", "Mrs", "1", "2.", "氏名", "and"], *',;:"\t\n\n\n (、']
        )
    )
)
def test_any_text_gives_names_or_a_refusal(pieces):
    with suppress(InputError):
        assert all(name.strip() for name in read("".join(pieces)))
