"""Restoring a backup, and adding a sheet's games.

All of a file is checked before anything is written. Each game is then written whole, and is known
again next time, so an import that was cut short can simply be run again.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import Literal

from companion.exchange.backup import Backup
from companion.exchange.imported import Imported
from companion.exchange.sheets.sheet import Reading, SheetChoices, read_sheet
from companion.history.summary import Summary, summarize
from companion.history.versions import Arrival
from companion.keeper.keeper import Keeper
from companion.keeper.merger import Merger
from companion.records.games import game_forms

Stage = Literal["checking", "saving"]
Report = Callable[[Stage, float], None]

_SECONDS_AT_A_TIME = 0.2


class Pace:
    """A long job's clock, which lets the app answer taps and tells how far the job has come."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._since = monotonic()

    async def at(self, stage: Stage, share: float) -> None:
        if monotonic() - self._since > _SECONDS_AT_A_TIME:
            self._report(stage, share)
            await asyncio.sleep(0.005)
            self._since = monotonic()


async def restore(keeper: Keeper, text: str, report: Report) -> Imported:
    """Raises `Unreadable`, or a `Refusal` if a write fails."""
    backup, pace, incoming = Backup(text), Pace(report), []
    for index in range(len(backup)):
        incoming.append(summarize(backup.game(index)))
        await pace.at("checking", index / len(backup))

    known = len(keeper.roster.distinct)
    roster, matched = keeper.players.with_everyone(*incoming, players=backup.contents.players)
    await keeper.players.save(roster)
    notes = await keeper.archive.take_in_notes(backup.contents.nights)
    own_games = await keeper.catalogue.take_in(backup.contents.own_games)
    if preferences := backup.contents.preferences:
        keeper.settings.fill_in(preferences)

    merger = Merger(keeper, backup)
    try:
        for index, game in enumerate(incoming):
            await merger.take_in(index, game)
            await pace.at("saving", index / len(backup))
        await merger.follow_choices()
    finally:
        await _finish(keeper, pace)
    players = max(len(roster.distinct) - known, 0)
    return Imported(merger.arrivals, players, matched, notes, own_games)


async def preview_sheet(
    text: str, choices: SheetChoices, keeper: Keeper, report: Report
) -> list[Reading]:
    """Raises `Unreadable`."""
    reading, pace = read_sheet(text, choices, keeper.now()), Pace(report)
    while True:
        try:
            share = next(reading)
        except StopIteration as done:
            return list(done.value)
        await pace.at("checking", share)


async def add_sheet(keeper: Keeper, reading: Reading, report: Report) -> Imported:
    pace, known = Pace(report), len(keeper.roster.distinct)
    await keeper.players.recall_everyone()
    before = keeper.roster
    person, here = cache(keeper.roster.person), {game.id: game for game in keeper.archive.games()}
    new = [game for game in reading.games if game.id not in here]
    deleted = sum(here[game.id].shelf == "deleted" for game in reading.games if game.id in here)
    results, alike = {_result(game) for game in here.values() if game.shelf != "deleted"}, 0
    people = (person(seat.name) for game in new for seat in game.table.seats)
    await keeper.players.save(keeper.roster.knowing(people))
    try:
        for index, planned in enumerate(new):
            game = planned.played_by(person)
            await keeper.take_in_new(summary := summarize(game), *game_forms(game))
            alike += _result(summary) in results
            await pace.at("saving", index / len(new))
    finally:
        await _finish(keeper, pace)
    arrivals: Counter[Arrival] = Counter(
        {"added": len(new), "known": len(reading.games) - len(new)}
    )
    added = len(keeper.roster.distinct) - known
    names = [player.name for player in keeper.roster.distinct if not before.player(player.id)]
    return Imported(arrivals, added, deleted=deleted, alike=alike, new_names=names)


def _result(game: Summary) -> object:
    return game.game, game.rounds, game.results


async def _finish(keeper: Keeper, pace: Pace) -> None:
    """Reading the archive through writes its index, which would otherwise hold up History."""
    for _ in keeper.archive.nights():
        await pace.at("saving", 1)
    keeper.notify()
