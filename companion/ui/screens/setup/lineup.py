"""A game being set up, and what each tap does to it."""

import random
from collections.abc import Callable

from companion.keeper.keeper import Keeper
from companion.keeper.past import next_to_deal
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.lives import LIVES_EACH
from companion.scoring.log import new_id
from companion.scoring.names import check_name, tidy_name
from companion.scoring.options import Options
from companion.scoring.refusal import Refusal
from companion.scoring.rules import problem_with
from companion.scoring.teams import Teams, check_teams, drawn, opposite


class Lineup:
    """A game being set up. Its seats and options are remembered as they change."""

    def __init__(self, keeper: Keeper, definition: Definition, redraw: Callable[[], None]) -> None:
        self._keeper, self._definition, self._redraw = keeper, definition, redraw
        self._game_id = new_id()
        self._chosen_dealer: str | None = None
        self._next_to_deal = next_to_deal(keeper)
        self._chosen_options: Options | None = None
        self.names = list(dict.fromkeys(keeper.settings.preferences.crowd))
        self.known = [p.name for p in keeper.roster.people if p.name not in self.names]
        self._own_lives = keeper.settings.own_lives_in(definition.key, keeper.roster)
        self._chosen_teams: dict[str, int] = {}
        self.newest = ""
        self.refused = ""
        self.is_taken_back = False
        self.problem: Refusal | None = None

    @property
    def definition(self) -> Definition:
        """A game of the user's own can be changed from its setup."""
        return self._keeper.definitions.get(self._definition.key, self._definition)

    @property
    def options(self) -> Options:
        return self._chosen_options or self._keeper.settings.options_for(self.definition)

    @property
    def dealer(self) -> int:
        """Unless one is chosen, the deal goes on from the night's last game."""
        seated = (name for name in (self._chosen_dealer, *self._next_to_deal) if name in self.names)
        return next((self.names.index(name) for name in seated if name), 0)

    @property
    def own_lives(self) -> dict[str, int]:
        """Of those who are seated, and have another number than the rest."""
        chosen = ((name, self._own_lives.get(name)) for name in self.names)
        return {name: n for name, n in chosen if n and n != LIVES_EACH.of(self.options)}

    @property
    def teams(self) -> Teams:
        """Those who sit opposite, unless others have been chosen for just these players."""
        if not self.definition.teams:
            return {}
        if self._chosen_teams.keys() != set(self.names):
            return opposite(len(self.names))
        return {player: self._chosen_teams[name] for player, name in enumerate(self.names)}

    @property
    def bad_option(self) -> Refusal | None:
        definition, players = self.definition, len(self.names)
        try:
            if definition.min_players <= players <= definition.max_players:
                check_teams(definition, self.teams, players)
        except Refusal as refusal:
            return refusal
        return problem_with(definition, self.options)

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

    def remove(self, *names: str) -> None:
        self.names = [name for name in self.names if name not in names]
        find = self._keeper.roster.find
        self.known += [name for name in names if name not in self.known and find(name)]
        self.changed()

    def take_back(self, name: str) -> None:
        """Into the field where it was typed."""
        self.newest = name
        self.remove(name)
        self.is_taken_back = True

    def toggle(self, name: str) -> None:
        if name in self.names:
            self.remove(name)
        elif self.seat(name):
            self.changed()

    def move(self, name: str, by: int) -> None:
        """The table is round, so the first seat moves up to be the last."""
        if name in self.names:
            position = (self.names.index(name) + by) % len(self.names)
            self.names.remove(name)
            self.names.insert(position, name)
            self.changed()

    def choose_dealer(self, name: str) -> None:
        self._chosen_dealer = name
        self._redraw()

    def draw_dealer(self) -> None:
        if self.names:
            self.choose_dealer(random.choice(self.names))

    def pair_opposites(self) -> None:
        self._choose_teams({})

    def draw_teams(self) -> None:
        self._choose_teams(drawn(opposite(len(self.names)), random.Random()))

    def change_team(self, name: str) -> None:
        teams, player = self.teams, self.names.index(name)
        self._choose_teams({**teams, player: teams[player] % max(2, len(self.names) // 2) + 1})

    def _choose_teams(self, teams: Teams) -> None:
        self._chosen_teams = {self.names[player]: team for player, team in teams.items()}
        self._redraw()

    def choose(self, options: Options) -> None:
        self._chosen_options = options
        self._keeper.settings.choose_options(self.definition, options)
        self.changed()

    def give_lives(self, name: str, lives: int) -> None:
        self._own_lives[name] = lives
        if lives == LIVES_EACH.of(self.options):
            del self._own_lives[name]
        self._remember_own_lives()
        self._redraw()

    async def start(self) -> Game | None:
        """None if the players are too few or too many, which is told beside their names."""
        try:
            self.definition.check_player_count(len(self.names))
        except Refusal as refusal:
            self._refuse(refusal)
            return None
        people = [self._keeper.roster.person(name) for name in self.names]
        own_lives = {self.names.index(name): lives for name, lives in self.own_lives.items()}
        game = await self._keeper.start(
            self._game_id, self.definition, self.options, people, self.dealer, own_lives, self.teams
        )
        self._remember_own_lives()
        return game

    def changed(self) -> None:
        self.problem, self.refused, self.is_taken_back = None, "", False
        self._keeper.settings.remember_crowd(self.names)
        self._redraw()

    def _remember_own_lives(self) -> None:
        keeper = self._keeper
        keeper.settings.choose_own_lives(self.definition.key, self._own_lives, keeper.roster)

    def _refuse(self, refusal: Refusal) -> None:
        self.problem = refusal
        self._redraw()
