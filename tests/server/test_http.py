import json
import os
import re
import signal
import subprocess
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest
from PIL import Image, ImageDraw
from serving import serving

import mazeart
from mazeart.server.service import Capacity

from support import encoded, open_png, refusal, run_process, until, unzipped

THEME = b'extends = "forest"\n[palette]\naccent = "navy"'
EVENTS = "square,text,effect,icon\n3,ねこ,+2,blob.png\n".encode()
JSON = {"content-type": "application/json"}
SLOW = "/book.pdf?count=600&difficulty=5&seed=1"


def blob():
    picture = Image.new("L", (60, 60), 255)
    ImageDraw.Draw(picture).ellipse((5, 10, 55, 50), 0)
    return encoded(picture)


FILES = {"mine.toml": THEME, "events.csv": EVENTS, "blob.png": blob()}


def uploads(files):
    return {"files": {name: b64encode(data).decode() for name, data in files.items()}}


def files_in(response):
    assert response.headers["content-type"] == "application/zip"
    return unzipped(response.content)


@pytest.mark.parametrize(
    ("kind", "formats", "options"),
    [
        ("maze", ["svg", "pdf", "png", "json"], {"size": "12", "shape": "blob.png", "title": "めいろ", "paper": "a6"}),
        ("book", ["pdf", "json"], {"count": 3, "size": "6x6", "grid": "square,hex", "difficulty": "1-2"}),
        ("tilemap", ["png", "json"], {"size": "5x4", "rooms": 1}),
        ("tileset", ["png"], {"tile": 8}),
        ("board", ["pdf", "svg", "json"], {"events": "events.csv", "squares": 12}),
    ],
)
def test_every_interface_gives_the_same_bytes(client, folder, kind, formats, options):
    for name, data in FILES.items():
        Path(name).write_bytes(data)
    options = options | {"theme": "mine.toml"} | ({} if kind == "tileset" else {"seed": 7})
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    assert run_process(kind, *flags, *(f"--out=cli.{format}" for format in formats)).status == 0
    table = options | {"out": [f"built.{format}" for format in formats]}
    Path("r.toml").write_text(f"[[{kind}]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in table.items()))
    assert not mazeart.build("r.toml").failures
    product = getattr(mazeart, kind)(**options | {"theme": folder / "mine.toml"})
    for format in formats:
        served = client.post(f"/{kind}.{format}", json=options | uploads(FILES)).content
        assert (
            Path(f"cli.{format}").read_bytes()
            == Path(f"built.{format}").read_bytes()
            == product.render(format)
            == served
        )


def test_a_seeded_get_has_an_etag(client):
    first = client.get("/maze.svg?size=30x20&seed=1")
    assert first.content == mazeart.maze(size="30x20", seed=1).render("svg")
    assert client.get(first.url, headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    assert (
        client.get("/maze.svg?size=30x20&seed=2", headers={"If-None-Match": first.headers["etag"]}).status_code == 200
    )
    unseeded = client.get("/maze.txt?size=5")
    assert "etag" not in unseeded.headers
    assert client.get(f"/maze.txt?size=5&seed={unseeded.headers['x-mazeart-seed']}").content == unseeded.content


def test_a_seed_stays_text_in_a_header(client):
    headers = client.get("/maze.txt", params={"size": 2, "seed": "迷\r\nX-Evil: 1"}).headers
    assert "x-evil" not in headers
    assert headers["x-mazeart-seed"].startswith("%E8%BF%B7%0D%0A")


def test_companions_come_as_a_zip(client):
    assert files_in(client.get("/tilemap.tmx?seed=1&size=4")) == mazeart.tilemap(seed=1, size=4).files("tilemap.tmx")
    assert list(files_in(client.get("/book.pdf?count=1&size=4&cover=../../cover.pdf"))) == ["book.pdf", "cover.pdf"]


@pytest.mark.parametrize("cover", ["a\ud800.pdf", "c:a.pdf", "a\0.pdf"], ids=ascii)
def test_a_name_that_no_zip_should_hold_is_refused(client, cover):
    response = client.post("/book.pdf", content=json.dumps({"count": 1, "size": 4, "cover": cover}), headers=JSON)
    assert response.status_code == 400


def test_render_build_and_themes(client):
    maze = mazeart.maze(seed=1, size=5)
    order = {"saved": "a.json", "theme": "ice"} | uploads({"a.json": maze.render("json")})
    assert client.post("/render.svg", json=order).content == mazeart.maze(seed=1, size=5, theme="ice").render("svg")
    recipes = {"r.toml": b'[[maze]]\nsize = 5\nseeds = "1..2"\nout = "m/{seed}.svg"'}
    assert files_in(client.post("/build.zip", json={"recipes": "r.toml"} | uploads(recipes)))["m/1.svg"] == maze.render(
        "svg"
    )
    assert "forest" in client.get("/themes").json()
    assert "[palette]" in client.get("/themes/forest").text


@pytest.mark.parametrize("key", ["per_page", "per-page"])
def test_a_refusal_has_a_code_and_names_the_requests_own_key(client, key):
    with pytest.raises(mazeart.InputError) as raised:
        mazeart.book(per_page="x")
    expected = {"detail": str(raised.value).replace("per_page", key), "code": raised.value.code, "option": "per_page"}
    for response in (client.get(f"/book.pdf?{key}=x"), client.post("/book.pdf", json={key: "x"})):
        assert (response.status_code, response.json()) == (400, expected)


@pytest.mark.parametrize(
    ("accepted", "lang"),
    [
        *((each, "ja") for each in ("ja", "JA-jp,en;q=0.9", "en;q=0.5, ja", "fr, ja;q=0.1")),
        *((each, "en") for each in ("", "*", "en-US,ja", "ja;q=0", "jam", "ja;q=x")),
    ],
)
def test_a_refusal_is_in_the_language_that_the_request_prefers(client, accepted, lang):
    response = client.get("/nothing", headers={"Accept-Language": accepted})
    assert (response.headers["content-language"], response.json()["detail"].isascii()) == (lang, lang == "en")


@pytest.mark.parametrize(
    ("request_", "status", "message"),
    [
        ({"content": b"{", "headers": JSON}, 400, "not valid JSON"),
        ({"content": b"size=3"}, 415, "must be JSON"),
        ({"json": [1]}, 400, "object of options"),
        ({"json": {"files": {"a": "%%"}}}, 400, "base64"),
        ({"json": {"out": "a.svg"}}, 400, "address picks the format"),
        ({"json": {"sise": 3}}, 400, "nearest is size"),
        ({"json": {"crop-marks": True, "crop_marks": False}}, 400, "given twice"),
        *(
            ({"content": f'{{"set": {"[" * depth}{"]" * depth}}}', "headers": JSON}, 400, "nested too deeply")
            for depth in (20, 900, 100_000)
        ),
        ({"json": {"size": 3000}}, 400, "limit is 4,000,000"),
        ({"json": {"title": "x" * 1_000_000}}, 413, "1,000,000 bytes"),
    ],
)
def test_bad_requests(client, request_, status, message):
    response = client.post("/maze.svg", **request_)
    assert (response.status_code, message in response.json()["detail"]) == (status, True), response.text
    assert list(response.json()) == ["detail", "code", "option"]


@pytest.mark.parametrize(
    ("method", "path", "status", "message"),
    [
        ("GET", "/maez.svg", 404, "such as /maze.pdf"),
        ("GET", "/maze.gif", 400, "use pdf, svg"),
        ("GET", "/themes/woods", 404, "forest"),
        ("PUT", "/maze.svg", 405, "use GET or POST"),
        ("GET", "/build.zip", 405, "use POST"),
        ("GET", "/maze.svg?size=2&size=3", 400, "given twice"),
        ("GET", "/maze.svg?title=%96%c0", 400, "as UTF-8"),
    ],
)
def test_bad_addresses(client, method, path, status, message):
    response = client.request(method, path)
    assert (response.status_code, message in response.json()["detail"]) == (status, True), response.text
    assert list(response.json()) == ["detail", "code", "option"]


def test_a_query_repeats_a_list_and_names_a_flag(client):
    response = client.get("/book.pdf?seed=1&count=3&size=4&grid=hex&grid=square,circle&per-page=2&solution")
    book = mazeart.book(seed=1, count=3, size=4, grid=["hex", "square", "circle"], per_page=2, solution=True)
    assert response.content == book.render("pdf")


def test_openapi_gives_bounds_in_json_schemas_words(client):
    operation = client.get("/openapi.json").json()["paths"]["/book.{format}"]["get"]
    braid = next(each["schema"] for each in operation["parameters"] if each["name"] == "braid")
    assert (braid["maxItems"], braid["items"]) == (2000, {"type": "number", "minimum": 0, "maximum": 1})


def test_a_heavy_job_holds_up_no_other_and_is_stopped():
    with serving(Capacity(workers=2, job_seconds=3, warm=False)) as client, ThreadPoolExecutor(1) as threads:
        assert client.get("/maze.txt?size=3").status_code == 200
        heavy = threads.submit(client.get, SLOW)
        answered = 0
        while not heavy.done():
            assert client.get("/maze.txt?size=3").status_code == 200
            answered += 1
        assert answered > 5
        assert (heavy.result().status_code, "more time" in heavy.result().text) == (400, True)


def test_the_jobs_of_clients_that_go_away_are_dropped():
    with serving(Capacity(workers=1, orphan_seconds=0.1, warm=False)) as client:

        def ask(under_way):
            connection = HTTPConnection(client.base_url.host, client.base_url.port)
            connection.request("GET", SLOW)
            until(lambda: client.service.under_way == under_way)
            return connection

        assert client.get("/maze.txt?size=3").status_code == 200
        (worker,) = client.service.workers.processes
        running, queued = ask(1), ask(2)
        queued.close()
        until(lambda: client.service.under_way == 1)
        assert worker.poll() is None
        running.close()
        until(lambda: worker.poll() is not None)
        assert client.get("/maze.txt?size=3").status_code == 200


def test_idle_workers_load_each_kind():
    with serving(Capacity(workers=1)) as client:
        for feature in ("boards", "levels", "books"):
            loaded = f"'mazeart.{feature}.product' in __import__('sys').modules"
            until(lambda loaded=loaded: client.service.workers.submit(eval, loaded).result())
        assert client.get("/maze.txt?size=3").status_code == 200


def test_overload_gets_503():
    with (
        serving(Capacity(workers=1, queue=1, job_seconds=2, queue_seconds=0.5, warm=False)) as client,
        ThreadPoolExecutor(4) as threads,
    ):
        busy = [answer for answer in threads.map(client.get, [SLOW] * 4) if answer.status_code == 503]
        assert len(busy) >= 3
        assert all(answer.headers["retry-after"] for answer in busy)
        assert {answer.json()["code"] for answer in busy} == {"server.busy"}


def test_every_request_is_answered_when_a_worker_is_killed_under_load(client):
    def fetch(seed):
        if seed == 60:
            next(iter(client.service.workers.processes)).kill()
        return client.get(f"/maze.svg?size=40&seed={seed}").status_code

    with ThreadPoolExecutor(8) as threads:
        statuses = list(threads.map(fetch, range(160)))
    assert set(statuses) <= {200, 503}
    assert statuses.count(503) <= 1
    assert [fetch(seed) for seed in range(4)] == [200] * 4


def test_schemathesis_finds_no_server_error(client, folder):
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    options = ["--checks", "not_a_server_error", "--phases", "fuzzing", "--max-examples", "5", "--seed", "1"]
    options += ["--request-timeout", "100", "--suppress-health-check", "all", "--generation-database", "none"]
    environment = os.environ | {"NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"}
    done = subprocess.run([*command, f"{client.base_url}/openapi.json", *options], capture_output=True, env=environment)
    assert done.returncode == 0, done.stdout.decode()


def test_serve_listens_on_loopback_and_stops_cleanly_in_the_middle_of_a_job():
    with subprocess.Popen([sys.executable, "-m", "mazeart", "serve", "--port", "0"], stderr=subprocess.PIPE) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stderr.readline().decode())
            assert "change --host or --port" in refusal("serve", "--port", address[1])
            connection = HTTPConnection("127.0.0.1", int(address[1]))
            connection.request("GET", SLOW)
            assert httpx.get(f"{address[0]}maze.txt?size=3", timeout=60, trust_env=False).status_code == 200
            if os.name == "posix":
                process.send_signal(signal.SIGINT)
                assert connection.getresponse().status == 503
                assert (process.wait(), process.stderr.read()) == (130, b"")
        finally:
            process.terminate()


@pytest.mark.parametrize(("format", "name"), [("jpg", "JPEG"), ("jpeg", "JPEG"), ("webp", "WEBP")])
def test_pictures_have_their_media_types(client, format, name):
    response = client.get(f"/maze.{format}?size=5&dpi=30&ink=outline")
    assert response.headers["content-type"] == f"image/{name.lower()}"
    assert open_png(response.content).format == name
