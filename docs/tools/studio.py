"""Screenshots of the studio, taken in Chromium."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from mazeart.drawing.text.fonts import font_paths
from tools.sheets import save

_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
_DRAWN = """() => [...document.images].every((each) => !each.checkVisibility() || each.naturalWidth
    || each.getBoundingClientRect().top > innerHeight)"""


def _font_settings(folder: str) -> str:
    """Lets Chromium use mazeart's fonts too, since a bare machine has none for Japanese."""
    folders = "".join(f"<dir>{each}</dir>" for each in {path.parent for path in font_paths()})
    file = Path(folder, "fonts.conf")
    file.write_text(f"<fontconfig><include>/etc/fonts/fonts.conf</include>{folders}</fontconfig>", "utf-8")
    return str(file)


def screenshot(name: str, link: str, ready: str) -> None:
    from playwright.sync_api import sync_playwright

    serve = [sys.executable, "-m", "mazeart", "serve", "--port", "0", "--no-browser"]
    with (
        subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as server,
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stderr
            address = re.findall(r"http://\S+", server.stderr.readline())[0]
            fonts = {**os.environ, "FONTCONFIG_FILE": _font_settings(folder)}
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS, env=fonts)
            window = {"width": 1360, "height": 770}
            page = browser.new_page(viewport=window, device_scale_factor=1.25, locale="en-GB", reduced_motion="reduce")
            page.set_default_timeout(120_000)
            page.goto(address + link)
            page.wait_for_selector(ready)
            while not page.evaluate(_DRAWN):
                page.wait_for_timeout(200)
            page.wait_for_timeout(1000)
            save(Image.open(BytesIO(page.screenshot())), name)
        finally:
            server.terminate()


PICTURES: dict[str, Callable[[], None]] = {
    "studio-gallery": partial(screenshot, "studio-gallery", "", "#home .card"),
    "studio": partial(screenshot, "studio", "#start/family-board", "#stage[aria-busy=false]"),
}
