"""The keeper of one data folder, shared by every open page.

Writes are `async` so that a store which must await its flush can sit behind the same calls.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import islice

from companion.history.nights import last_touched
from companion.history.summary import Summary
from companion.keeper.drafts import Drafts
from companion.play.guide import Progress
from companion.records.forms import NewerFormat
from companion.records.preferences import Preferences
from companion.scoring.definition import Definition, Options
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.log import Action, Entry, Person, Setup, new_id
from companion.scoring.refusal import Refusal, Why
from companion.store.folder import Notice
from companion.store.store import Store

logger = logging.getLogger(__name__)

_ENDED_GAMES_IN_MEMORY = 8


def local_now() -> datetime:
    return datetime.now().astimezone()


class Keeper:
    def __init__(
        self,
        store: Store,
        definitions: Sequence[Definition],
        now: Callable[[], datetime] = local_now,
    ) -> None:
        self.definitions = {definition.key: definition for definition in definitions}
        self.now = now
        self.roster = store.roster()
        self.preferences = store.preferences()
        self._store = store
        self._games = {game.id: game for game in store.games.in_play()}
        self._drafts = Drafts(store)
        self._dismissed: set[Notice] = set()
        self._listeners: list[Callable[[], None]] = []

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Calls `listener` after every change, until the returned function is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def in_play(self) -> list[Game]:
        playing = (game for game in self._games.values() if game.table.status == "playing")
        return sorted(playing, key=last_touched, reverse=True)

    def latest_ended(self, count: int) -> list[Summary]:
        return list(islice(self._store.games.ended(), count))

    def game(self, game_id: str) -> Game | None:
        if game_id not in self._games and (game := self._store.games.load(game_id)):
            self._hold(game)
        return self._games.get(game_id)

    def options_for(self, definition: Definition) -> Options:
        return self.preferences.options.get(definition.key, definition.defaults)

    def notices(self) -> list[Notice]:
        return [notice for notice in self._store.notices if notice not in self._dismissed]

    def dismiss(self, notice: Notice) -> None:
        self._dismissed.add(notice)
        self._notify()

    def draft(self, game: Game, device: str) -> Draft:
        return self.progress(game, device).draft

    def progress(self, game: Game, device: str) -> Progress:
        return self._drafts.current(game, device)

    def is_guided(self, game: Game, device: str) -> bool:
        return self._drafts.is_guided(game, device)

    async def keep_draft(self, game: Game, device: str, draft: Draft) -> None:
        await self.keep_progress(game, device, replace(self.progress(game, device), draft=draft))

    async def keep_progress(self, game: Game, device: str, progress: Progress) -> None:
        with _if_possible("a half-entered round"):
            self._drafts.keep(game, device, progress)
        self._notify()

    async def toggle_guide(self, game: Game, device: str) -> None:
        with _if_possible("a half-entered round"):
            self._drafts.toggle_guide(game, device)
        self._count_as_familiar(game)
        self._notify()

    async def take_back_tap(self, game: Game, device: str) -> None:
        with _if_possible("a half-entered round"):
            self._drafts.take_back(game, device)
        self._notify()

    async def remember(self, preferences: Preferences) -> None:
        self._remember(preferences)
        self._notify()

    async def start(
        self,
        game_id: str,
        definition: Definition,
        options: Options,
        people: Sequence[Person],
        dealer: int,
    ) -> Game:
        """The caller picks the id beforehand, so that a double tap starts one game."""
        if started := self._games.get(game_id):
            return started
        game = Game.replay(Setup(game_id, self.now(), definition, options, tuple(people), dealer))
        self._commit(game, before=None)
        return game

    async def rematch(self, game_id: str, last: Game) -> Game:
        seats = last.table.seats_present
        people = [self.roster.current(seat.person) for seat in seats]
        dealer = [seat.player for seat in seats].index(last.rematch_dealer)
        return await self.start(game_id, last.setup.definition, last.setup.options, people, dealer)

    async def write(self, seen: Game, action: Action) -> Game:
        """Adds to the game's log, unless it has moved on since the caller saw it.

        On return the entry is saved. On a `Refusal` nothing has changed.
        """
        before = self.game(seen.id)
        if before is None or before.head != seen.head:
            raise Refusal(Why.OVERTAKEN)
        game = before.add(Entry(new_id(), self.now(), action))
        self._commit(game, before)
        return game

    def _commit(self, game: Game, before: Game | None) -> None:
        try:
            self._store.games.save(game)
        except OSError as error:
            raise Refusal(
                Why.NOT_SAVED, errno=error.errno or 0, reason=error.strerror or str(error)
            ) from error
        except NewerFormat as error:
            raise Refusal(Why.NEWER_FILE) from error
        self._hold(game)
        self._learn_people(game, before)
        if game.has_scores:
            self._count_as_familiar(game)
        if game.table.status != "playing":
            self._store.drop_drafts(game.id)
        self._notify()

    def _hold(self, game: Game) -> None:
        self._games.pop(game.id, None)
        self._games[game.id] = game
        ended = [held.id for held in self._games.values() if held.table.status != "playing"]
        for game_id in ended[:-_ENDED_GAMES_IN_MEMORY]:
            del self._games[game_id]

    def _learn_people(self, game: Game, before: Game | None) -> None:
        earlier = {seat.person for seat in before.table.seats} if before else set()
        if new := [seat.person for seat in game.table.seats if seat.person not in earlier]:
            self.roster = self.roster.having_seen(new)
            with _if_possible("the players"):
                self._store.save_roster(self.roster)
        if before is None or _crowd(game) != _crowd(before):
            names = tuple(self.roster.current(person).name for person in _crowd(game))
            self._remember(replace(self.preferences, crowd=names))

    def _count_as_familiar(self, game: Game) -> None:
        familiar, key = self.preferences.familiar, game.setup.definition.key
        if key not in familiar:
            self._remember(replace(self.preferences, familiar=(*familiar, key)))

    def _remember(self, preferences: Preferences) -> None:
        self.preferences = preferences
        with _if_possible("the preferences"):
            self._store.save_preferences(preferences)

    def _notify(self) -> None:
        for listener in list(self._listeners):
            listener()


def _crowd(game: Game) -> list[Person]:
    return [seat.person for seat in game.table.seats_present]


@contextmanager
def _if_possible(what: str) -> Iterator[None]:
    """For conveniences, which live on in memory and must never stop a game."""
    try:
        yield
    except (OSError, NewerFormat) as error:
        logger.warning("Could not save %s: %r", what, error)
