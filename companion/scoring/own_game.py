"""A game that the user has made up a scoring for."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from companion.scoring.definition import Definition, Options
from companion.scoring.log import new_id
from companion.scoring.names import check_name
from companion.scoring.refusal import Refusal, Why

Counting = Literal["lives", "lowest", "highest"]

MAX_HOUSE_RULES = 2000
_MOST_LIVES_A_ROUND = 3
_MOST_POINTS_A_ROUND = 99_999
_KEY = re.compile("own-[0-9a-f]{16}")


def new_key() -> str:
    return f"own-{new_id()}"


@dataclass(frozen=True)
class OwnGame:
    """Its `id` is its definition's key. It stays when `removed`, so that no backup revives it."""

    id: str
    name: str
    counting: Counting
    options: Options
    deal: Literal["left", "right"]
    house_rules: str
    changed_at: datetime
    removed: bool = False

    def __post_init__(self) -> None:
        if not _KEY.fullmatch(self.id) or not self.options.meters:
            raise Refusal(Why.MALFORMED)
        check_name(self.name, ())
        self.options.check()
        if len(self.house_rules) > MAX_HOUSE_RULES:
            raise Refusal(Why.TEXT_TOO_LONG, limit=MAX_HOUSE_RULES)

    @property
    def definition(self) -> Definition:
        lives = self.counting == "lives"
        return Definition(
            key=self.id,
            names={"en": self.name},
            scoring="lives" if lives else "points",
            unit="lives" if lives else "points",
            best="lowest" if self.counting == "lowest" else "highest",
            min_amount=-_MOST_LIVES_A_ROUND if lives else -_MOST_POINTS_A_ROUND,
            max_amount=-1 if lives else _MOST_POINTS_A_ROUND,
            deal=self.deal,
            starter="varies",
            pad="digits",
            repeated_taps=True,
            house_rules=self.house_rules,
            defaults=self.options,
        )
