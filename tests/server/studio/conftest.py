import pytest
from browsing import chromium_options, driving
from studio_steps import SETTLED, USUAL, without_samples


@pytest.fixture(scope="module")
def playwright():
    with driving() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return playwright.chromium.launch(**chromium_options())


@pytest.fixture
def studio(browser, client, folder):
    """Opens the studio in a new browser profile, or as another tab of `context`.

    Every test also holds it to its own origin and to its policy, with no script error.
    """
    home, faults, contexts = f"{str(client.base_url).rstrip('/')}/", [], []

    def watch(request):
        if not request.url.removeprefix("blob:").startswith((home, "data:", "chrome")):
            faults.append(request.url)

    def open_studio(link="", context=None, script=None, **options):
        if not context:
            context = browser.new_context(**USUAL | options)
            contexts.append(context)
        page = without_samples(context.new_page())
        page.set_default_timeout(30_000)
        page.on("request", watch)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
        if script:
            page.add_init_script(script)
        page.goto(link if link.startswith("http") else home + link)
        page.wait_for_selector(f"#editor:not([hidden]) {SETTLED}, #home:not([hidden]) .card")
        return page

    yield open_studio
    for context in contexts:
        context.close()
    assert not faults
