"""What every way of entering a round answers. The screens know no more of a mode than this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from companion.scoring.draft import Draft
from companion.scoring.entry.keys import PadKey
from companion.scoring.log import Round
from companion.scoring.table import Seat, Table

Part = Literal["lives", "loser", "number", "winner", "sits_out"]
Shortcut = Literal["nobody", "nobody_lost", "sit_out", "sweep"]


class Question(NamedTuple):
    """What is asked next, of which `player`, and the one button beside it."""

    kind: Literal["who_lost", "who_went_out", "who_scored", "how_many", "done"]
    player: int | None = None
    shortcut: Shortcut | None = None


class Mark(NamedTuple):
    """What a draft holds for one seat."""

    kind: Part | Literal["minus"]
    amount: int = 0


class Doubt(NamedTuple):
    """An amount or a round that is allowed, but so seldom right that it is asked about."""

    kind: Literal["unusually_many", "all_for_one", "just_recorded"]
    seat: Seat | None = None
    amount: int = 0


class Gist(NamedTuple):
    """What a round is told by, and whom that is about."""

    kind: Literal["lives_lost", "lost", "took_all", "went_out", "lead"]
    players: tuple[int, ...] = ()


@dataclass(frozen=True)
class EntryMode(ABC):
    """A way of entering a round at `table`. `parts` are what a round can hold of each player.

    The defaults are those of a mode in which seats are only tapped.
    """

    table: Table
    parts: ClassVar[tuple[Part, ...]]

    @abstractmethod
    def tap(self, draft: Draft, player: int) -> Draft: ...

    @abstractmethod
    def gist(self, played: Round) -> Gist: ...

    @property
    def pad(self) -> Literal["counts", "digits"] | None:
        return None

    def question(self, draft: Draft) -> Question | None:
        """None where there is never more to say than whom to tap."""
        return None

    def asked(self, draft: Draft) -> int | None:
        """Whose number the pad takes now."""
        question = self.question(draft)
        return question.player if question else None

    def enter(self, draft: Draft, amount: int) -> Draft:
        return draft

    def press(self, draft: Draft, key: PadKey) -> Draft:
        return draft

    def sit_out(self, draft: Draft, player: int) -> Draft:
        return draft.with_sitter(player)

    def take(self, draft: Draft, shortcut: Shortcut, player: int | None) -> Draft:
        """The button beside the question about `player`."""
        return draft.with_no_winner() if shortcut == "nobody" else draft

    def mark(self, draft: Draft, player: int) -> Mark | None:
        if player in draft.winners:
            return Mark("winner")
        return Mark("sits_out") if player in draft.sat_out else None

    def doubts(self, draft: Draft) -> list[Doubt]:
        return []

    def amounts(self, draft: Draft) -> Mapping[int, int]:
        return draft.amounts

    def round(self, draft: Draft) -> Round:
        """Raises a `Refusal` if the draft can't yet be a round. The rules have the last word."""
        return Round(draft.dealer(self.table), self.amounts(draft), draft.winners, draft.sat_out)
