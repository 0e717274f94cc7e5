"""Of two devices' records of a player, a note, a season or an own game, the one that holds."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from companion.history.dates import UNDATED
from companion.history.notes import NightNote
from companion.history.roster import Player
from companion.history.seasons import Season
from companion.scoring.own_game import OwnGame

Changing = TypeVar("Changing", Player, NightNote, OwnGame, Season)


def latest_of(here: Iterable[Changing], incoming: Iterable[Changing]) -> tuple[Changing, ...]:
    """The one changed last. In a tie it is the one that says more, on whichever device."""
    records = {record.id: record for record in here}
    for record in incoming:
        if (own := records.setdefault(record.id, record)) != record:
            records[record.id] = max(own, record, key=_precedence)
    return tuple(records.values())


def _precedence(record: Player | NightNote | OwnGame | Season) -> tuple[datetime, int, str]:
    return record.changed_at or UNDATED, len(spelt := repr(record)), spelt
