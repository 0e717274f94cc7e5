"""What an import does, or did."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from companion.exchange.backup import DamagedGame
from companion.history.identities import Pair
from companion.history.summary import Summary
from companion.history.versions import Arrival


@dataclass(frozen=True)
class Imported:
    """What an import does, or did. `new_names` are those of the players that it adds.

    From a backup: the games that `arrived`, and the players who are `matched` with someone here,
    though the user keeps those with the ids `apart`.

    From a sheet: names that are someone's `former` one, with what they are called now. Of its games
    some may be here but `deleted`, some have `replaced` one, and some are added though `alike`.
    Games that were `erased` here are left out. A backup `erases_games` and `erases_players` here
    that were erased where it was made.
    """

    games: Counter[Arrival]
    new_names: Sequence[str] = ()
    arrived: Mapping[Arrival, Sequence[Summary]] = field(default_factory=dict)
    renamed: Sequence[tuple[str, str]] = ()
    matched: Sequence[Pair] = ()
    apart: frozenset[str] = frozenset()
    separated: Sequence[Pair] = ()
    notes: int = 0
    own_games: int = 0
    damaged: Sequence[DamagedGame] = ()
    former: Sequence[tuple[str, str]] = ()
    deleted: int = 0
    replaced: int = 0
    alike: int = 0
    seasons: int = 0
    erased: int = 0
    erases_games: int = 0
    erases_players: Sequence[str] = ()

    @property
    def players(self) -> int:
        return len(self.new_names)
