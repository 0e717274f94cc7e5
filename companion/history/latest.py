"""Of two devices' records of a player, a note or an own game, the one that holds."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from companion.history.dates import UNDATED
from companion.history.notes import NightNote
from companion.history.roster import Player
from companion.scoring.own_game import OwnGame

T = TypeVar("T", Player, NightNote, OwnGame)


def latest_of(here: Iterable[T], incoming: Iterable[T]) -> tuple[T, ...]:
    """The one changed last. In a tie it is the one that says more, on whichever device."""
    records = {record.id: record for record in here}
    for record in incoming:
        if (own := records.setdefault(record.id, record)) != record:
            records[record.id] = max(own, record, key=_precedence)
    return tuple(records.values())


def _precedence(record: Player | NightNote | OwnGame) -> tuple[datetime, int, str]:
    return record.changed_at or UNDATED, len(spelt := repr(record)), spelt
