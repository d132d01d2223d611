"""The main path in Debian's Firefox. Playwright cannot drive that build, so this speaks Marionette to it."""

import json
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

from studio_steps import SETTLED, blob, from_excel

import mazeart

from support import program, until

CONTROL, RELEASE = "\ue009", "\ue000"


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self.receive()
        self.ask("WebDriver:NewSession", timeouts={"implicit": 60_000})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **arguments):
        message = json.dumps([0, 1, command, arguments]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result.get("value")

    def find(self, selector):
        return next(iter(self.ask("WebDriver:FindElement", using="css selector", value=selector).values()))

    def click(self, selector):
        self.ask("WebDriver:ElementClick", id=self.find(selector))

    def type(self, selector, text):
        self.ask("WebDriver:ElementSendKeys", id=self.find(selector), text=text)

    def run(self, script, *arguments):
        return self.ask("WebDriver:ExecuteScript", script=script, args=arguments)

    def picture(self):
        self.find(SETTLED)
        return b64decode(self.run("return document.getElementById('picture').src").partition(",")[2])


@contextmanager
def firefox(folder):
    profile = folder / "profile"
    profile.mkdir(exist_ok=True)
    chosen = {"marionette.port": 0, "browser.download.folderList": 2, "browser.download.dir": str(folder)}
    (profile / "user.js").write_text("".join(f"user_pref({json.dumps(each)[1:-1]});\n" for each in chosen.items()))
    port = profile / "MarionetteActivePort"
    port.unlink(missing_ok=True)
    # Offline, it still reaches loopback, and has nothing of its own to say to the network.
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--offline", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            number = int(until(lambda: port.exists() and port.read_text()))
            with socket.create_connection(("127.0.0.1", number), 90) as link, link.makefile("rwb") as stream:
                browser = Firefox(stream)
                yield browser
                browser.ask("Marionette:Quit")
            process.wait(60)
        finally:
            process.kill()


def test_a_board_with_pasted_events_and_a_photo_outlasts_the_browser(client, folder):
    events = [
        {"square": 3, "text": "Hop,\nhop", "effect": "+2", "icon": blob("dog.png")},
        {"square": 5, "text": "Rest"},
    ]
    expected = mazeart.board(seed=1, squares=12, theme="plain", events=events)
    with firefox(folder) as browser:
        browser.ask("WebDriver:Navigate", url=f"{client.base_url}/#board?seed=1&squares=12&theme=plain")
        browser.picture()
        browser.click("[name=events][value='events.csv']")
        copy = "addEventListener('copy', (event) => { event.clipboardData.setData('text/plain', arguments[0]); event.preventDefault(); })"  # noqa: E501
        browser.run(copy, from_excel(["3", "Hop,\nhop", "+2"], ["5", "Rest", ""]))
        browser.type("[data-column=text]", f"{CONTROL}acv{RELEASE}")
        browser.find("#toast:not(:empty)")
        browser.type("[name=events-picture-file]", str(folder / "dog.png"))
        browser.find("#events-pictures [value='dog.png']")
        browser.type("#name", "Ours")
        browser.click("#shuffle")
        browser.type("#name", f"{CONTROL}z{RELEASE}")
        assert browser.picture() == expected.render("svg")
        browser.find("#keeping[data-state=saved]")
        browser.click("#back")
        browser.find("#projects img")
    with firefox(folder) as browser:
        browser.ask("WebDriver:Navigate", url=str(client.base_url))
        browser.click("#projects a")
        assert browser.picture() == expected.render("svg")
        browser.run("Object.assign(format, {value: 'svg'}).dispatchEvent(new Event('change'))")
        browser.click("#download")
        saved = Path("Ours-1.svg")
        assert until(lambda: saved.exists() and saved.read_bytes()) == expected.files(saved.name)[saved.name]
