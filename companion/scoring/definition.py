"""What makes one game differ from another. The shipped definitions are data in `seeds/games`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.scoring.options import Options
from companion.scoring.refusal import Refusal, Why
from companion.scoring.sparse import SPARSE

MAX_PLAYERS = 100
MAX_ROUNDS = 2000
MAX_LIVES = 9
MAX_KEYS = 15
MAX_TOTAL, MAX_A_ROUND = 999_999, 99_999
FEWEST_TO_PLAY_ON = 2

Unit = Literal["lives", "meters", "points", "losses", "wins"]
Direction = Literal["left", "right"]


def is_a_depth(unit: Unit) -> bool:
    """Such a score is drawn downward, and the highest is told as the deepest."""
    return unit == "meters"


@dataclass(frozen=True)
class NamedKey:
    """A key that gives one player so many `points` in mid-deal, or at its end."""

    names: Mapping[str, str]
    points: int
    ends_the_deal: bool = False

    def __post_init__(self) -> None:
        if not self.names:
            raise ValueError("a key needs a name")


@dataclass(frozen=True)
class Threshold:
    """A `score` from which a player is under another rule, and what is `said` of them then."""

    score: int
    said: Mapping[str, str]

    def __post_init__(self) -> None:
        if not self.said:
            raise ValueError("a threshold needs a text")


@dataclass(frozen=True)
class Definition:
    """A game's scoring. `docs/adding-a-game.md` explains each field."""

    key: str
    names: Mapping[str, str]
    scoring: Literal["lives", "points"]
    unit: Literal["lives", "meters", "points", "losses"]
    best: Literal["lowest", "highest"]
    min_amount: int
    max_amount: int
    min_players: int = FEWEST_TO_PLAY_ON
    max_players: int = MAX_PLAYERS
    deal: Direction = "left"
    starter: Literal["after_dealer", "varies"] = "after_dealer"
    pad: Literal["counts", "digits"] = "counts"
    repeated_taps: bool = False
    round_winners: bool = False
    round_sum: int | None = None
    sweep: bool = False
    max_round_sum: int | None = None
    ask_above: int | None = None
    players_per_deck: int | None = None
    picture: Literal["table", "barrel"] = "table"
    cover: str = "pad"
    house_rules: str = ""
    places_the_absent: bool = False
    offers: tuple[str, ...] = ()
    defaults: Options = field(default_factory=dict)
    teams: Literal["any", "pairs"] | None = field(default=None, metadata=SPARSE)
    bidding: Literal["exact", "contract"] | None = field(default=None, metadata=SPARSE)
    one_value: bool = field(default=False, metadata=SPARSE)
    keys: tuple[NamedKey, ...] = field(default=(), metadata=SPARSE)
    threshold: Threshold | None = field(default=None, metadata=SPARSE)

    def __post_init__(self) -> None:
        if not self.names:
            raise ValueError("a game needs a name")
        lives = self.scoring == "lives"
        if lives != (self.unit == "lives"):
            raise ValueError("lives are both a scoring and a unit")
        if self.min_amount > self.max_amount:
            raise ValueError("min_amount is above max_amount")
        if lives and not -MAX_LIVES <= self.min_amount <= self.max_amount < 0:
            raise ValueError(f"a round takes from 1 to {MAX_LIVES} lives")
        if self.sweep and not self.round_sum:
            raise ValueError("a sweep needs a round_sum")
        ways = [self.bidding, self.one_value, self.keys]
        if (self.teams or any(ways)) and (self.unit != "points" or self.round_winners):
            raise ValueError("teams, bids and keys are for plain points")
        if sum(map(bool, [*ways, self.round_sum])) > 1:
            raise ValueError("a round is entered in one way")
        if len(self.keys) > MAX_KEYS or (self.one_value and self.max_amount > MAX_KEYS):
            raise ValueError(f"a pad has at most {MAX_KEYS} keys")
        if self.one_value and self.min_amount < 1:
            raise ValueError("the one value is at least 1")
        if lacking := set(self.offers) - self.defaults.keys():
            raise ValueError(f"{min(lacking)[:40]!r} is offered, but has no default")

    def check_player_count(self, players: int) -> None:
        if players < self.min_players:
            raise Refusal(Why.TOO_FEW_PLAYERS, limit=self.min_players)
        self.check_room_for(players)

    def check_room_for(self, players: int) -> None:
        limit = min(self.max_players, MAX_PLAYERS)
        if players > limit:
            raise Refusal(Why.TOO_MANY_PLAYERS, limit=limit)

    def as_plain_points(self) -> "Definition":
        """For a game of it that was written down as numbers alone."""
        if not (self.teams or self.bidding or self.keys):
            return self
        return replace(
            self,
            min_amount=-MAX_A_ROUND,
            max_amount=MAX_A_ROUND,
            min_players=FEWEST_TO_PLAY_ON,
            pad="digits",
            offers=(),
            defaults={"missed": "zero"} if self.best == "highest" else {},
            teams=None,
            bidding=None,
            keys=(),
        )

    def decks_for(self, players: int) -> int:
        """One card must be left for the stock, so `d` decks serve `52d - 1`."""
        return 1 if self.players_per_deck is None else players // (self.players_per_deck + 1) + 1
