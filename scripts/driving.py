"""Serves the app and steers it, for the scripts that photograph and time it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page


class Served(NamedTuple):
    address: str
    pid: int


@contextmanager
def serving(data: Path, *more: str) -> Iterator[Served]:
    options = ["--no-open", "--port", "0", "--data-dir", str(data), *more]
    command = [sys.executable, "-m", "companion", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield Served(server.stdout.readline().split()[-1], server.pid)
        finally:
            server.terminate()


def wake(page: Page) -> None:
    """Flutter gives its controls names only once a screen reader asks for them."""
    page.locator("flt-semantics-placeholder").dispatch_event("click")
    page.get_by_role("button").first.wait_for()


def milliseconds_until(page: Page, button: str, text: str) -> float:
    """From a tap on `button` to the frame that says `text`, by the browser's own clock."""
    return float(page.get_by_role("button", name=button, exact=True).evaluate(_TIMED_TAP, text))


_TIMED_TAP = """(button, text) => new Promise(done => {
    const host = document.querySelector("flt-semantics-host"), start = performance.now();
    new MutationObserver((_, observer) => {
        if (!host.innerHTML.includes(text)) return;
        observer.disconnect();
        done(performance.now() - start);
    }).observe(host, {subtree: true, childList: true, attributes: true, characterData: true});
    button.click();
})"""
