"""Serves the app and steers it, for the scripts that photograph and time it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page


class Served(NamedTuple):
    address: str
    pid: int
    guests: str = ""


def serving(data: Path, *more: str) -> AbstractContextManager[Served]:
    return _serving("companion", "--no-open", "--port", "0", "--data-dir", str(data), *more)


def serving_bare() -> AbstractContextManager[Served]:
    return _serving("scripts.benchmark.bare")


@contextmanager
def _serving(*arguments: str) -> Iterator[Served]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            address = server.stdout.readline().split()[-1]
            guests = server.stdout.readline().split()[-1] if "--share" in arguments else ""
            yield Served(address, server.pid, guests)
        finally:
            server.terminate()


def wake(page: Page) -> None:
    """Flutter gives its controls names only once a screen reader asks for them."""
    page.locator("flt-semantics-placeholder").dispatch_event("click")
    page.locator("flt-semantics-host").get_by_role("button").first.wait_for()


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
