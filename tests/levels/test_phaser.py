"""Plays examples/phaser in headless Chromium. Every request is answered from memory, and the test turns the clock."""

import json
import mimetypes
import os
import tomllib
from itertools import groupby, pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from browsing import chromium
from levels import art

import mazeart

EXAMPLE = Path(__file__).parents[2] / "examples" / "phaser"
PAGE = ["index.html", "game.js", "node_modules/phaser/dist/phaser.min.js"]
KEYS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}
# Runs frames until the player has passed the middle of a tile, and gives the tile that it is on.
WALK = """([[column, row], [dx, dy], frames]) => {
  const { player, map } = game.scene.scenes[0];
  const at = () => [player.x / map.tileWidth, player.y / map.tileHeight];
  while (frames-- && (column + 0.5 - at()[0]) * dx + (row + 0.5 - at()[1]) * dy > 0.1) {
    game.headlessStep((window.clock = (window.clock ?? performance.now()) + 1000 / 60), 1000 / 60);
  }
  return at().map(Math.floor);
}"""


@pytest.fixture(scope="module")
def browser():
    if not (EXAMPLE / PAGE[-1]).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run `npm install` in examples/phaser")
    with chromium() as launched:
        yield launched


def example_options():
    (job,) = tomllib.loads((EXAMPLE / "recipe.toml").read_text("utf-8"))["tilemap"]
    return {name: value for name, value in job.items() if name != "out"}


@pytest.mark.parametrize(
    "options",
    [
        example_options(),
        {"size": "5x4", "seed": 1, "corridor": 2, "tile": 32, "tileset": "森 & #1"},
        {"size": "5x4", "seed": 1, "autotile": art.dual_grid(16)},
        {"size": "5x4", "seed": 1, "sheet": art.sheet(16, 1, 3), "floor": "0,1", "wall": "2,3"}
        | {"sheet_tile": 16, "sheet_margin": 1, "sheet_spacing": 3},
    ],
    ids=["example", "shared", "dual", "sheet"],
)
def test_walls_stop_the_player_and_the_solution_reaches_the_goal(browser, options):
    made = mazeart.tilemap(**options)
    saved, files = json.loads(made.render("json")), made.files("level.tmj")
    files |= {name: (EXAMPLE / name).read_bytes() for name in PAGE}

    def answer(route):
        name = unquote(urlsplit(route.request.url).path[1:])
        route.fulfill(body=files[name], content_type=mimetypes.guess_type(name)[0] or "application/json")

    def walk(heading, target, frames):
        page.keyboard.down(KEYS[heading])
        reached = page.evaluate(WALK, [target, list(heading), frames])
        page.keyboard.up(KEYS[heading])
        return reached

    page, errors = browser.new_page(viewport={"width": 480, "height": 360}), []
    page.on("pageerror", errors.append)
    page.route("**/*", answer)
    page.goto("http://localhost/index.html")
    page.get_by_text("Walk to the goal").wait_for(timeout=120_000)
    page.evaluate("game.loop.stop()")

    shifts = page.evaluate("game.scene.scenes[0].map.layers.map((layer) => [layer.name, layer.tilemapLayer.x])")
    assert {name: x for name, x in shifts if x} == ({"wall_art": -8} if "autotile" in options else {})

    # The start is in the top left corner.
    for heading in (0, -1), (-1, 0):
        assert walk(heading, [-9, -9], 60) == saved["start"]
    steps = pairwise(saved["solution"])
    for heading, run in groupby(steps, lambda step: (step[1][0] - step[0][0], step[1][1] - step[0][1])):
        assert "reached" not in page.inner_text("#status")
        *_, (_, corner) = run
        assert walk(heading, corner, 1000) == corner
    assert "You reached the goal" in page.inner_text("#status")
    assert not errors
    page.close()
