"""Keepers on real folders, and files on their way in and out of them."""

from asyncio import run
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count

import pytest

from companion.exchange.faults import Unreadable
from companion.exchange.files import read_incoming
from companion.exchange.sheets.sheet import SheetChoices
from companion.history.filters import Filter
from companion.keeper.exports import Export
from companion.keeper.file_import import FileImport, readings_of
from companion.keeper.keeper import Keeper
from companion.keeper.restore import Restore
from companion.keeper.scorer import Scorer
from companion.keeper.sharing import AccessKey, Admission, Device
from companion.store.store import Store
from companion.words.faults import fault_text
from companion.words.language import words_in
from tests.support.games import EVENING, SHIPPED, stored

NOW = EVENING + timedelta(days=200)

_ticks = count()


def opened(data, *games, clock=timedelta()):
    """Its clock stands at `NOW`, or that much from it, and moves a little whenever it is read."""
    stored(data, *games)
    keeper = Keeper(
        Store(data), [*SHIPPED.values()], lambda: NOW + clock + timedelta(microseconds=next(_ticks))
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


def exported(keeper, form="backup", language="en", separator=","):
    return b"".join(Export(keeper, form).pieces(language, separator))


def checked(keeper, content):
    return run(Restore.checked(keeper, read_incoming(content).content, unheeded))


def restored(keeper, content, apart=()):
    return run(checked(keeper, content).carry_out(apart, unheeded))


def readings(keeper, sheet, definition=None, **choices):
    incoming = read_incoming(sheet if isinstance(sheet, bytes) else sheet.encode())
    return run(readings_of(incoming, SheetChoices(definition, **choices), keeper, unheeded))


def planned(keeper, sheet, definition=None, **choices):
    (reading,) = readings(keeper, sheet, definition, **choices)
    return FileImport(keeper, reading)


def imported(keeper, sheet, definition=None, replacing=(), **choices):
    return run(planned(keeper, sheet, definition, **choices).carry_out(replacing, unheeded))


def figures(keeper, **wanted):
    return keeper.archive.statistics(Filter(**wanted), keeper.roster)


def wins(keeper, **wanted):
    return {r.person.name: r.wins for r in figures(keeper, **wanted).records if r.wins}


def files_in(data):
    paths = (path for path in data.rglob("*.json") if path.parent.name != "index")
    return {path.relative_to(data): path.read_bytes() for path in paths}


def listed(keeper):
    """Each game in a line, the oldest first. A star marks a winner."""

    def told(result):
        name = result.name + "*" * result.won
        return name if result.score is None else f"{name} {result.score}"

    games = reversed(list(keeper.archive.games()))
    return [f"{game.names['en']}: {', '.join(map(told, game.results))}" for game in games]


def refusal_of_file(keeper, content, definition=None, **choices):
    with pytest.raises(Unreadable) as refused:
        readings(keeper, content, definition, **choices)
    return fault_text(words_in("en"), refused.value)
