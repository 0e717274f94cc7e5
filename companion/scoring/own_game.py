"""A game that the user has made up a scoring for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from companion.scoring.definition import MAX_A_ROUND, Definition, Direction, NamedKey
from companion.scoring.lives import LAST_TIE, LIVES_EACH
from companion.scoring.log import derived_id, new_id
from companion.scoring.named_keys import LAST_TRICK
from companion.scoring.names import check_name, in_language, name_key
from companion.scoring.options import Options, check_note, standards
from companion.scoring.points import ENDS, MISSED, OUT_AT, ROUNDS, TARGET, with_a_fair_absence
from companion.scoring.refusal import Refusal, Why
from companion.scoring.rules import check_options
from companion.scoring.sparse import SPARSE

Counting = Literal["lives", "lowest", "highest"]

FIRST_OPTIONS: Mapping[str, Options] = {
    "lives": standards((LIVES_EACH, LAST_TIE)),
    "points": {ENDS.key: "table", ROUNDS.key: 10, TARGET.key: 100},
}
LONGEST_KEY_NAME = 20
_MOST_LIVES_A_ROUND = 3
_KEY = re.compile("own-[0-9a-f]{16}")


def new_key() -> str:
    return f"own-{new_id()}"


@dataclass(frozen=True)
class OwnGame:
    """A game of the user's own, whose `id` is its definition's key.

    It stays when `removed`, so that no backup revives it. One that is `based_on` another game is
    scored as that was when it was copied.
    """

    id: str
    name: str
    counting: Counting
    options: Options
    deal: Direction
    house_rules: str
    changed_at: datetime
    removed: bool = False
    teams: bool = field(default=False, metadata=SPARSE)
    keys: tuple[NamedKey, ...] = field(default=(), metadata=SPARSE)
    based_on: Definition | None = field(default=None, metadata=SPARSE)

    def __post_init__(self) -> None:
        offered = {*FIRST_OPTIONS[self.definition.scoring], MISSED.key}
        offered |= {OUT_AT.key} if self.counting == "lowest" else set()
        offered |= self.based_on.defaults.keys() if self.based_on else set()
        if not _KEY.fullmatch(self.id) or self.options.keys() - offered:
            raise Refusal(Why.MALFORMED)
        check_name(self.name, ())
        check_options(self.definition, self.options)
        check_note(self.house_rules)
        for key in self.keys:
            check_key(key)

    @property
    def definition(self) -> Definition:
        base = self.based_on or plain_game(self.counting)
        return replace(
            base,
            key=self.id,
            names={"en": self.name},
            deal=self.deal,
            house_rules=self.house_rules,
            offers=(),
            defaults=with_a_fair_absence(self.counting, self.options),
            teams=base.teams or ("any" if self.teams else None),
            keys=self.keys,
        )


def counting_of(definition: Definition) -> Counting:
    return "lives" if definition.scoring == "lives" else definition.best


def copy_of(definition: Definition, now: datetime) -> OwnGame:
    """Of a shipped game. Its keys then have their own points, and no option overrules them."""
    options = {key: value for key, value in definition.defaults.items() if key != LAST_TRICK.key}
    name, counting = in_language(definition.names, "en"), counting_of(definition)
    game = OwnGame(
        new_key(), name, counting, options, definition.deal, "", now, based_on=definition
    )
    return replace(game, keys=definition.keys)


def of_points(name: str, best: Literal["lowest", "highest"], now: datetime) -> OwnGame:
    """For a file that names it. Every device makes the same one."""
    key = f"own-{derived_id(name_key(name), best)}"
    return OwnGame(key, name, best, FIRST_OPTIONS["points"], "left", "", now)


def check_key(key: NamedKey) -> None:
    name = in_language(key.names, "en")
    if not name or len(name) > LONGEST_KEY_NAME or not 0 < abs(key.points) <= MAX_A_ROUND:
        raise Refusal(Why.BAD_KEY, limit=LONGEST_KEY_NAME)


def plain_game(counting: Counting) -> Definition:
    lives = counting == "lives"
    return Definition(
        key="",
        names={"en": ""},
        scoring="lives" if lives else "points",
        unit="lives" if lives else "points",
        best="lowest" if counting == "lowest" else "highest",
        min_amount=-_MOST_LIVES_A_ROUND if lives else -MAX_A_ROUND,
        max_amount=-1 if lives else MAX_A_ROUND,
        starter="varies",
        pad="digits",
        repeated_taps=True,
    )
