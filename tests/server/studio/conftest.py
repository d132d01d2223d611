import json
from functools import cache
from itertools import count
from urllib.parse import urlsplit

import pytest
from browsing import chromium_options, driving
from studio_steps import SETTLED, USUAL, without_samples

_TABS = count()


@pytest.fixture(scope="module")
def playwright():
    with driving() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return playwright.chromium.launch(**chromium_options())


@pytest.fixture(scope="module")
def window(browser):
    """One for each kind of screen and language. A tab costs half of what a window does."""

    @cache
    def opened(options):
        context = browser.new_context(**USUAL | json.loads(options))
        # The window closes with its last tab.
        context.new_page()
        return context

    return lambda options: opened(json.dumps(options))


@pytest.fixture
def studio(window, client, folder):
    """Opens the studio under a new name of this computer, and so with nothing stored, or `beside` another tab.

    Every test also holds it to its own origin and to its policy, with no script error.
    """
    faults, pages = [], []

    def open_studio(link="", beside=None, script=None, **options):
        host = urlsplit(beside.url).netloc if beside else f"tab{next(_TABS)}.localhost:{client.base_url.port}"
        home = f"http://{host}/"

        def watch(request):
            if not request.url.removeprefix("blob:").startswith((home, "data:", "chrome")):
                faults.append(request.url)

        pages.append(page := without_samples(window(options).new_page()))
        page.set_default_timeout(30_000)
        page.on("request", watch)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
        if script:
            page.add_init_script(script)
        page.goto(home + "".join(link.partition("#")[1:]))
        page.wait_for_selector(f"#editor:not([hidden]) {SETTLED}, #home:not([hidden]) .card")
        return page

    yield open_studio
    for page in pages:
        page.close()
    assert not faults
