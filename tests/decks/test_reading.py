"""Tables of cards as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeart
from mazeart.boards.events.cards import Pack
from mazeart.core.assets import Asset
from mazeart.decks.reading import read_cards


def read(text, encoding="utf-8"):
    return read_cards(Asset("cards.csv", text.encode(encoding)))


def refused(text):
    with pytest.raises(mazeart.InputError) as refusal:
        read(text)
    assert refusal.value.option == "cards"
    assert refusal.value.worded("ja") != str(refusal.value)
    return str(refusal.value)


def told(deck):
    return " ".join(map(str, deck.notes))


@pytest.mark.parametrize(
    ("lang", "headings", "colour"),
    [
        (None, "Title,Question,Effect,Image,Answer,Qty,Back,Color", "Blue"),
        ("ja", "タイトル,問題,効果,絵,答え,枚数,裏面,色", "青"),
        ("es", "Título,Pregunta,Efecto,Imagen,Respuesta,Cantidad,Reverso,Color", "azul"),
        ("de", "Titel,Frage,Effekt,Bild,Lösung,Anzahl,Rückseite,Farbe", "blau"),
        ("fr", "Titre,Question,Effet,Image,Réponse,Quantité,Dos,Couleur", "bleu"),
        ("pt", "Título,Pergunta,Efeito,Imagem,Resposta,Qtd.,Verso,Cor", "azul"),
        ("zh", "标题,问题,效果,图片,答案,数量,背面,颜色", "蓝色"),
        ("ko", "제목,질문,효과,그림,정답,수량,뒷면,색", "파란색"),
    ],
)
def test_headings_and_colours_in_each_language(lang, headings, colour):
    deck = read(f"{headings}\nA,B?,+2,cat,C,3,Pile,{colour}\n")
    (card,) = deck.rows
    assert (card.row, card.title, card.text, card.effect, card.picture) == (2, "A", "B?", "+2", "cat")
    assert (card.answer, card.count, card.back, card.colour, deck.lang) == ("C", 3, "Pile", "#3d85dd", lang)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("title;text;count\r\nCafé;Un, deux;2\r\n", "cp1252"),
        ("title\ttext\tcount\nCafé\tUn, deux\t２枚\n", "utf-16"),
        ('My cards,,\n,,\n TITLE ,Text (short),Count\n\nCafé,"Un,  deux", x2\n,,\n', "utf-8-sig"),
        (',title,text,count,notes\n0,Café,"Un, deux",2.0,mine\n1,,,,to do\n', "utf-8"),
    ],
)
def test_a_table_as_it_is_really_saved(text, encoding):
    assert [(card.title, card.text, card.count) for card in read(text, encoding).rows] == [("Café", "Un, deux", 2)]


def test_front_and_back_are_a_flash_card():
    (card,) = read("Front,Back\nKatze,cat\n").rows
    assert (card.title, card.answer, card.back, card.back_picture) == ("Katze", "cat", "", None)


def test_a_back_is_a_drawing_only_where_no_other_back_is_a_label():
    drawn, labelled = read("title,back\nA,castle\nB,dragon\n"), read("title,back\nA,castle\nB,Chance\nC,🎲 Luck\n")
    assert [card.pile for card in drawn.rows] == [("", "castle"), ("", "dragon")]
    assert "'castle' and 'dragon' on the backs" in told(drawn)
    assert [card.pile for card in labelled.rows] == [("castle", None), ("Chance", None), ("Luck", "🎲")]
    assert read("title,back\nA,Vol. 2\n").rows[0].pile == ("Vol. 2", None)


def test_a_row_that_adds_up_the_counts_is_no_card():
    summed = read("title,count,back\nA,2,X\nB,3,Y\nTotal:,5,\n")
    assert summed.count == 5 and "Left out row 4" in told(summed) and "'X' (2) and 'Y' (3)" in told(summed)
    assert [read(f"title,count\nA,2\nB,3\n{last}\n").count for last in ("Total,4", "Gold,5")] == [9, 10]


def test_it_says_what_was_read_and_what_was_not():
    deck = read("word,country,count\nA,Peru,2\nB,Mali,0\n,,3\n")
    assert [(card.title, card.count) for card in deck.rows] == [("A", 2), ("", 3)]
    for part in ("5 cards in 2 rows", "'word' as title", "Not read: 'country'", "count of 0", "3 cards are blank"):
        assert part in told(deck)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("apple\npicture\npear\n", "no row of headings"),
        ("title,text\n", "no cards"),
        ("title,Qty\nA,1\nB,two\n", "row 3, column 'Qty': 'two' is not a number of copies"),
        ("title,count\nA,1.5\n", "not a number of copies"),
        ("title,count\nA,-1\n", "not a number of copies"),
        ("title,count\nA,1.000\n", "not a number of copies"),
        ("title,colour\nA,reddish\n", "row 2, column 'colour'"),
        ("title,picture\nA,rabit\n", "rabbit"),
        ("title,picture\nA,gone.png\n", "row 2, column 'picture'"),
        ("title,effect\nA,#NAME?\n", "formula"),
        ("title,answer\n,B\n", "nothing on its face"),
        ("title,anwser\nA,B\n", "to answer?"),
        ("title,count,qty\nA,1,2\n", "both the count column"),
        ("title,text\nA,one, two\n", "'two' is in a column with no heading"),
        ("title\nA\ue000\n", "row 2, column 'title'"),
        ("title,count\nA,999999999\n", "the limit is 5,000"),
        ("text\n" + "long " * 500, "the limit is 2,000"),
    ],
)
def test_what_must_not_be_read(text, message):
    assert message in refused(text)


@given(
    st.lists(st.text("ab ,;\t\"'<&é猫", min_size=1, max_size=12).map(str.split).map(" ".join).filter(bool), min_size=1)
)
def test_a_list_of_dicts_keeps_its_words(titles):
    recipe = mazeart.kinds.recipe_class("deck").read_options({"cards": [{"title": each} for each in titles]}, None)
    assert [card.title for card in read_cards(recipe.cards).rows] == titles


def test_an_unknown_picture_names_the_nearest_drawings_or_the_file_beside_it(tmp_path):
    assert "The nearest are dragon, " in refused("title,picture\nA,dargon\n")
    assert "apple-tree" in refused("title,picture\nA,tree\n")
    (tmp_path / "granny.jpg").touch()
    (tmp_path / "cards.csv").write_text("title,picture\nA,granny\n")
    with pytest.raises(mazeart.InputError, match=r"row 2.*write granny\.jpg"):
        mazeart.deck(cards=tmp_path / "cards.csv")


def test_a_markdown_table_has_no_card_for_its_rule_and_a_row_of_dashes_is_none():
    (card,) = read("| title | text | count |\n|---|:---:|--:|\n| A | b | 2E+00 |\n| | | - |\n").rows
    assert (card.title, card.text, card.count) == ("A", "b", 2)
    assert [card.title for card in read("title,count\n---,1\n-,\n").rows] == ["---", "-"]


def test_a_table_of_too_many_cells_is_refused():
    with pytest.raises(mazeart.InputError, match="more than 500,000 filled cells"):
        read("title" + ",a" * 500_000)


_HEADINGS = ["title", "Text", "Qty", "picture", "back", "Farbe", "答え", "effect", "Notes", "titel", ""]
_CELLS = [
    "",
    "-",
    "2",
    "x3",
    "cat",
    "🐸 Hop",
    "red",
    "#12",
    "#NAME?",
    '"a,b"',
    '"',
    "a.png",
    "|---|",
    "+2",
    "○ 2 / × -1",
]


@given(
    st.lists(st.sampled_from(_HEADINGS), min_size=1, max_size=4, unique=True),
    st.lists(st.lists(st.sampled_from(_CELLS), max_size=4), max_size=4),
    st.sampled_from(",;\t|"),
)
def test_any_table_is_a_deck_that_a_board_can_play_or_a_refusal(headings, rows, separator):
    try:
        deck = read("\n".join(map(separator.join, [headings, *rows])))
        assert 0 < len(deck.rows) <= len(rows) and all(card.count for card in deck.rows)
        assert sum(draw.odds for draw in Pack(deck).draws(75)) == pytest.approx(1)
    except mazeart.InputError as error:
        assert "cards.csv" in str(error) and "cards.csv" in error.worded("ja")
