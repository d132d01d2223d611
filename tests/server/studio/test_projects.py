"""No work is lost: projects in the browser, their files and their links."""

import json
from pathlib import Path

from browsing import chromium_options
from studio_steps import (
    SETTLED,
    USUAL,
    blob,
    cell,
    downloaded,
    drop,
    from_excel,
    from_google_sheets,
    kept,
    paste,
    picture,
    rows_of,
    saved_by,
    unfold,
    upload,
    without_samples,
)

import mazeart
from mazeart.product.outputs.stamps import unstamped

from support import run, unzipped

AUTOTILE = Path(__file__).parents[3] / "examples" / "autotile.png"
FULL = """IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
  apply(...call) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return Reflect.apply(...call);
  },
})"""
BLOCKED = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); }'
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"


def a_maze(page):
    page.get_by_role("radio", name="A name").check()
    page.keyboard.type("Leo")
    page.fill("[name=title]", "For Leo")
    return "pdf", mazeart.maze(seed=1, text="Leo", title="For Leo")


def a_book(page):
    page.locator("[data-option=names]").get_by_role("button", name="Type or paste").click()
    told = paste(cell(page, 1, "Name"), from_excel(["No.", "Name", "Mark"], ["1", "Ava Berg", "7"], ["2", "Noé", "9"]))
    assert "Read 2 rows" in told
    return "pdf", mazeart.book(seed=1, names=["Ava Berg", "Noé"])


def a_tilemap(page):
    page.get_by_role("radio", name="Arena").check()
    return "tmx", mazeart.tilemap(seed=1, layout="arena")


def a_tileset(page):
    page.set_input_files("[name=autotile-file]", AUTOTILE)
    page.get_by_role("button", name="Remove autotile.png").first.wait_for()
    page.locator("[data-option=order]").get_by_role("radio", name="GameMaker").check()
    return "png", mazeart.tileset(autotile=AUTOTILE, order="gamemaker")


def a_board(page):
    page.locator("[data-option=theme]").get_by_role("button", name="All").click()
    page.get_by_role("radio", name="Classic").check()
    picture(page)
    page.get_by_role("radio", name="My own").check()
    paste(cell(page, 1, "Text"), from_google_sheets(["3", 'Hop,\n"hop"', "+2"], ["", "Rest & <b>", "skip 1"]))
    page.set_input_files("[name=events-picture-file]", blob("dog.png"))
    page.wait_for_selector("#events-pictures [value='dog.png']", state="attached")
    events = [
        {"square": 3, "text": 'Hop,\n"hop"', "effect": "+2", "icon": "dog.png"},
        {"text": "Rest & <b>", "effect": "skip 1"},
    ]
    return "pdf", mazeart.board(seed=1, theme="classic", events=events)


def a_deck(page):
    page.get_by_role("button", name="Empty the table").click()
    paste(cell(page, 1, "Text"), from_excel(["Question", "Answer", "Copies"], ["2 + 2", "4", "3"]))
    cell(page, 2, "Text").fill("Typed")
    page.fill("[name=title]", "Sums")
    return "pdf", mazeart.deck(title="Sums", cards=[{"text": "2 + 2", "answer": "4", "count": 3}, {"text": "Typed"}])


def test_work_in_each_editor_is_there_after_the_browser_was_closed(playwright, client, folder):
    def launched():
        return playwright.chromium.launch_persistent_context("profile", **chromium_options(), **USUAL)

    made, faults = {}, []
    with launched() as context:
        page = without_samples(context.pages[0])
        page.on("pageerror", faults.append)
        for make in (a_maze, a_book, a_tilemap, a_tileset, a_board, a_deck):
            kind = make.__name__[2:]
            page.goto(f"{client.base_url}/#{kind}?seed=1" if kind != "deck" else f"{client.base_url}/#deck")
            page.wait_for_function("() => !document.getElementById('name').value && form.firstChild")
            format, made[kind] = make(page)
            page.select_option("#format", format)
            page.fill("#name", f"My {kind}")
            picture(page)
            kept(page)
    with launched() as context:
        page = without_samples(context.pages[0])
        page.goto(str(client.base_url))
        page.locator("#projects img").first.wait_for()
        for kind, expected in made.items():
            page.get_by_role("link", name=f"My {kind}").click()
            name, data = downloaded(page)
            files = unzipped(data) if name.endswith(".zip") else {name: data}
            assert files == expected.files(next(iter(files))), kind
            assert all(each.startswith(f"My-{kind}") for each in files)
            page.get_by_role("link", name="Projects").click()
    assert not faults


def test_undo_and_redo_cover_options_tables_uploads_and_the_name(studio):
    def state():
        return picture(page), page.input_value("#name"), page.input_value("[name=title]"), rows_of(page, "events")

    page = studio('#board?seed=1&squares=12&theme=plain&events=events.csv&table=[["3","Hi"],["5","Ho"],["7","Hey"]]')
    states = [state()]
    for edit in (
        lambda: page.locator("[name=title]").press_sequentially("Ours"),
        lambda: page.get_by_role("button", name="Remove row 1").dblclick(),
        lambda: upload(page, "events-picture", blob("dog.png")),
        lambda: page.fill("#name", "Named"),
    ):
        edit()
        states.append(state())
    assert [row[1] for row in states[2][3]] == ["Ho", "Hey"], "a double click removes one row"
    for expected in reversed(states[:-1]):
        page.keyboard.press("ControlOrMeta+z")
        assert state() == expected
    for expected in states[1:]:
        page.click("#redo")
        assert state() == expected


