"""What the page asks of the service, without a browser."""

import json
from base64 import b64decode, b64encode
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeart
from mazeart.books import page_job
from mazeart.core.assets import Uploads
from mazeart.product.outputs.stamps import unstamped
from mazeart.server.jobs import Order
from mazeart.server.studio import dealt, products, starters, tables, thumbnails
from mazeart.server.studio.form import forms
from mazeart.server.studio.messages import for_page
from mazeart.server.studio.preview import preview
from mazeart.themes.values import read_icon

from support import open_png


def shown(client, kind, page=1, **options):
    response = client.post(f"/studio/preview/{kind}/{page}", json={"seed": 1} | options)
    assert response.status_code == 200, response.text
    return response.json()


def picture(answer):
    return b64decode(answer["picture"].partition(",")[2])


def read(client, data, option="events", **options):
    order = {"file": "e.csv", "files": {"e.csv": b64encode(data).decode()}}
    return client.post(f"/studio/tables/{option}", json=order | options)


def pasted(option, text):
    """At the prompt of a new table."""
    kind = tables.TABLES[option]
    cursor = {"columns": kind.columns, "column": kind.prompt, "is_at_end": True}
    answer = json.loads(
        tables.table(option, Order({"file": "pasted.tsv", "pasted": cursor}, {"pasted.tsv": text.encode()})).data
    )
    return [{name: cell for name, cell in row.items() if cell and name != "no"} for row in answer["rows"]]


def test_the_page_may_load_nothing_from_elsewhere(client):
    page = client.get("/")
    rules = dict(rule.strip().split(" ", 1) for rule in page.headers["content-security-policy"].split(";"))
    assert rules["default-src"] == "'none'"
    assert set(" ".join(rules.values()).split()) == {"'none'", "'self'", "data:", "blob:"}
    assert client.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_a_preview_is_the_picture_that_is_downloaded(client):
    assert picture(shown(client, "maze", grid="hex")) == mazeart.maze(seed=1, grid="hex").render("svg")
    assert picture(shown(client, "tilemap", size=4)) == mazeart.tilemap(seed=1, size=4).render("png")
    board, answer = mazeart.board(seed=1, squares=12), shown(client, "board", squares=12)
    assert picture(answer) == board.render("svg")
    assert answer["game"]["minutes"] == board.analysis.minutes


def test_only_the_page_asked_for_is_drawn(monkeypatch):
    pages = mazeart.book(seed=1, count=8, size=4).files("b.svg")
    drawn, draw = [], page_job.draw_leaf
    monkeypatch.setattr(page_job, "draw_leaf", lambda leaf, *rest: drawn.append(leaf.number) or draw(leaf, *rest))
    answer = json.loads(preview("book", 7, Order({"seed": 1, "count": 8, "size": 4})).data)
    assert (picture(answer), answer["pages"], drawn) == (unstamped("b.svg", pages["b-007.svg"]), len(pages), [7])


def test_a_split_picture_opens_whole_and_a_page_past_the_end_is_the_last(client):
    options = {"size": 20, "paper": "a3", "split": "a4"}
    whole, last = shown(client, "maze", 0, **options), shown(client, "maze", 99, **options)
    assert (whole["opening"], sorted(whole["page_mm"])) == ("whole", [297, 420])
    assert ElementTree.fromstring(picture(last)).get("width") in ("210mm", "297mm")
    assert last["page"] == last["pages"] == len(mazeart.maze(seed=1, **options).files("m.svg"))


def test_a_lasers_hairlines_are_thickened_for_the_screen_alone(client):
    def width(svg):
        return float(ElementTree.fromstring(svg).find(".//*[@stroke='#ff0000']").get("stroke-width"))

    cut = mazeart.maze(seed=1, size=4, machine="laser").render("svg")
    assert width(picture(shown(client, "maze", size=4, machine="laser"))) > 10 * width(cut)


