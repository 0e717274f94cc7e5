"""A game in brief: what lists show, without its log."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from companion.scoring.definition import Unit
from companion.scoring.game import Game
from companion.scoring.log import Person
from companion.scoring.rules import final_places
from companion.scoring.table import Status


@dataclass(frozen=True)
class Standing:
    person: Person
    score: int
    place: int | None


@dataclass(frozen=True)
class Summary:
    """`standings` are in seat order. `entries` is the length of the log."""

    id: str
    game: str
    names: Mapping[str, str]
    unit: Unit
    status: Status
    started_at: datetime
    played_at: datetime
    rounds: int
    entries: int
    dealer: str | None
    standings: tuple[Standing, ...]

    @property
    def winners(self) -> list[str]:
        return [standing.person.name for standing in self.standings if standing.place == 1]


def summarize(game: Game) -> Summary:
    table = game.table
    placed = final_places(table)
    return Summary(
        id=game.id,
        game=table.definition.key,
        names=table.definition.names,
        unit=table.unit,
        status=table.status,
        started_at=game.setup.at,
        played_at=game.played_at,
        rounds=table.rounds,
        entries=len(game.log),
        dealer=table.seat(table.dealer).name if table.status == "playing" else None,
        standings=tuple(Standing(s.person, s.score, placed.get(s.player)) for s in table.seats),
    )
