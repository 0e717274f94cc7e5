"""A game that the user has made up a scoring for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from companion.scoring.definition import Definition, Direction
from companion.scoring.lives import LAST_TIE, LIVES_EACH
from companion.scoring.log import new_id
from companion.scoring.names import check_name
from companion.scoring.options import Options, check_note, standards
from companion.scoring.points import ENDS, MISSED, ROUNDS, TARGET, with_a_fair_absence
from companion.scoring.refusal import Refusal, Why
from companion.scoring.rules import check_options

Counting = Literal["lives", "lowest", "highest"]

FIRST_OPTIONS: Mapping[str, Options] = {
    "lives": standards((LIVES_EACH, LAST_TIE)),
    "points": {ENDS.key: "table", ROUNDS.key: 10, TARGET.key: 100},
}
_MOST_LIVES_A_ROUND = 3
_MOST_POINTS_A_ROUND = 99_999
_KEY = re.compile("own-[0-9a-f]{16}")


def new_key() -> str:
    return f"own-{new_id()}"


@dataclass(frozen=True)
class OwnGame:
    """A game of the user's own, whose `id` is its definition's key.

    It stays when `removed`, so that no backup revives it.
    """

    id: str
    name: str
    counting: Counting
    options: Options
    deal: Direction
    house_rules: str
    changed_at: datetime
    removed: bool = False

    def __post_init__(self) -> None:
        offered = {*FIRST_OPTIONS[self.definition.scoring], MISSED.key}
        if not _KEY.fullmatch(self.id) or self.options.keys() - offered:
            raise Refusal(Why.MALFORMED)
        check_name(self.name, ())
        check_options(self.definition, self.options)
        check_note(self.house_rules)

    @property
    def definition(self) -> Definition:
        return definition_of(
            self.id, self.name, self.counting, self.options, self.deal, self.house_rules
        )


def definition_of(
    key: str, name: str, counting: Counting, options: Options, deal: Direction, house_rules: str
) -> Definition:
    lives = counting == "lives"
    return Definition(
        key=key,
        names={"en": name},
        scoring="lives" if lives else "points",
        unit="lives" if lives else "points",
        best="lowest" if counting == "lowest" else "highest",
        min_amount=-_MOST_LIVES_A_ROUND if lives else -_MOST_POINTS_A_ROUND,
        max_amount=-1 if lives else _MOST_POINTS_A_ROUND,
        deal=deal,
        starter="varies",
        pad="digits",
        repeated_taps=True,
        house_rules=house_rules,
        defaults=with_a_fair_absence(counting, options),
    )
