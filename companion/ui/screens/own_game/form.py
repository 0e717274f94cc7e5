"""A game of the user's own as it is being filled in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from companion.scoring.definition import Definition, Direction, NamedKey, Unit
from companion.scoring.log import new_id
from companion.scoring.named_keys import LAST_TRICK
from companion.scoring.names import in_language, tidy_name, tidy_text
from companion.scoring.options import Options, standards
from companion.scoring.own_game import FIRST_OPTIONS, Counting, OwnGame, new_key, plain_game
from companion.scoring.points import MISSED, OUT_AT, with_a_fair_absence
from companion.ui.widgets.fields import TextBox, whole_number

_FIRST_LIMIT = 100


@dataclass(eq=False)
class KeyLine:
    """A named key as it is typed. One that was copied keeps its other languages until renamed."""

    name: TextBox
    points: TextBox
    ends_the_deal: bool = False
    names: Mapping[str, str] = field(default_factory=dict)
    id: str = field(default_factory=new_id)

    def filled_in(self) -> NamedKey:
        name = tidy_name(self.name.text)
        names = self.names if name in self.names.values() else {"en": name}
        return NamedKey(names, whole_number(self.points.text) or 0, self.ends_the_deal)


class OwnForm:
    """The form's contents. Lives and points each keep their options, so switching loses none."""

    players = 0

    def __init__(self, game: OwnGame | None, language: str, changed: Callable[[], None]) -> None:
        self._changed, self._language = changed, language
        self._key = game.id if game else new_key()
        self.name, self.house_rules = TextBox(game.name if game else ""), TextBox("")
        self.counting: Counting = "highest"
        self.deal: Direction = "left"
        self.based_on: Definition | None = None
        self.teams = self.is_unfolded = False
        self.keys: list[KeyLine] = []
        self._options = dict(FIRST_OPTIONS)
        if game:
            self._take_over(game)

    @property
    def unit(self) -> Unit:
        return "lives" if self.counting == "lives" else "points"

    @property
    def definition(self) -> Definition:
        """Of a copy, the original's, which knows the words for its options."""
        return self.based_on or plain_game(self.counting)

    @property
    def options(self) -> Options:
        """What a missed round gives follows who wins, until it has been chosen."""
        usual = standards([MISSED] if self.unit == "points" else [])
        return {**usual, **with_a_fair_absence(self.counting, self._chosen)}

    @property
    def offers(self) -> list[str]:
        if self.based_on:
            return [key for key in self.based_on.offers if key != LAST_TRICK.key]
        return ["lives", "last_tie"] if self.unit == "lives" else ["ends"]

    @property
    def can_have_keys(self) -> bool:
        return bool(self.based_on.keys) if self.based_on else self.unit == "points"

    @property
    def has_a_limit(self) -> bool:
        return OUT_AT.key in self._chosen

    def choose(self, options: Options) -> None:
        shown, chosen = self.options, self._chosen
        self._options[self.unit] = {
            key: value for key, value in options.items() if key in chosen or value != shown.get(key)
        }
        self._changed()

    def set(
        self, field: Literal["counting", "deal", "teams", "is_unfolded"], value: object
    ) -> None:
        setattr(self, field, value)
        self._changed()

    def toggle_the_limit(self) -> None:
        others = {key: value for key, value in self._chosen.items() if key != OUT_AT.key}
        self._options[self.unit] = others if self.has_a_limit else OUT_AT.set(others, _FIRST_LIMIT)
        self._changed()

    def add_key(self) -> None:
        self.keys.append(KeyLine(TextBox(""), TextBox("")))
        self._changed()

    def remove_key(self, line: KeyLine) -> None:
        self.keys = [other for other in self.keys if other is not line]
        self._changed()

    def toggle_ending(self, line: KeyLine) -> None:
        line.ends_the_deal = not line.ends_the_deal
        self._changed()

    def copy(self, game: OwnGame) -> None:
        self._take_over(game)
        self._changed()

    def start_over(self) -> None:
        self.based_on, self.keys, self._options = None, [], dict(FIRST_OPTIONS)
        self._changed()

    def filled_in(self, now: datetime) -> OwnGame:
        name, rules = tidy_name(self.name.text), tidy_text(self.house_rules.text)
        typed = (line for line in self.keys if line.name.text.strip() or line.points.text.strip())
        keys = tuple(line.filled_in() for line in typed) if self.can_have_keys else ()
        teams = self.teams and self.unit == "points" and not self.based_on
        return OwnGame(
            self._key,
            name,
            self.counting,
            self._chosen,
            self.deal,
            rules,
            now,
            teams=teams,
            keys=keys,
            based_on=self.based_on,
        )

    @property
    def _chosen(self) -> Options:
        """Only where the lowest wins can one be out at a limit."""
        chosen = self._options[self.unit].items()
        return {
            key: value for key, value in chosen if key != OUT_AT.key or self.counting == "lowest"
        }

    def _take_over(self, game: OwnGame) -> None:
        self.counting, self.deal, self.teams, self.based_on = (
            game.counting,
            game.deal,
            game.teams,
            game.based_on,
        )
        self._options = {**FIRST_OPTIONS, self.unit: game.options}
        self.house_rules.set(game.house_rules)
        self.keys = [
            KeyLine(
                TextBox(in_language(key.names, self._language)),
                TextBox(str(key.points)),
                key.ends_the_deal,
                key.names,
            )
            for key in game.keys
        ]
        self.is_unfolded = game.teams or bool(game.keys) or self.has_a_limit
