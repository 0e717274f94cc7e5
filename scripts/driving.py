"""Serves the app and steers it, for the scripts that photograph and time it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page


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
    # Without its bytecode the app would be compiled at every start, as an installed one never is.
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=cached) as server:
        assert server.stdout
        try:
            address = server.stdout.readline().split()[-1]
            guests = server.stdout.readline().split()[-1] if "--share" in arguments else ""
            yield Served(address, server.pid, guests)
        finally:
            server.terminate()


def megabytes(pid: int, measure: str) -> float:
    """From Linux's /proc: VmRSS is what the process holds now, and VmHWM the most it has."""
    found = re.search(rf"{measure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text("ascii"))
    assert found
    return int(found[1]) / 1024


def cpu_milliseconds(pid: int) -> float:
    """From Linux's /proc: how long the process's threads have run."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text("ascii").split()[0]) for thread in threads) / 1e6


def phone_tab(browser: Browser) -> Page:
    """With an empty cache."""
    page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en")
    count_frames(page)
    return page


def count_frames(page: Page) -> None:
    page.add_init_script(_COUNT_FRAMES)


def until_still(page: Page, frames: int = 3) -> None:
    """Until a page that counts its frames has let that many go by without asking for one."""
    page.evaluate(_STILL, frames)


def wake(page: Page) -> None:
    """Flutter gives its controls names only once a screen reader asks for them."""
    page.locator("flt-semantics-placeholder").dispatch_event("click")
    page.locator("flt-semantics-host").get_by_role("button").first.wait_for()


def milliseconds_until(page: Page, button: str, text: str, exact: bool = True) -> float:
    """From a tap on `button` to the frame that says `text`, by the browser's own clock."""
    return float(page.get_by_role("button", name=button, exact=exact).evaluate(_TIMED_TAP, text))


_COUNT_FRAMES = """{
    const ask = window.requestAnimationFrame;
    window.askForFrame = ask.bind(window);
    window.framesAskedFor = 0;
    window.requestAnimationFrame = draw => (framesAskedFor++, askForFrame(draw));
}"""

_STILL = """async (frames) => {
    const deadline = performance.now() + 60_000;
    for (let quiet = 0, seen; quiet < frames; seen = framesAskedFor) {
        if (performance.now() > deadline) throw new Error("The page never stops drawing");
        await new Promise(askForFrame);
        quiet = seen === framesAskedFor ? quiet + 1 : 0;
    }
}"""

# Flutter names its controls as it begins a frame, and may draw that frame on another thread.
_TIMED_TAP = """(button, text) => new Promise((done, fail) => {
    const host = document.querySelector("flt-semantics-host");
    const canvases = ImageBitmapRenderingContext.prototype, show = canvases.transferFromImageBitmap;
    setTimeout(() => fail(new Error(`${text} never came`)), 60_000);
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!host.innerHTML.includes(text)) return;
        observer.disconnect();
        canvases.transferFromImageBitmap = function (picture) {
            (canvases.transferFromImageBitmap = show).call(this, picture);
            done(performance.now() - start);
        };
    }).observe(host, {subtree: true, childList: true, attributes: true, characterData: true});
    button.click();
})"""
