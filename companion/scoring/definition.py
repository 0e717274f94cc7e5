"""What makes one game differ from another. The shipped definitions are data in `seeds/games`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from companion.scoring.refusal import Refusal, Why, check_range

MAX_PLAYERS = 100
MAX_ROUNDS = 2000
MAX_LIVES = 9
MAX_TOTAL = 999_999
FEWEST_TO_PLAY_ON = 2
CROWD = 8

Unit = Literal["lives", "meters", "points", "losses", "wins"]
Ending = Literal["table", "rounds", "target"]
OptionName = Literal["lives", "last_tie", "empty_hand", "meters", "ends"]


@dataclass(frozen=True)
class Options:
    """What a table chooses before it starts. `rounds` is None until someone picks a number."""

    lives: int = 3
    last_tie: Literal["replay", "shared"] = "replay"
    empty_hand: Literal["play_on", "wins"] = "play_on"
    meters: bool = True
    ends: Ending = "table"
    rounds: int | None = None
    target: int = 50

    def check(self) -> None:
        check_range(self.lives, 1, MAX_LIVES)
        if self.ends == "target":
            check_range(self.target, 1, MAX_TOTAL)
        if self.ends == "rounds" and self.rounds is not None:
            check_range(self.rounds, 1, MAX_ROUNDS)

    @property
    def problem(self) -> Refusal | None:
        try:
            self.check()
        except Refusal as refusal:
            return refusal
        return None

    def rounds_for(self, players: int) -> int:
        """Whole laps unless chosen, because the dealer has an edge: six rounds or just above."""
        lap = max(players, FEWEST_TO_PLAY_ON)
        return lap * -(-6 // lap) if self.rounds is None else self.rounds

    def with_meters(self, meters: bool) -> "Options":
        """Without meters nobody can reach a depth, so that ending gives way."""
        ends = "table" if self.ends == "target" and not meters else self.ends
        return replace(self, meters=meters, ends=ends)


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
    deal: Literal["left", "right"] = "left"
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
    offers: tuple[OptionName, ...] = ()
    defaults: Options = Options()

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

    def check_player_count(self, players: int) -> None:
        if players < self.min_players:
            raise Refusal(Why.TOO_FEW_PLAYERS, limit=self.min_players)
        self.check_room_for(players)

    def check_room_for(self, players: int) -> None:
        limit = min(self.max_players, MAX_PLAYERS)
        if players > limit:
            raise Refusal(Why.TOO_MANY_PLAYERS, limit=limit)

    def decks_for(self, players: int) -> int:
        """One card must be left for the stock, so `d` decks serve `52d - 1`."""
        return 1 if self.players_per_deck is None else players // (self.players_per_deck + 1) + 1

    def suggested_lives(self, players: int) -> int | None:
        """Fewer lives for a crowd, whose game would otherwise last all night."""
        if "lives" not in self.offers or players <= CROWD:
            return None
        return 2 if players <= 2 * CROWD else 1
