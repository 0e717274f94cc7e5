"""A game being set up, and what each tap does to it."""

import random
from dataclasses import replace

from companion.scoring.definition import Definition
from companion.scoring.log import new_id
from companion.scoring.names import check_name, tidy_name
from companion.scoring.options import Options
from companion.scoring.refusal import Refusal
from companion.scoring.rules import problem_with
from companion.ui.page import routes
from companion.ui.page.visit import Visit


class Lineup:
    """Seats and options are remembered as they change, so a restart finds them again."""

    def __init__(self, visit: Visit, definition: Definition) -> None:
        self._visit = visit
        self._keeper = keeper = visit.keeper
        self._game_id = new_id()
        self._chosen_dealer: str | None = None
        self.definition = definition
        self.names = list(dict.fromkeys(keeper.preferences.crowd))
        self.options = keeper.options_for(definition)
        self.known = [p.name for p in keeper.roster.people if p.name not in self.names]
        self.newest = ""
        self.refused = ""
        self.problem: Refusal | None = None

    @property
    def dealer(self) -> int:
        return self.names.index(self._chosen_dealer) if self._chosen_dealer in self.names else 0

    @property
    def bad_option(self) -> Refusal | None:
        return problem_with(self.definition, self.options)

    @property
    def players(self) -> int:
        return max(len(self.names), self.definition.min_players)

    def seat(self, typed: str) -> bool:
        """Follow a success with `changed`."""
        name = tidy_name(typed)
        try:
            check_name(name, self.names)
            self.definition.check_room_for(len(self.names) + 1)
        except Refusal as refusal:
            self.refused = typed
            self._refuse(refusal)
            return False
        known = self._keeper.roster.find(name)
        self.newest = known.name if known else name
        self.names.append(self.newest)
        return True

    async def remove(self, *names: str) -> None:
        self.names = [name for name in self.names if name not in names]
        find = self._keeper.roster.find
        self.known += [name for name in names if name not in self.known and find(name)]
        await self.changed()

    async def toggle(self, name: str) -> None:
        if name in self.names:
            await self.remove(name)
        elif self.seat(name):
            await self.changed()

    def forget_problem(self) -> None:
        self.problem = None
        self._visit.refresh()

    async def move(self, name: str, by: int) -> None:
        """The table is round, so the first seat moves up to be the last."""
        if name in self.names:
            position = (self.names.index(name) + by) % len(self.names)
            self.names.remove(name)
            self.names.insert(position, name)
            await self.changed()

    def choose_dealer(self, name: str) -> None:
        self._chosen_dealer = name
        self._visit.refresh()

    def draw_dealer(self) -> None:
        if self.names:
            self.choose_dealer(random.choice(self.names))

    async def choose(self, options: Options) -> None:
        self.options = options
        await self.changed()

    async def start(self) -> None:
        try:
            self.definition.check_player_count(len(self.names))
        except Refusal as refusal:
            self._refuse(refusal)
            return
        people = [self._keeper.roster.person(name) for name in self.names]
        start = self._keeper.start(
            self._game_id, self.definition, self.options, people, self.dealer
        )
        if game := await self._visit.attempt(start):
            await self._visit.go(routes.table(game.id))

    def _refuse(self, refusal: Refusal) -> None:
        self.problem = refusal
        self._visit.refresh()

    async def changed(self) -> None:
        self.problem, self.refused = None, ""
        preferences = replace(self._keeper.preferences, crowd=tuple(self.names))
        if self.bad_option is None:
            options = {**preferences.options, self.definition.key: self.options}
            preferences = replace(preferences, options=options)
        await self._keeper.remember(preferences)
