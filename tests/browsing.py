"""Headless Chromium, with nothing of its own to say to the network."""

from contextlib import contextmanager

from support import program

FLAGS = [
    "--disable-gpu",
    "--disable-3d-apis",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP *.localhost 127.0.0.1",
]


@contextmanager
def driving():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


def chromium_options():
    return {"executable_path": program("chromium", "chromium-browser", "google-chrome"), "args": FLAGS}


@contextmanager
def chromium():
    options = chromium_options()
    with driving() as playwright:
        yield playwright.chromium.launch(**options)
