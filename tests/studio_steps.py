"""What a user does in the studio, for the tests that drive it in a browser."""

from base64 import b64decode, b64encode
from pathlib import Path

from PIL import Image, ImageDraw

SETTLED = "#stage[aria-busy=false]"
# With no graphics card, each frame of an animation is painted by the processor.
USUAL = {"locale": "en-GB", "viewport": {"width": 1000, "height": 600}, "reduced_motion": "reduce"}
_COPY = """(text) => {
  const cells = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.clipboardData.setData("text/html", "<table><tr><td>The same cells, with their styles</td></tr></table>");
    event.preventDefault();
  };
  addEventListener("copy", cells, { once: true });
}"""
_DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def without_samples(page):
    """Drawing the galleries' pictures would take most of a test's time. test_routes.py draws each once."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send(
        "Network.setBlockedURLs", {"urls": ["*/studio/thumbnails/*", "*/studio/starters/*", "*/studio/drawings/*"]}
    )
    return page


def from_excel(*rows):
    """Every line ends in CR LF. A cell with a line break is quoted, and holds a bare LF."""
    return "".join("\t".join(map(_quoted, row)) + "\r\n" for row in rows)


def from_google_sheets(*rows):
    """Lines are parted by LF, with none after the last."""
    return "\n".join("\t".join(map(_quoted, row)) for row in rows)


def _quoted(cell):
    return '"' + cell.replace('"', '""') + '"' if "\n" in cell else cell


def paste(cell, text):
    """Through the browser's own clipboard and keys."""
    page = cell.page
    cell.click()
    page.evaluate(_COPY, text)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")
    page.evaluate("document.getElementById('toast').replaceChildren()")
    page.keyboard.press("ControlOrMeta+v")
    page.wait_for_selector("#toast:not(:empty)")
    return page.inner_text("#toast")


def drop(page, selector, *paths):
    files = [(Path(path).name, b64encode(Path(path).read_bytes()).decode()) for path in paths]
    page.locator(selector).evaluate(_DROP, files)


def picture(page):
    page.wait_for_selector(SETTLED)
    assert page.inner_text("#problem") == ""
    return b64decode(page.get_attribute("#picture", "src").partition(",")[2])


def kept(page):
    page.wait_for_selector("#keeping[data-state=saved]", state="attached")


def saved_by(page, action):
    """The file's name and its bytes."""
    with page.expect_download() as download:
        action()
    return download.value.suggested_filename, download.value.path().read_bytes()


def downloaded(page, format=None):
    picture(page)
    if format:
        page.select_option("#format", format)
    return saved_by(page, page.locator("#download").click)


def upload(page, option, *paths):
    # Or the answer to an earlier edit could pass for this one's.
    page.wait_for_selector(SETTLED)
    with page.expect_response("**/studio/preview/**"):
        page.set_input_files(f"[name={option}-file]", paths)


def unfold(page, option):
    field = page.locator(f"[data-option={option}]")
    if not field.is_visible():
        page.locator("details", has=field).locator("summary").click()
    return field


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, {column}", exact=True)


def rows_of(page, option):
    """Without the empty one at the end."""
    lines = page.locator(f"[data-option={option}] tbody tr")
    return lines.evaluate_all(
        "(rows) => rows.map((row) => [...row.querySelectorAll('[data-column]')].map((each) => each.value))"
    )[:-1]


def blob(path, colour="black"):
    drawn = Image.new("RGB", (64, 64), "white")
    ImageDraw.Draw(drawn).ellipse((5, 10, 59, 54), colour)
    Path(path).parent.mkdir(exist_ok=True)
    drawn.save(path)
    return path
