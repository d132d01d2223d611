"""From an edit in the studio to its picture, in Chromium."""

import shutil
from statistics import median
from typing import Any

from timing import milliseconds, serving, table

WORKS = {
    "Maze": "#maze?seed=1",
    "Page with a story": "#start/four-year-old",
    "Dungeon": "#start/dungeon",
    "Board": "#board?seed=1",
    "Deck": "#start/deck",
}
_ROUNDS = 12
# The stage stops being busy once the new picture has been decoded and put in.
_TIMED = """async ([name, round]) => {
  const [stage, field] = [document.getElementById("stage"), document.getElementById("form").elements[name]];
  const settled = new Promise((resolve) => {
    new MutationObserver(() => stage.ariaBusy === "false" && resolve()).observe(stage, { attributes: true });
  });
  const began = performance.now();
  field.value = name === "seed" ? 100 + round : `Title ${round}`;
  field.dispatchEvent(new Event("input"));
  await settled;
  return (performance.now() - began) / 1000;
}"""


def _seconds(page: Any, name: str) -> str:
    if not page.locator(f"[name={name}]").count():
        return "-"
    times = []
    for round in range(_ROUNDS):
        page.wait_for_timeout(300)
        times.append(page.evaluate(_TIMED, [name, round]))
    return milliseconds(median(times[2:]))


def run() -> None:
    from playwright.sync_api import sync_playwright

    with serving() as address, sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        # The workers load their code and art meanwhile.
        page.wait_for_timeout(15_000)
        rows = []
        for name, link in WORKS.items():
            page.goto(address + link)
            page.wait_for_timeout(2000)
            page.wait_for_selector("#stage[aria-busy=false]")
            rows.append((name, _seconds(page, "title"), _seconds(page, "seed")))
        table("From an edit in the studio to its picture", ["Work", "New title", "New seed"], rows)
