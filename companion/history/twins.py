"""Games that may be one and the same: of one kind and date, and with the same players."""

from collections.abc import Mapping
from datetime import date

from companion.history.dates import date_of
from companion.history.roster import Roster
from companion.history.summary import Summary
from companion.scoring.game import Game
from companion.scoring.log import Round

Occasion = tuple[str, date | None, frozenset[str]]
# For each round, each person's amount and whether they won it.
Cells = tuple[frozenset[tuple[str, object, bool]], ...]


def occasion_of(game: Summary, roster: Roster) -> Occasion:
    played = [result for result in game.results if result.rounds] or game.results
    people = frozenset(roster.identity(result.person) for result in played)
    return game.game, date_of(game.played_at), people


def cells_of(game: Game, roster: Roster) -> Cells:
    who: Mapping[int, str] = {s.player: roster.identity(s.person.id) for s in game.table.seats}
    if result := game.table.result:
        return (frozenset((who[p], result.scores.get(p), p in result.winners) for p in who),)

    def cells(played: Round) -> frozenset[tuple[str, object, bool]]:
        bids = {p: (bid, played.tricks[p]) for p, bid in played.bids.items()}
        held: Mapping[int, object] = played.amounts or bids
        return frozenset((who.get(p, ""), n, p in played.winners) for p, n in held.items())

    return tuple(cells(step.event) for step in game.steps if isinstance(step.event, Round))


def is_a_correction(one: Cells, other: Cells) -> bool:
    """Whether the rounds that both have differ in a cell or two, or in a tenth of the cells."""
    both = list(zip(one, other, strict=False))
    same = sum(len(first & second) for first, second in both)
    differing = sum(max(len(first - second), len(second - first)) for first, second in both)
    return differing <= min(same, max(2, same // 9)) and same > 0
