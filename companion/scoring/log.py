"""What a game is made of: its setup, and the entries of its append-only log.

A player is a small number that is fixed for the game; seats can change.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Literal

from companion.scoring.definition import Definition
from companion.scoring.options import Options

# No records, whose spelling would change with every new field.
Plain = None | str | float | Sequence["Plain"]
Verdict = Literal["counts", "open", "passed_over"]


def new_id() -> str:
    return secrets.token_hex(8)


def derived_id(*parts: Plain) -> str:
    """The same on every device and every try, so that doing a thing twice adds nothing.

    Stored ids follow from how the parts are spelt here, down to a list's brackets.
    """
    return sha256(ascii(parts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Person:
    """A human being, who is the same from game to game."""

    id: str
    name: str


@dataclass(frozen=True)
class Setup:
    """How a game began. `people` sit clockwise, and their positions here are their player numbers.

    A game that is a `copy_of` another is a version of it from a backup, which went another way.
    Its `verdict` says whether it counts; without one, a `Shelve` does. The original says how many
    `choices` have been made between its versions. `own_lives` are by player, for those who begin
    with another number than the rest.
    """

    id: str
    at: datetime
    definition: Definition
    options: Options
    people: tuple[Person, ...]
    dealer: int
    copy_of: str | None = None
    verdict: Verdict | None = None
    choices: int = 0
    own_lives: Mapping[int, int] = field(default_factory=dict)

    @property
    def original(self) -> str:
        """The id that all versions of the game have in common."""
        return self.copy_of or self.id


@dataclass(frozen=True)
class Round:
    """A round's result. `amounts` are added to the scores, so a lost life is -1."""

    dealer: int
    amounts: Mapping[int, int]
    winners: tuple[int, ...] = ()
    sat_out: tuple[int, ...] = ()


@dataclass(frozen=True)
class Join:
    """A latecomer sits down. Without a `score`, the rules give one."""

    player: int
    person: Person
    after: int
    score: int | None = None


@dataclass(frozen=True)
class Leave:
    """A player gets up, and their seat is kept."""

    player: int


@dataclass(frozen=True)
class Unseat:
    """A player who was seated by mistake is taken off the table."""

    player: int


@dataclass(frozen=True)
class ComeBack:
    """A player who left takes their old seat. Without a `score`, the rules give one."""

    player: int
    score: int | None = None


@dataclass(frozen=True)
class Reseat:
    """A player moves to sit after another."""

    player: int
    after: int


@dataclass(frozen=True)
class HandDeal:
    """The deal is given to a player, out of turn."""

    player: int


@dataclass(frozen=True)
class CatchUp:
    """The scores set outright, in place of so many `rounds` that nobody recorded."""

    scores: Mapping[int, int]
    dealer: int
    rounds: int = 0


@dataclass(frozen=True)
class Rename:
    """A seat gets a new name, or another person."""

    player: int
    person: Person


@dataclass(frozen=True)
class End:
    """The table stops: the game is counted as it stands, or abandoned."""

    counted: bool


@dataclass(frozen=True)
class Redate:
    """The game was played at another time than its log says."""

    to: datetime


@dataclass(frozen=True)
class Shelve:
    """The game is deleted or brought back. `chosen` makes a copy with no verdict count."""

    to: Literal["kept", "deleted", "chosen"]


@dataclass(frozen=True)
class Correction:
    """A round in place of the one whose entry is `target`."""

    target: str
    round: Round


@dataclass(frozen=True)
class Recount:
    """A catch-up in place of the one whose entry is `target`."""

    target: str
    catch_up: CatchUp


@dataclass(frozen=True)
class Deletion:
    """The removal of the entry `target` from the game."""

    target: str


@dataclass(frozen=True)
class Undo:
    """The taking back of the latest entry that stands."""


@dataclass(frozen=True)
class Redo:
    """The return of the entry that was last undone."""


# These say something about a game, so they can also come after its end.
Remark = Rename | Redate | Shelve
Event = Round | Join | Leave | Unseat | ComeBack | Reseat | HandDeal | CatchUp | End | Remark
Amendment = Correction | Recount | Deletion
Action = Event | Amendment | Undo | Redo


@dataclass(frozen=True)
class Entry:
    """A line of the log: an action, and when it was done."""

    id: str
    at: datetime
    action: Action
