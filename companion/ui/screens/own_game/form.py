"""A game of the user's own as it is being filled in."""

from companion.scoring.definition import Definition, Direction, Unit
from companion.scoring.names import tidy_name
from companion.scoring.options import Options
from companion.scoring.own_game import FIRST_OPTIONS, Counting, OwnGame, definition_of, new_key
from companion.ui.page.visit import Visit
from companion.ui.widgets.fields import TextBox


class OwnForm:
    """Lives and points each keep their options, so that switching between them loses none."""

    players = 0

    def __init__(self, visit: Visit, game: OwnGame | None) -> None:
        self._visit = visit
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
        return definition_of(self._key, "", self.counting, self.options, self.deal, "")

    @property
    def options(self) -> Options:
        return self._options[self.unit]

    def choose(self, options: Options) -> None:
        self._options[self.unit] = options
        self._visit.report(None)

    def count(self, counting: Counting) -> None:
        self.counting = counting
        self._visit.report(None)

    def pass_the_deal(self, deal: Direction) -> None:
        self.deal = deal
        self._visit.report(None)

    async def save(self) -> OwnGame:
        keeper, name = self._visit.keeper, tidy_name(self.name.text)
        rules = self.house_rules.text.strip().encode(errors="replace").decode()
        game = OwnGame(self._key, name, self.counting, self.options, self.deal, rules, keeper.now())
        return await keeper.catalogue.save(game)
