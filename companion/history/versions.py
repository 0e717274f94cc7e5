"""Bringing two devices' histories together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal, TypeVar

from companion.history.dates import UNDATED
from companion.history.nights import NightNote
from companion.history.roster import Player, Roster
from companion.scoring.game import Game
from companion.scoring.log import Setup, derived_id
from companion.scoring.names import name_key
from companion.scoring.own_game import OwnGame

T = TypeVar("T", Player, NightNote, OwnGame)

Arrival = Literal["added", "updated", "diverged", "known"]


def extends(longer: Game, shorter: Game) -> bool:
    """Whether all that happened in `shorter` also happened in `longer`, whoever recorded it."""
    return (
        _opening(longer.setup) == _opening(shorter.setup)
        and len(longer.log) >= len(shorter.log)
        and all(a.action == b.action for a, b in zip(longer.log, shorter.log, strict=False))
    )


def reconcile(incoming: Game, versions: Sequence[Game]) -> tuple[Arrival, Game | None]:
    """What to store, given the `versions` of the same game that are here."""
    if any(extends(version, incoming) for version in versions):
        return "known", None
    for version in versions:
        if extends(incoming, version):
            return "updated", Game.replay(version.setup, incoming.log)
    if all(version.id != incoming.id for version in versions):
        return ("diverged" if incoming.table.shelf == "unsettled" else "added"), incoming
    original = incoming.setup.copy_of or incoming.id
    copy_id = derived_id(original, incoming.head, len(versions))
    copy = Game.replay(replace(incoming.setup, id=copy_id, copy_of=original), incoming.log)
    return "diverged", copy


def latest_of(here: Iterable[T], incoming: Iterable[T]) -> tuple[T, ...]:
    """Of two records with one id, the one changed last; the one that is here in a tie."""
    records = {record.id: record for record in here}
    for record in incoming:
        own = records.setdefault(record.id, record)
        if (record.changed_at or UNDATED) > (own.changed_at or UNDATED):
            records[record.id] = record
    return tuple(records.values())


def without_namesakes(
    roster: Roster, sat_together: Callable[[Roster, str, str], object], now: datetime
) -> tuple[Roster, list[str]]:
    """Two of one name are taken to be one person, unless they have shared a table.

    The lower id stands, so that every device decides alike. Also gives the names so matched.
    """
    first_with: dict[str, Player] = {}
    matched = []
    for player in sorted(roster.distinct, key=lambda player: player.id):
        first = first_with.setdefault(name_key(player.name), player)
        if first is player:
            continue
        if sat_together(roster, first.id, player.id):
            roster = roster.changed(player.id, now, name=roster.unused_name(player.name))
        else:
            roster = roster.changed(player.id, now, merged_into=first.id)
            matched.append(first.name)
    return roster, matched


def _opening(setup: Setup) -> object:
    names = [name_key(person.name) for person in setup.people]
    return setup.definition, setup.options, names, setup.dealer
