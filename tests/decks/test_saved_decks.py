"""A deck through every interface, and again from its JSON."""

import json
from base64 import b64decode, b64encode
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw
from serving import serving

import mazeart
from mazeart.drawing.scene import Bitmap, walk
from mazeart.server.service import Capacity

from support import output_of, run

TABLE = "title,text,picture,back,count\nUs,On holiday.,photo.jpg,blob.png,3\nAgain,,photo.jpg,,1\nCat,,🐈,,1\n"
STORY = 'extends = "farm"\n[episodes.mine]\nhero = "blob.png"\ngoal = "barn"\n'
NAMES = ("cards.csv", "photo.jpg", "blob.png", "story.toml")


@pytest.fixture
def files(folder):
    """The photo lies on its side, as a phone saves it. Upright, it is blue above and green below."""
    pixels = np.random.default_rng(1).integers(0, 90, (150, 200, 3), np.uint8)
    pixels[:, :100, 2] += 160
    pixels[:, 100:, 1] += 160
    exif = Image.Exif()
    exif.update({274: 6, 315: "Private Author"})
    Image.fromarray(pixels).resize((2400, 1800)).save("photo.jpg", exif=exif, comment="Private Comment")
    blob = Image.new("RGBA", (90, 90))
    ImageDraw.Draw(blob).ellipse((5, 5, 85, 85), "purple")
    blob.save("blob.png")
    Path("cards.csv").write_text(TABLE, "utf-8")
    Path("story.toml").write_text(STORY)


def test_json_needs_no_other_file_and_holds_each_picture_once_without_metadata(files):
    deck = mazeart.deck(cards="cards.csv", story="story.toml", title="Trip")
    saved, pdf = deck.render("json"), deck.render("pdf")
    for name in NAMES:
        Path(name).unlink()
    loaded, document = mazeart.load(saved), json.loads(saved)
    assert (loaded.render("pdf"), loaded.render("json")) == (pdf, saved)
    assert loaded.replace(card="tarot").render("pdf") == deck.replace(card="tarot").render("pdf") != pdf
    assert loaded.replace(story="ocean").to_dict().keys() == document.keys() - {"cast", "files"}
    assert [card["title"] for card in document["cards"]] == ["Us", "Us", "Us", "Again", "Cat"]
    assert document["cards"] == json.loads(json.dumps([card._asdict() for card in deck.cards]))
    pictures = [b64decode(each.partition(",")[2]) for each in document["pictures"]]
    assert len(pictures) == 2 and b"Private" not in b"".join([*pictures, pdf])


def test_a_photo_is_upright_and_no_finer_than_it_is_printed(files):
    deck = mazeart.deck(cards=[{"picture": "photo.jpg", "count": 4}], backs="none", dpi=50)
    x, y, width, height = (round(side * 50 / 25.4) for side in deck.cards[0].box)
    above, below = (deck.image().getpixel((x + width // 2, y + height * part // 4)) for part in (1, 3))
    assert (np.argmax(above), np.argmax(below)) == (2, 1)
    listed = [line.split() for line in output_of("pdfimages", "-list", "-", data=deck.render("pdf")).splitlines()[2:]]
    assert len({line[10] for line in listed}) == 1 and all(295 <= int(line[12]) <= 305 for line in listed)


def test_a_flag_is_never_cropped():
    flag = Image.new("RGB", (300, 200), "red")
    flag.paste("blue", (0, 0, 100, 200))
    (page,) = mazeart.deck(cards=[{"picture": flag}], backs="none", card="square").pages()
    (shown,) = (item.image for item, _ in walk(page.items) if isinstance(item, Bitmap))
    assert shown.size == flag.size


def test_every_interface_gives_the_same_bytes(files):
    options = {"cards": "cards.csv", "story": "story.toml", "card": "mini", "backs": "fold", "title": "旅"}
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    assert run("deck", *flags, "-o", "cli.pdf", "-o", "cli.json").status == 0
    table = options | {"out": ["built.pdf", "built.json"]}
    Path("r.toml").write_text("[[deck]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items()))
    assert not mazeart.build("r.toml").failures
    uploads = {name: b64encode(Path(name).read_bytes()).decode() for name in NAMES}
    with serving(Capacity(workers=1, warm=False)) as client:
        for format in ("pdf", "json"):
            served = client.post(f"/deck.{format}", json=options | {"files": uploads}).content
            assert Path(f"cli.{format}").read_bytes() == Path(f"built.{format}").read_bytes() == served
            assert served == mazeart.deck(**options).render(format)
        refused = client.post("/deck.pdf", json={"cards": [{"picture": "photo.jpg"}]}).json()
    assert (refused["code"], refused["option"]) == ("core.not_uploaded", "cards")


def test_render_takes_another_size_and_printer(folder):
    mazeart.deck(cards=[{"title": "A"}], card="token", token_size="30mm", paper="a5").save("d.json")
    assert run("render", "d.json", "--card", "mini", "--printer", "gamecrafter").status == 0
    assert Image.open(next(folder.glob("*face*"))).size == (600, 825)


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"count": 10**6}, "rows"),
        ({"picture": 3}, r"rows\[0\]"),
        ({"picture": "secret.png"}, r"rows\[0\]"),
        ({"picture": "data:;base64,AAAA"}, "row 2, column 'picture'"),
        ({"picture": "data:;base64,A"}, r"rows\[0\]"),
        ({"colour": "red"}, r"rows\[0\].colour"),
        ({"title": "long " * 300}, "row 2, column 'title'"),
    ],
)
def test_edited_json_is_checked(change, place):
    document = mazeart.deck(cards=[{"title": "A", "text": "b"}]).to_dict()
    document["rows"][0] |= change
    with pytest.raises(mazeart.InputError, match=place):
        mazeart.load(document)
