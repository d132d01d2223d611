"""Plays examples/phaser in headless Chromium. Every request is answered from memory, and the test turns the clock."""

import base64
import mimetypes
import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest
from browsing import chromium
from levels import art, stocked

import mazeart

EXAMPLE = Path(__file__).parents[2] / "examples" / "phaser"
PAGE = ["index.html", "level.js", "game.js", "node_modules/phaser/dist/phaser.min.js"]
KEYS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}
# Runs frames until the player has passed the middle of a tile or has left the level, and gives the tile that it is on.
WALK = """([[column, row], [dx, dy]]) => {
  const scene = game.scene.scenes[0];
  const { player, map } = scene;
  const at = () => [player.x / map.tileWidth, player.y / map.tileHeight];
  const left = () => (column + 0.5 - at()[0]) * dx + (row + 0.5 - at()[1]) * dy;
  for (let frames = 40 + 12 * left(); frames > 0 && left() > 0.1 && scene.player === player; frames--) step();
  return at().map(Math.floor);
}"""
# Draws the map from its top left corner, and gives the PNG. Rounding would stretch sprites by half a pixel.
DRAW = """() => {
  game.scene.scenes[0].cameras.main.resetFX().stopFollow().setRoundPixels(false).setZoom(1).setScroll(0, 0);
  game.step(performance.now(), 0);
  return game.canvas.toDataURL().split(",")[1];
}"""
STOP_THE_CLOCK = """() => {
  game.loop.stop();
  let clock = performance.now();
  window.step = () => game.headlessStep((clock += 1000 / 60), 1000 / 60);
}"""


@pytest.fixture(scope="module")
def browser():
    if not (EXAMPLE / PAGE[-1]).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run `npm install` in examples/phaser")
    with chromium() as launched:
        yield launched


class Game:
    def __init__(self, browser, made, level="level-01"):
        files = made.files("level.tmj") | {name: (EXAMPLE / name).read_bytes() for name in PAGE}

        def answer(route):
            name = unquote(urlsplit(route.request.url).path[1:])
            route.fulfill(body=files[name], content_type=mimetypes.guess_type(name)[0] or "application/json")

        self.page, self.errors = browser.new_page(viewport={"width": 480, "height": 360}), []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.route("**/*", answer)
        self.page.goto("http://localhost/index.html" + f"?level={level}" * (level != "level-01"))
        self.page.get_by_text("Arrows walk").wait_for(timeout=120_000)
        self.page.evaluate(STOP_THE_CLOCK)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()
        assert not self.errors

    @property
    def status(self):
        return self.page.inner_text("#status")

    def walk(self, heading, target):
        self.page.keyboard.down(KEYS[*heading])
        reached = self.page.evaluate(WALK, [target, heading])
        self.page.keyboard.up(KEYS[*heading])
        return reached

    def walk_the_solution(self, level):
        """Gives how many keys were on show before the last stretch."""
        *legs, last = stocked.legs(level.solution)
        for heading, corner in legs:
            assert self.walk(heading, corner) == corner
            assert "reached" not in self.status
        keys = self.page.locator("#keys img").count()
        self.walk(*last)
        return keys

    def wait_for_level(self, number):
        self.page.wait_for_function(f"step(), document.body.innerText.includes('Level {number} of')", polling=20)
        assert not self.page.locator("#keys img").count()


def test_the_example_is_played_through_its_locked_doors_to_the_next_level(browser):
    made = mazeart.tilemap(**stocked.example_options(EXAMPLE) | {"enemies": 0})
    with Game(browser, made) as game:
        assert game.walk_the_solution(made.levels[0]) == 2
        game.wait_for_level(2)
        (heading, corner), *_ = stocked.legs(made.levels[1].solution)
        assert game.walk(heading, corner) == corner


@pytest.mark.parametrize("extrude", [0, 1])
def test_the_example_draws_our_png(browser, extrude):
    made = stocked.campaign(autotile=art.wolf_strip(16), extrude=extrude)
    with Game(browser, made) as game:
        theirs = art.pixels_of(base64.b64decode(game.page.evaluate(DRAW)))
    ours, still = np.array(made.image().convert("RGBA")), ~made.pool
    for column, row in made.start, *(each["at"] for each in made.objects if each["type"] not in ("door", "prop")):
        still[row, column] = False
    compared = still.repeat(16, 0).repeat(16, 1)
    assert np.abs(theirs[: len(ours), : ours.shape[1]].astype(int) - ours)[compared].max() <= 1


def test_a_door_stops_the_player_until_its_key_is_found_and_the_last_level_ends_the_game(browser):
    made = stocked.campaign(odd=True)
    with Game(browser, made) as game:
        assert [game.walk(*leg) for leg in stocked.INTO_THE_DOOR][-1] == [4, 3]
        assert "Locked" in game.status
        # A pillar is as solid.
        assert game.walk([-1, 0], [1, 3]) == [3, 3]
        assert [game.walk([0, -1], [3, 1]), game.walk([-1, 0], [1, 1])] == [[3, 1], [1, 1]]
        assert game.walk_the_solution(made.levels[0]) == 2
        game.wait_for_level(2)
        assert game.walk_the_solution(made.levels[1]) == 1
        assert "You reached the goal" in game.status


def test_the_tunnel_comes_out_at_the_other_edge(browser):
    with Game(browser, stocked.campaign(), "level-02") as game:
        assert [game.walk(*leg) for leg in stocked.INTO_THE_TUNNEL][-1] == [6, 2]


@pytest.mark.parametrize(
    "options",
    [
        {"corridor": 2, "tile": 32, "tileset": "森 & #1"},
        {"autotile": art.dual_grid(16)},
        {"sheet": art.sheet(16, 1, 3), "floor": "0,1", "wall": "2,3"}
        | {"sheet_tile": 16, "sheet_margin": 1, "sheet_spacing": 3},
    ],
    ids=["shared", "dual", "sheet"],
)
def test_walls_stop_the_player_and_the_solution_reaches_the_goal(browser, options):
    made = mazeart.tilemap(size="5x4", seed=1, **options)
    with Game(browser, made, "level") as game:
        shifts = game.page.evaluate("game.scene.scenes[0].map.layers.map((each) => [each.name, each.tilemapLayer.x])")
        assert {name: x for name, x in shifts if x} == ({"wall_art": -8} if "autotile" in options else {})
        # The start is in the top left corner.
        for heading in [0, -1], [-1, 0]:
            assert game.walk(heading, [-2, -2]) == list(made.start)
        game.walk_the_solution(made)
        assert "You reached the goal" in game.status
