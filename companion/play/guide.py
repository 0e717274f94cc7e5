"""Following a real round from what the table reports, one tap at a time. No card is ever named."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from companion.play.deal import Order, order_of_play
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.table import Table

Phase = Literal["draw", "deal", "turns", "empty_hands", "hands", "scoring"]
Answer = Literal[
    # Setting up, and finding one's way
    "draw_for_dealer",
    "next",
    "score",
    "be_brief",
    "follow_turns",
    # Screw your neighbor
    "keep",
    "swap",
    "king_shown",
    "king_on_top",
    # Skittunnan
    "hit",
    "direct_hit",
    "ring_gone",
    "no_empty_hand",
    "laid",
    "picked_up",
    "went_out",
    "last_went_out",
    "stuck",
]
PromptKind = Literal[
    "draw_for_dealer",
    "deal",
    "keep_or_swap",
    "dealers_choice",
    "showdown",
    "lay_the_ring",
    "draw_to_a_hit",
    "empty_hands",
    "play_from_hand",
    "count",
]


@dataclass(frozen=True)
class Position:
    """Where a round dealt by `dealer` has got to. `last` is the latest answer, given `by` a player.

    `turns` counts those followed. A `brief` guide gives one instruction a phase.
    """

    dealer: int | None = None
    phase: Phase = "deal"
    turn: int | None = None
    turns: int = 0
    last: Answer | None = None
    by: int | None = None
    brief: bool = False


@dataclass(frozen=True)
class Progress:
    """All that is known of the round on the table."""

    draft: Draft = field(default_factory=Draft)
    position: Position = Position()

    def for_next_round(self) -> "Progress":
        return Progress(position=Position(brief=self.position.brief))


@dataclass(frozen=True)
class Prompt:
    """`answers` say how the turn went; `ways` lead elsewhere. `rules` are rulebook keys.

    `player` is the one addressed, and `turn` is set when it is their turn at the table.
    """

    kind: PromptKind
    rules: tuple[str, ...]
    player: int | None = None
    neighbour: int | None = None
    answers: tuple[Answer, ...] = ()
    ways: tuple[Answer, ...] = ()

    @property
    def turn(self) -> int | None:
        return None if self.kind in ("deal", "lay_the_ring") else self.player


class Guide(Protocol):
    """What each taught game's module `guide` decides."""

    def prompt(self, at: "Following") -> Prompt: ...
    def answer(self, at: "Following", answer: Answer) -> "Following": ...
    def point(self, at: "Following", player: int) -> "Following": ...


@dataclass(frozen=True)
class Following:
    """A guide at one moment of a round."""

    guide: Guide
    table: Table
    draft: Draft
    position: Position

    @staticmethod
    def of(guide: Guide, table: Table, progress: Progress) -> "Following":
        """Starts over if the deal has changed hands, and skips a player who has gone."""
        draft, position = progress.draft, progress.position
        dealer = draft.dealer(table)
        if position.dealer != dealer:
            position = Position(dealer, brief=position.brief)
        at = Following(guide, table, draft, position)
        if position.turn is None or position.turn in at.order:
            return at
        if position.turn not in (seat.player for seat in table.seats):
            return at.moved(turn=at.order[0])
        return at.moved(turn=table.next_in(position.turn, draft.sat_out))

    @property
    def progress(self) -> Progress:
        return Progress(self.draft, self.position)

    @property
    def order(self) -> Order:
        return order_of_play(self.table, self.dealer, self.draft.sat_out) or (self.dealer,)

    @property
    def dealer(self) -> int:
        return self.draft.dealer(self.table)

    @property
    def turn(self) -> int:
        return self.order[0] if self.position.turn is None else self.position.turn

    @property
    def phase(self) -> Phase:
        """A round that is being entered is over, wherever the guide had got to."""
        return "scoring" if self.draft.has_results else self.position.phase

    @property
    def prompt(self) -> Prompt:
        return self.guide.prompt(self)

    def answered(self, answer: Answer) -> "Following":
        """An answer to a question that is no longer asked changes nothing."""
        prompt = self.prompt
        if answer not in (*prompt.answers, *prompt.ways):
            return self
        if answer == "score":
            return self.moved(phase="scoring", last=None)
        return self.guide.answer(self, answer)

    def pointed_at(self, player: int) -> "Following":
        """A tap on a seat: the turn is there now, or else it is part of the round's entry."""
        if self.phase == "scoring":
            return replace(self, draft=entry_mode(self.table).tap(self.draft, player)).moved(
                phase="scoring"
            )
        return self.guide.point(self, player) if player in self.order else self

    def moved(self, **changes: Any) -> "Following":
        return replace(self, position=replace(self.position, **changes))

    def after_turn(self, answer: Answer, turn: int, phase: Phase | None = None) -> "Following":
        position = self.position
        return self.moved(
            phase=phase or position.phase,
            turn=turn,
            turns=position.turns + 1,
            last=answer,
            by=self.turn,
        )
