"""Keepers on real folders, and files on their way in and out of them."""

from asyncio import run
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count

from companion.exchange.files import read_incoming
from companion.exchange.sheets.sheet import SheetChoices
from companion.history.filters import Filter
from companion.keeper.exports import export
from companion.keeper.imports import add_sheet, preview_sheet, restore
from companion.keeper.keeper import Keeper
from companion.keeper.scorer import Scorer
from companion.keeper.sharing import AccessKey, Admission, Device
from companion.store.store import Store
from tests.support.games import EVENING, SHIPPED, stored

NOW = EVENING + timedelta(days=200)

_ticks = count()


def opened(data, *games):
    """Its clock stands at `NOW`, and moves a little whenever it is read."""
    stored(data, *games)
    keeper = Keeper(
        Store(data), [*SHIPPED.values()], lambda: NOW + timedelta(microseconds=next(_ticks))
    )
    if games:
        # Playwright has this thread's event loop.
        with ThreadPoolExecutor() as thread:
            thread.submit(run, keeper.players.recall_everyone()).result()
    return keeper


def scorer_of(keeper, game, device="host", role="host"):
    return Scorer(keeper, Admission(AccessKey(role), Device(device)), game.id)


def unheeded(stage, share):
    pass


def exported(keeper, form="backup", language="en"):
    return b"".join(export(keeper, form, language).pieces)


def restored(keeper, content):
    return run(restore(keeper, read_incoming(content).text, unheeded))


def readings(keeper, sheet, definition, **choices):
    text = read_incoming(sheet if isinstance(sheet, bytes) else sheet.encode()).text
    return run(preview_sheet(text, SheetChoices(definition, **choices), keeper, unheeded))


def imported(keeper, sheet, definition, **choices):
    (reading,) = readings(keeper, sheet, definition, **choices)
    return run(add_sheet(keeper, reading, unheeded))


def figures(keeper, **wanted):
    return keeper.archive.statistics(Filter(**wanted), keeper.roster)


def wins(keeper, **wanted):
    return {r.person.name: r.wins for r in figures(keeper, **wanted).records if r.wins}


def files_in(data):
    paths = (path for path in data.rglob("*.json") if path.parent.name != "index")
    return {path.relative_to(data): path.read_bytes() for path in paths}
