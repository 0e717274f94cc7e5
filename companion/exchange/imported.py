"""What an import did."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.history.versions import Arrival


@dataclass(frozen=True)
class Imported:
    """What an import did. `matched` names the players who were taken to be someone already known.

    Of a sheet's games, some may be here but `deleted`, and some added though `alike` others.
    `new_names` are those in it that were nobody's.
    """

    games: Counter[Arrival]
    players: int
    matched: Sequence[str] = ()
    notes: int = 0
    own_games: int = 0
    deleted: int = 0
    alike: int = 0
    new_names: Sequence[str] = ()
