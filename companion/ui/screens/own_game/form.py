"""A game of the user's own as it is being filled in."""

from collections.abc import Callable
from datetime import datetime

from companion.scoring.definition import Definition, Direction, Unit
from companion.scoring.names import tidy_name, tidy_text
from companion.scoring.options import Options, standards
from companion.scoring.own_game import FIRST_OPTIONS, Counting, OwnGame, definition_of, new_key
from companion.scoring.points import MISSED
from companion.ui.widgets.fields import TextBox


class OwnForm:
    """The form's contents. Lives and points each keep their options, so switching loses none."""

    players = 0

    def __init__(self, game: OwnGame | None, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._key = game.id if game else new_key()
        self.name = TextBox(game.name if game else "")
        self.house_rules = TextBox(game.house_rules if game else "")
        self.counting: Counting = game.counting if game else "highest"
        self.deal: Direction = game.deal if game else "left"
        self._options = dict(FIRST_OPTIONS)
        if game:
            self._options[self.unit] = game.options

    @property
    def unit(self) -> Unit:
        return "lives" if self.counting == "lives" else "points"

    @property
    def definition(self) -> Definition:
        return definition_of(self._key, "", self.counting, self._options[self.unit], self.deal, "")

    @property
    def options(self) -> Options:
        """What a missed round gives follows who wins, until it has been chosen."""
        return {**standards([MISSED] if self.unit == "points" else []), **self.definition.defaults}

    def choose(self, options: Options) -> None:
        shown, chosen = self.options, self._options[self.unit]
        self._options[self.unit] = {
            key: value for key, value in options.items() if key in chosen or value != shown.get(key)
        }
        self._changed()

    def count(self, counting: Counting) -> None:
        self.counting = counting
        self._changed()

    def pass_the_deal(self, deal: Direction) -> None:
        self.deal = deal
        self._changed()

    def filled_in(self, now: datetime) -> OwnGame:
        name, rules = tidy_name(self.name.text), tidy_text(self.house_rules.text)
        options = self._options[self.unit]
        return OwnGame(self._key, name, self.counting, options, self.deal, rules, now)