def test_a_huge_maze_is_previewed_as_pixels(client):
    assert max(open_png(picture(shown(client, "maze", size=1100))).size) == 4096


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("maze", {"title": "A", "theme": "ice", "dpi": 20, "style": "pipe", "paper": "a6", "word": "ab"}),
        ("book", {"count": 1, "size": 4, "dpi": 20, "cover": "c.pdf", "author": "A"}),
        ("tilemap", {"size": 3, "theme": "ice", "extrude": 1, "tileset": "a", "solution": True, "ends": "centre"}),
        ("board", {"layout": "walk", "size": 10, "theme": "classic", "title": "A", "dpi": 20}),
        ("tileset", {"theme": "ice", "extrude": 1, "tile": 8}),
        ("deck", {"cards": [{"text": "A"}], "title": "A", "dpi": 20}),
    ],
)
def test_no_download_fails_for_an_option_that_its_format_has_no_use_for(client, kind, options):
    downloads = shown(client, kind, **options)["downloads"]
    assert list(downloads) == list(forms()[kind]["formats"])
    for format, download in downloads.items():
        response = client.post(f"/studio/download/{kind}/めいろ-1.{format}", json=download["options"])
        assert response.status_code == 200, (format, response.text)


def test_text_holds_the_maze_on_the_screen_though_the_title_took_room(client):
    options = shown(client, "maze", title="A", cell="5mm")["downloads"]["txt"]["options"]
    assert "title" not in options
    assert client.post("/maze.txt", json=options).content == mazeart.maze(seed=1, title="A", cell="5mm").render("txt")
    assert {"option": "grid", "value": "hex"} in shown(client, "maze", grid="hex")["downloads"]["txt"]["refusal"]


def test_every_pictured_choice_has_a_thumbnail_of_its_own():
    wanted = {
        thumbnails.drawn_as(kind, option, value, "ja")
        for kind, form in forms().items()
        for option, values in form["pictured"].items()
        for value in values
    }
    pictures = {key: thumbnails.draw(*key).data for key in wanted}
    assert all(100 < max(open_png(data).size) <= 224 for data in pictures.values())
    assert len({(key[:2], data) for key, data in pictures.items()}) == len(wanted)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_starter_has_a_picture_and_can_be_downloaded(lang):
    for starter in starters.starters()[lang]:
        form = forms()[starter["kind"]]
        assert {*starter["options"], *starter["featured"]} <= form["options"].keys()
        assert min(open_png(starters.draw(starter["id"], lang).data).size) > 150
        product = products.unchecked_product(starter["kind"], starters.order_for(starter, lang))
        product.recipe.check_outputs(form["formats"][:1])


@pytest.mark.parametrize("options", [{"forks": 2}, {"layout": "walk"}, {"layout": "grid"}, {"lang": "ja"}], ids=str)
def test_the_dealt_events_as_a_table_give_the_same_board(options):
    board = mazeart.board(seed=1, theme="plain", **options)
    own = dealt.events(board)["events"]
    again = mazeart.board(seed=1, theme="plain", **options, **own["options"], events=own["rows"])
    assert again.render("svg") == board.render("svg")


def test_a_thumbnail_is_drawn_once_and_only_for_a_real_choice(client, monkeypatch):
    first = client.get("/studio/thumbnails/en/maze/shape/cat.png")
    monkeypatch.setattr(client.service, "run", None)
    assert client.get("/studio/thumbnails/ja/tilemap/shape/cat.png").content == first.content
    for path in ("maze/theme/mine.toml", "maze/size/9", "poem/theme/ice"):
        assert client.get(f"/studio/thumbnails/en/{path}.png").status_code == 404


def test_the_gallery_of_drawings_has_what_a_table_takes_and_nothing_else(client):
    for names in client.get("/studio/form.json").json()["drawings"].values():
        assert [read_icon(name, Uploads()) for name in names] == names
        assert (
            ElementTree.fromstring(client.get(f"/studio/drawings/{names[0]}.svg").content).find(".//{*}path")
            is not None
        )
    assert client.get("/studio/drawings/nobody.svg").status_code == 404


def test_a_note_spells_a_paper_as_its_menu_does(client):
    assert "1 sheet of A4" in str(shown(client, "deck", cards=[{"text": "A"}], paper="a4")["notes"])


