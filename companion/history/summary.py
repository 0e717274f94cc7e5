"""A game in brief: all that lists and statistics need, without its log.

These are named tuples because tens of thousands of them are read at a time.
"""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from companion.history.dates import first_of_the_sitting
from companion.history.story import story_of
from companion.scoring.definition import Unit
from companion.scoring.game import Game, Step
from companion.scoring.lives import lives_lost
from companion.scoring.log import Round, derived_id
from companion.scoring.standings import final_standings, leaders
from companion.scoring.table import Shelf, Status


class Result(NamedTuple):
    """A player's standing in a game. `person` is an id, and `name` what they were called in it.

    The rest counts only the `rounds` that they played: their `amount` of meters or lost lives,
    the `most` in one round, and the part of it that came `as_dealer` in the rounds `dealt`.
    """

    person: str
    name: str
    score: int
    place: int | None
    rounds: int
    amount: int
    most: int
    dealt: int
    as_dealer: int


class Summary(NamedTuple):
    """A game in brief, with its `results` in seat order.

    `entries` is the length of the log. Two with one id and `digest` have nothing to merge.
    `began_at` is when the sitting began in which it was last played. `dealer` is a person's id.
    """

    id: str
    copy_of: str | None
    game: str
    names: Mapping[str, str]
    unit: Unit
    status: Status
    shelf: Shelf
    started_at: datetime
    began_at: datetime
    played_at: datetime
    rounds: int
    has_scores: bool
    entries: int
    digest: str
    dealer: str | None
    results: tuple[Result, ...]

    @property
    def counts(self) -> bool:
        return self.shelf == "kept" and any(result.place for result in self.results)

    @property
    def placed(self) -> list[Result]:
        return [result for result in self.results if result.place]

    @property
    def winners(self) -> list[Result]:
        return leaders(self.results)

    @property
    def original(self) -> str:
        """The id that all versions of the game have in common."""
        return self.copy_of or self.id


def summarize(game: Game) -> Summary:
    table, setup = game.table, game.setup
    return Summary(
        id=game.id,
        copy_of=setup.copy_of,
        game=table.definition.key,
        names=table.definition.names,
        unit=table.unit,
        status=table.status,
        shelf=table.shelf,
        started_at=list(game.moments())[-1],
        began_at=first_of_the_sitting(game.moments()),
        played_at=game.played_at,
        rounds=table.rounds,
        has_scores=game.has_scores,
        entries=len(game.log),
        digest=derived_id(story_of(game), game.head, setup.verdict, setup.choices),
        dealer=table.seat(table.dealer).person.id if table.status == "playing" else None,
        results=_results(game),
    )


def _results(game: Game) -> tuple[Result, ...]:
    rounds, amount, most, dealt, as_dealer = (Counter[int]() for _ in range(5))
    for step in game.steps:
        if isinstance(played := step.event, Round):
            for player, cost in _costs(step, played).items():
                rounds[player] += 1
                amount[player] += cost
                most[player] = max(most.get(player, cost), cost)
                if player == played.dealer:
                    dealt[player] += 1
                    as_dealer[player] += cost
    tallies = rounds, amount, most, dealt, as_dealer
    return tuple(
        Result(seat.person.id, seat.name, score, place, *(t[seat.player] for t in tallies))
        for seat, score, place in final_standings(game.table)
    )


def _costs(step: Step, played: Round) -> Mapping[int, int]:
    """For those who played the round. A tie that is replayed costs nobody a life."""
    if not step.before.counts_lives:
        return played.amounts
    seats = zip(step.before.seats, step.after.seats, strict=True)
    return {before.player: lives_lost(before, after) for before, after in seats if before.is_in}