def test_the_list_renames_copies_deletes_and_brings_back(studio):
    def choose(name, action):
        page.get_by_role("button", name=f"Rename, copy or delete {name}", exact=True).click()
        page.get_by_role("button", name=action).last.click()

    page = studio()
    page.get_by_role("link", name="For a four-year-old").click()
    assert picture(page) == mazeart.maze(seed=3, story="garden", age=4).render("svg")
    page.click("#shuffle")
    shuffled = picture(page)
    page.go_back()
    choose("For a four-year-old", "Rename")
    page.keyboard.type("Mia\n")
    choose("Mia", "Make a copy")
    choose("Mia (copy)", "Delete")
    page.get_by_role("link", name="Mia (copy)").wait_for(state="detached")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="Mia (copy)").click()
    assert picture(page) == shuffled


def test_a_project_file_opens_elsewhere_and_builds_the_same_bytes(studio):
    page = studio('#board?seed=1&squares=12&theme=plain&dpi=30&events=events.csv&table=[["3","こんにちは"]]')
    upload(page, "events-picture", blob("dog.png"))
    page.fill("#name", "Our game")
    _, expected = downloaded(page)
    page.click("#file")
    name, data = saved_by(page, page.get_by_role("button", name="Save to a file").click)
    Path(name).write_bytes(data)
    Path("dog.png").unlink()
    assert run("build", name).status == 0
    assert unstamped("a.pdf", Path("Our-game.pdf").read_bytes()) == (unstamped("a.pdf", expected))
    other = studio("#maze?seed=1")
    Path("newer.mazeart").write_text(json.dumps(json.loads(data) | {"format": 2}))
    drop(other, "#stage", "newer.mazeart")
    other.get_by_text("saved by a newer mazeart").wait_for()
    drop(other, "#stage", name)
    kept(other)
    assert (picture(other), rows_of(other, "events")) == (picture(page), rows_of(page, "events"))


def test_a_second_tab_follows_and_never_overwrites(studio):
    first = studio("#maze?seed=1")
    first.fill("[name=title]", "One")
    kept(first)
    second = studio(first.url, beside=first, script=DEAF)
    first.fill("[name=title]", "Two")
    second.wait_for_function("() => form.elements.title.value === 'Two'")
    # The first tab does not hear of this one, as when it is asleep.
    second.fill("[name=title]", "From the second")
    kept(second)
    first.fill("[name=title]", "From the first")
    first.get_by_text("now a copy").wait_for()
    for page, title in ((first, "From the first"), (second, "From the second")):
        page.reload()
        assert page.input_value("[name=title]") == title


def test_full_or_blocked_storage_is_reported(studio):
    page = studio("#maze?seed=1", script=FULL)
    page.evaluate("window.isFull = true")
    upload(page, "shape", blob("blob.png"))
    page.locator("#warning").get_by_text("no room left").wait_for()
    page.evaluate("window.isFull = false")
    page.fill("[name=title]", "Kept")
    kept(page)
    assert not page.inner_text("#warning")
    page.reload()
    assert downloaded(page, "svg")[1] == mazeart.maze(seed=1, shape="blob.png", title="Kept").render("svg")

    page = studio("#maze?seed=1", script=BLOCKED)
    page.fill("[name=title]", "Unkept")
    _, data = saved_by(page, page.locator("#warning").get_by_role("button", name="Save to a file").click)
    assert json.loads(data)["options"]["title"] == "Unkept"
    assert "title=Unkept" in page.url


def test_a_link_of_the_first_release_draws_without_its_files_and_asks_for_them(studio):
    page = studio(
        "#board?seed=1&squares=12&theme=lava.toml&events=events.csv&table=%5B%5B%223%22%2C%22Hi%22%2C%22%22%2C%22dog.png%22%5D%5D"
    )
    assert picture(page) == mazeart.board(seed=1, squares=12, events=[{"square": 3, "text": "Hi"}]).render("svg")
    assert "dog.png and lava.toml" in page.inner_text(".notice")
    Path("lava.toml").write_text('extends = "plain"')
    drop(page, "#stage", blob("dog.png"), "lava.toml")
    page.wait_for_selector(".notice", state="hidden")
    events = [{"square": 3, "text": "Hi", "icon": "dog.png"}]
    assert picture(page) == mazeart.board(seed=1, squares=12, theme="lava.toml", events=events).render("svg")

    page.goto(
        page.url.partition("#")[0] + "#tilemap?seed=1&size=3&sheet=s.png&sheet_tile=8&sheet_margin=1&floor=2&wall=5"
    )
    page.get_by_text("Add s.png").wait_for()
    page.fill("#name", "Mine")
    kept(page)
    for _ in range(2):
        page.reload()
        page.wait_for_selector(SETTLED)
    assert [unfold(page, name).locator("input").input_value() for name in ("sheet_margin", "floor")] == ["1", "2"]
