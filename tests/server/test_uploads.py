"""No request makes the service read or write a path, or fetch a URL."""

import json
import socket
from base64 import b64encode
from select import select

import pytest
from studio_steps import blob

import mazeart
from mazeart.kinds import KINDS
from mazeart.server.openapi import option_schemas

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/>{}</svg>'
PROJECT = {"format": 1, "project": "maze", "output": "svg", "options": {"shape": "NAME"}}
# The route, the option that takes the upload, the upload's ending, and its text.
NAMING = [
    ("maze.svg", "theme", "toml", 'extends = "NAME"'),
    ("maze.svg", "theme", "toml", 'text.font = "NAME"'),
    ("maze.svg", "theme", "toml", 'maze.start_icon = "NAME"'),
    ("board.svg", "theme", "toml", 'board.story = "NAME"'),
    ("maze.svg", "story", "toml", 'episodes.one = { hero = "NAME", goal = "rabbit" }'),
    ("board.svg", "story", "toml", 'extends = "garden"\nboard.goal_icon = "NAME"'),
    ("board.svg", "events", "csv", "square,icon\n3,NAME"),
    ("deck.svg", "cards", "csv", "text,picture\na,NAME"),
    ("deck.svg", "cards", "csv", "text,back\na,NAME"),
    ("maze.svg", "quiz", "csv", "question,answer,wrong\nNAME,a,b"),
    *(("book.pdf", "pages", "csv", f"title,{column}\na,NAME") for column in ("shape", "inside", "theme", "goal_icon")),
    ("maze.svg", "shape", "svg", SVG.format('<image href="NAME" width="9" height="9"/>')),
    ("maze.svg", "shape", "svg", SVG.format('<style>@import "NAME";</style>')),
    ("board.svg", "route", "svg", '<!DOCTYPE svg [<!ENTITY e SYSTEM "NAME">]>' + SVG.format("<text>&e;</text>")),
    ("build.zip", "recipes", "toml", '[[maze]]\nshape = "NAME"'),
    ("build.zip", "recipes", "mazeart", json.dumps(PROJECT)),
]


@pytest.fixture
def outside(tmp_path):
    """The path of a real picture, and the address of a listener that nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield blob(tmp_path / "real.png").as_posix(), f"http://127.0.0.1:{listener.getsockname()[1]}/real.png"
        assert not select([listener], [], [], 0)[0]


def naming(option, name, text):
    return {option: name, "files": {name: b64encode(text.encode()).decode()}}


def code_of(client, route, order):
    response = client.post(f"/{route}", json=order)
    assert response.status_code == 400, (route, order)
    return response.json()["code"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_option_that_takes_a_file_takes_only_uploads(client, outside, kind):
    options = [name for name, schema in option_schemas(kind).items() if schema.get("items", schema).get("x-file")]
    assert len(options) >= 4
    for option in [*options, *["pawns"] * (kind == "board")]:
        for name in outside:
            name += ".csv" * (option in ("follow", "quiz")) + ".toml" * (option in ("lang", "story"))
            for route in (f"{kind}.png", f"studio/preview/{kind}/1", f"studio/download/{kind}/a.png"):
                assert code_of(client, route, {option: name}) == "core.not_uploaded", (option, name)


def test_so_do_the_other_routes(client, outside):
    routes = {"render.svg": "saved", "build.zip": "recipes", "studio/tables/events": "file"}
    for name in outside:
        for route, option in (routes | {"studio/canvas/tileset/sheet": "sheet"}).items():
            assert code_of(client, route, {option: name}) == "core.not_uploaded"
        assert code_of(client, "maze.svg", {"set": [f"maze.start_icon={name}"]}) == "core.not_uploaded"


@pytest.mark.parametrize(("route", "option", "ending", "text"), NAMING, ids=range(len(NAMING)))
def test_an_upload_can_name_only_other_uploads(client, outside, route, option, ending, text):
    for name in outside:
        order = naming(option, f"mine.{ending}", text.replace("NAME", name))
        assert code_of(client, route, order) == ("pictures.svg_names_file" if ending == "svg" else "core.not_uploaded")


def test_saved_json_names_no_file(client, outside):
    saved = mazeart.deck(cards=[{"picture": "rabbit"}]).render("json").decode()
    for name in outside:
        assert code_of(client, "render.svg", naming("saved", "a.json", saved.replace("rabbit", name)))


def test_an_output_has_no_folder_of_this_computer(client, tmp_path):
    for out in (f"{tmp_path.as_posix()}/a.svg", "~/a.svg", "a/../../a.svg", "c:a.svg"):
        refused = client.post("/build.zip", json=naming("recipes", "r.toml", f'[[maze]]\nout = "{out}"')).json()
        assert (refused["code"], "a.svg" in refused["detail"]) == ("server.outside_zip", False)
    assert client.get(f"/book.pdf?count=1&size=3&cover={tmp_path}/cover.pdf").status_code == 200
    assert not list(tmp_path.iterdir())
