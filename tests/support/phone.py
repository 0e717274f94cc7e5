"""A phone's browser, with storage that outlasts it, and a file host with the offline site."""

import os
import re
import signal
from contextlib import ExitStack, contextmanager, suppress

from playwright.sync_api import Error

from scripts.chromium import launch_with
from scripts.hosting import hosting
from tests.support.screen import Screen, device, note_strays
from tests.support.server import until

SUB_PATH = "/some/cards"


class Phone:
    def __init__(self, playwright, folder):
        self.site = folder / f"www{SUB_PATH}"
        self._playwright, self._folder = playwright, folder
        self._online = ExitStack()
        self._context = None
        self._port = 0
        self._faults = []

    @property
    def origin(self):
        return f"http://127.0.0.1:{self._port}"

    def go_online(self):
        self._port = self._online.enter_context(hosting(self._folder / "www", self._port))

    def go_offline(self):
        self._online.close()

    def tab(self, **options):
        if self._context is None:
            profile = self._folder / "profile"
            self._context = launch_with(self._playwright, profile, **device(**options))
            note_strays(self._context, self.origin + SUB_PATH, self._faults)
            self._context.on("console", self._note_fault)
            self._context.on("weberror", lambda error: self._faults.append(error.error.stack))
        return Screen(self._context.new_page(), self.origin + SUB_PATH)

    @contextmanager
    def with_no_room(self, screen):
        send = self._context.new_cdp_session(screen.page).send
        send("Storage.overrideQuotaForOrigin", {"origin": self.origin, "quotaSize": 1})
        yield
        send("Storage.overrideQuotaForOrigin", {"origin": self.origin})

    def kill_the_browser(self):
        session = self._context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        self._close_the_browser()

    def close(self):
        self._close_the_browser()
        self.go_offline()
        assert self._faults == []

    def _close_the_browser(self):
        if self._context:
            with suppress(Error):
                self._context.close()
        self._context = None

    def _note_fault(self, message):
        if re.search("Traceback|Could not draw", message.text):
            self._faults.append(message.text)


def until_cached(screen, name, builds=1):
    count = """async name => (await Promise.all((await caches.keys()).map(
        cacheName => caches.match(name, {cacheName})))).filter(Boolean).length"""
    until(lambda: screen.page.evaluate(count, name) == builds)
