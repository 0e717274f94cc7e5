"""From a tap to its frame, in Chromium. Each table has a server and a tab of its own."""

from collections.abc import Iterator
from contextlib import ExitStack
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from companion.store.store import Store
from scripts.benchmark.samples import FEW, LIVES, MANY, METERS, Histories, game_in_round
from scripts.benchmark.table.figures import amount, beside
from scripts.chromium import launch
from scripts.driving import milliseconds_until, phone_tab, serving, serving_bare, until_still, wake

_TAPS, _WARM_UP = 30, 1


class _Case(NamedTuple):
    key: str
    players: int = 6
    first_round: int = 1
    stored: int = FEW


# With the case that each is compared with, or None for the bare page, and its target.
_CASES: dict[str, tuple[_Case, str | None, float]] = {
    "lives, 6 players": (_Case(LIVES), None, 1.5),
    f"lives, 6 players, {MANY} games stored": (_Case(LIVES, stored=MANY), None, 1.5),
    "lives, from round 200": (_Case(LIVES, first_round=200), "lives, 6 players", 1.2),
    "lives, 30 players": (_Case(LIVES, players=30), "lives, 6 players", 1.5),
    "meters, 6 players": (_Case(METERS), None, 1.5),
}


def measure(histories: Histories) -> Iterator[tuple[str, str]]:
    with ExitStack() as stack:
        browser = launch(stack.enter_context(sync_playwright()))
        bare = _Bare(_opened(browser, stack.enter_context(serving_bare()).address))
        tables = {}
        for name, (case, _, _) in _CASES.items():
            data = stack.enter_context(histories.folder_with(case.stored))
            game = game_in_round(case.key, case.players, case.first_round)
            Store(data).games.save(game)
            address = stack.enter_context(serving(data)).address
            tables[name] = _Table(_opened(browser, f"{address}/game/{game.id}"), case)
        tabs: list[_Bare | _Table] = [bare, *tables.values()]
        random = Random(1)
        for turn in range(_WARM_UP + _TAPS):
            for tab in random.sample(tabs, len(tabs)):
                tab.play(turn)

    of_bare = _median(bare.taps)
    yield f"A tap on the bare page, median of {_TAPS}", amount(of_bare, "ms")
    for tap, times in (
        ("Record round", {name: _median(table.records) for name, table in tables.items()}),
        ("A seat", {name: _median(table.seats) for name, table in tables.items()}),
    ):
        for name, (_, other, target) in _CASES.items():
            yardstick, of = (times[other], other) if other else (of_bare, "the bare page")
            yield f"{tap}: {name}", beside(times[name], yardstick, "ms", of, target)


class _Bare:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.taps: list[float] = []

    def play(self, turn: int) -> None:
        self.taps.append(_timed(self._page, "Tap", f"Tapped {turn + 1} times"))


class _Table:
    def __init__(self, page: Page, case: _Case) -> None:
        self._page, self._case = page, case
        self.seats: list[float] = []
        self.records: list[float] = []

    def play(self, turn: int) -> None:
        page, case = self._page, self._case
        seat = f"Player {turn % case.players + 1}, "
        self.seats.append(
            _timed(page, seat, ", loses a life" if case.key == LIVES else ", went out")
        )
        if case.key == METERS:
            for cards in range(1, case.players):
                page.get_by_role("button", name=str(cards), exact=True).dispatch_event("click")
            page.get_by_role("button", name="Record round", disabled=False).wait_for()
            until_still(page)
        self.records.append(_timed(page, "Record round", f"Round {case.first_round + turn + 1}"))


def _timed(page: Page, button: str, text: str) -> float:
    """Then waits out the animations, which would slow whichever tab is next."""
    assert text not in page.inner_html("flt-semantics-host")
    milliseconds = milliseconds_until(page, button, text, exact=False)
    until_still(page)
    return milliseconds


def _opened(browser: Browser, address: str) -> Page:
    (page := phone_tab(browser)).goto(address)
    wake(page)
    until_still(page)
    return page


def _median(times: list[float]) -> float:
    return median(times[_WARM_UP:])
