"""A job that would outrun the service's time or memory is refused before the work."""

import io
from base64 import b64encode

import pytest
from PIL import Image


def cards(count):
    return [{"text": "A", "count": count}]


@pytest.mark.parametrize(
    ("route", "options", "limit"),
    [
        ("tilemap.json", {"layout": "cave", "size": 520}, 1_000_000),
        ("tilemap.tmx", {"levels": 50, "size": 70}, 200_000),
        ("tilemap.png", {"levels": 12, "size": 36, "tile": 128}, 800_000_000),
        ("deck.pdf", {"cards": cards(2001)}, 2000),
        ("deck.png", {"cards": cards(450)}, 800_000_000),
        ("book.pdf", {"story": "garden", "count": 401}, 400),
        ("studio/preview/book/1", {"story": "garden", "count": 401}, 400),
        ("book.webp", {"story": "garden", "count": 12, "age": 3, "dpi": 900}, 800_000_000),
        ("maze.svg", {"passages": "," * 500_000}, 500_000),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_job_past_a_limit_is_refused(client, route, options, limit):
    response = client.post(f"/{route}", json=options | {"seed": 1})
    assert (response.status_code, f"the limit is {limit:,};" in response.text) == (400, True), response.text


def test_the_pixels_of_small_files_are_added_up(client):
    Image.new("1", (9000, 8000)).save(blank := io.BytesIO(), "png")
    files = {f"{number}.png": b64encode(blank.getvalue()).decode() for number in range(28)}
    order = {"cards": [{"picture": name} for name in files], "files": files}
    assert client.post("/deck.pdf", json=order).json()["code"] == "server.uploads_too_large"