def test_an_events_file_comes_back_as_typed_with_its_mistakes(client):
    answer = read(client, "効果;内容;備考\r\nとぶ;ねこ;x\r\n".encode("cp932")).json()
    assert (answer["rows"][0]["text"], answer["rows"][0]["effect"], answer["unread"]) == ("ねこ", "とぶ", ["備考"])
    assert "no row of headings" in read(client, b"a,b").json()["detail"]


@pytest.mark.parametrize(
    ("option", "text", "rows"),
    [
        ("events", "No.\tEvent\tWhat happens\r\n3\tWind\t+2\r\n", [{"square": "3", "text": "Wind", "effect": "+2"}]),
        ("events", "番号\tできごと\n3\tかぜ", [{"square": "3", "text": "かぜ"}]),
        ("events", "Text\tPicture\nWind\towl", [{"text": "Wind", "icon": "owl"}]),
        ("events", "3\tWind\n", [{"square": "3", "text": "Wind"}]),
        ("events", 'picture\t+2\n"a, b\nc"\t\n', [{"text": "picture", "effect": "+2"}, {"text": "a, b\nc"}]),
        ("events", '"Hi" she said\nBye', [{"text": '"Hi" she said'}, {"text": "Bye"}]),
        ("events", "Square;Text\n3;Wind, rain", [{"square": "3", "text": "Wind, rain"}]),
        ("cards", 'Title,Text\nCat,"Meow, purr"', [{"title": "Cat", "text": "Meow, purr"}]),
        ("cards", "Text, call or write\nWait", [{"text": "Text, call or write"}, {"text": "Wait"}]),
        ("cards", "Cat\tmeow", [{"title": "Cat", "text": "meow"}]),
        ("quiz", "Answer\tQuestion\tWrong\n2\t1+1\t3", [{"question": "1+1", "answer": "2", "wrong 1": "3"}]),
        ("follow", "left\nright", [{"right": "left"}, {"right": "right"}]),
        ("follow", "Wrong\tRight\nrun\tcat", [{"right": "cat", "wrong": "run"}]),
        ("pages", "Level\tTitle\n2\tOne", [{"difficulty": "2", "title": "One"}]),
        ("names", "No.\tName\n1\tAva Berg\n2\tLeo Roy", [{"name": "Ava Berg"}, {"name": "Leo Roy"}]),
    ],
)
def test_a_paste_goes_into_the_columns_that_it_was_meant_for(option, text, rows):
    assert pasted(option, text) == rows


def test_a_pasted_heading_that_we_do_not_know_is_named():
    with pytest.raises(mazeart.InputError, match="Shap") as raised:
        pasted("pages", "Title\tDifficulty\tShap\nOne\t1\tcat")
    assert for_page(raised.value, "en")[0].startswith("The pasted table")


def test_the_page_gets_an_error_in_parts_with_its_own_row_numbers(client):
    order = {"events": "events.csv", "files": {"events.csv": b64encode(b"text,icon\nhi,cat.png").decode()}}
    cell, *words, lacking = client.post(
        "/studio/preview/board/1", json=order, headers={"X-Mazeart-Studio": "1"}
    ).json()["parts"]
    assert (cell, lacking) == ({"table": "events", "row": 1, "column": "icon"}, {"lacks": "cat.png"})
    assert "".join(words) == ": 'cat.png' has not been chosen; add a file of this name."


@pytest.mark.parametrize("path", ["poem/1", "maze/-1", "maze/x", f"maze/{'9' * 5000}"], ids=lambda path: path[:8])
def test_a_preview_of_nothing_is_not_found(client, path):
    assert client.post(f"/studio/preview/{path}", json={}).status_code == 404


@given(
    option=st.sampled_from(list(tables.TABLES)),
    data=st.binary(max_size=30) | st.text('text\t\r\n",\0マス', max_size=30).map(str.encode),
    options=st.dictionaries(
        st.sampled_from(["pasted", "encoding", "file", "x"]),
        st.sampled_from([None, "ascii", [], 3, {"columns": ["text"], "column": "x", "is_at_end": True}]),
    ),
)
def test_any_table_gets_rows_or_a_sentence(client, option, data, options):
    assert read(client, data, option, **options).status_code in (200, 400)
