"""What the engines have in common. A deal is one round, card by card."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, Protocol, Self, cast, get_args

from companion.play.cards import Card, Cards, cards
from companion.scoring.log import Round
from companion.scoring.table import Table

MoveKind = Literal["keep", "swap", "give", "refuse", "draw", "lay", "pick_up", "pass"]
Order = tuple[int, ...]


@dataclass(frozen=True)
class Move:
    """A swap that names no `player` is with the left neighbour."""

    kind: MoveKind
    card: Card | None = None
    player: int | None = None

    @staticmethod
    def read(written: str) -> "Move":
        """From a seed's "keep" or "lay 9H"."""
        kind, _, card = written.partition(" ")
        if kind not in get_args(MoveKind):
            raise ValueError(f"{kind!r} is not a move")
        return Move(cast(MoveKind, kind), cards(card)[0] if card else None)


class Foul(Enum):
    """Why a move is illegal."""

    ROUND_OVER = auto()
    NOT_IN_THIS_GAME = auto()
    ANSWER_FIRST = auto()
    NOBODY_ASKED = auto()
    REFUSING_TAKES_A_KING = auto()
    NOT_THE_LEFT_NEIGHBOUR = auto()
    STOCK_IS_THE_DEALERS = auto()
    DEALER_SWAPS_WITH_STOCK = auto()
    NOT_IN_HAND = auto()
    MUST_DRAW = auto()
    STOP_AT_THE_HIT = auto()
    HIT_GOES_FIRST = auto()
    DIRECT_HIT_TURNS_A_CARD = auto()
    SECOND_CARD_IS_DUE = auto()
    RING_IS_GONE = auto()
    WRONG_SUIT = auto()
    MUST_FOLLOW = auto()
    MUST_PICK_UP = auto()
    PILE_IS_EMPTY = auto()


class Illegal(Exception):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.name)
        self.foul = foul


HappeningKind = Literal[
    "kept",
    "asked",
    "gave",
    "refused",
    "took_from_stock",
    "met_a_king",
    "missed",
    "hit",
    "hit_directly",
    "laid",
    "turned_up",
    "picked_up",
    "passed",
]


@dataclass(frozen=True)
class Happening:
    """What a move came to. `player` parted with `gave` for `card`; both may be secret."""

    kind: HappeningKind
    player: int
    other: int | None = None
    card: Card | None = None
    gave: Card | None = None


@dataclass(frozen=True)
class Outcome:
    """`amounts` are lives lost, as -1, or cards left."""

    ending: Literal["showdown", "went_out", "empty_hand", "stuck"]
    amounts: Mapping[int, int]
    winners: tuple[int, ...] = ()

    def as_round(self, table: Table) -> Round:
        return Round(table.dealer, self.amounts if table.unit != "wins" else {}, self.winners)


class Deal(Protocol):
    """Immutable. `order` is the order of play, so the dealer is last in it."""

    @property
    def order(self) -> Order: ...
    @property
    def turn(self) -> int | None:
        """Who must move; None once there is an outcome."""

    @property
    def happenings(self) -> tuple[Happening, ...]: ...
    @property
    def outcome(self) -> Outcome | None: ...
    def all_cards(self) -> Cards: ...
    def moves(self) -> list[Move]:
        """The legal ones."""

    def foul(self, move: Move) -> Foul | None: ...
    def play(self, move: Move) -> Self:
        """The deal after `move`, or `Illegal` with its foul."""


@dataclass(frozen=True)
class Layout:
    """A position set up by hand, as for a lesson. `hands` are by player.

    `stock` is the top of the stock or the ring. The rest of the deck lies under it, or else under
    the `pile` if the stock is `whole` as given.
    """

    hands: tuple[str, ...] = ()
    stock: str = ""
    pile: str = ""
    whole: bool = False


def order_of_play(table: Table, dealer: int, sitting_out: Collection[int] = ()) -> Order:
    return tuple(s.player for s in table.around(dealer) if s.is_in and s.player not in sitting_out)


def after(order: Order, player: int) -> int:
    """The player's left neighbour."""
    return order[(order.index(player) + 1) % len(order)]
