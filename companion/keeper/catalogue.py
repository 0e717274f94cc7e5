"""The games that can be played: those shipped, and the user's own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from companion.history.dates import just_after
from companion.history.latest import latest_of
from companion.keeper.saving import saved_or_refused
from companion.scoring.definition import Definition
from companion.scoring.names import name_key
from companion.scoring.own_game import OwnGame
from companion.scoring.refusal import Refusal, Why
from companion.store.store import Store


class Catalogue:
    """The games that can be played. One that has begun holds its own copy, which never changes."""

    def __init__(
        self,
        store: Store,
        shipped: Sequence[Definition],
        now: Callable[[], datetime],
        notify: Callable[[], None],
    ) -> None:
        self._store, self._shipped, self._now, self._notify = store, shipped, now, notify
        self._hold(store.own_games())

    def named(self, name: str) -> Definition | None:
        """In any language."""
        key, games = name_key(name), self.definitions.values()
        return next((game for game in games if key in map(name_key, game.names.values())), None)

    def names_now(self, key: str, as_played: Mapping[str, str]) -> Mapping[str, str]:
        return self.own[key].definition.names if key in self.own else as_played

    async def save(self, game: OwnGame) -> OwnGame:
        before, namesake = self.own.get(game.id), self.named(game.name)
        # Backups can bring two of one name together, and both must stay possible to change.
        keeps_its_name = before is not None and before.name == game.name and not before.removed
        if namesake and namesake.key != game.id and not keeps_its_name:
            raise Refusal(Why.GAME_NAME_TAKEN, name=game.name)
        changed_at = just_after(before.changed_at if before else None, self._now())
        await self.take_in([replace(game, changed_at=changed_at)])
        return self.own[game.id]

    async def take_in(self, changed: Iterable[OwnGame]) -> None:
        """Those that are new or newer."""
        if (games := latest_of(self.own.values(), changed)) != tuple(self.own.values()):
            async with saved_or_refused(self._store):
                if self._store.is_unread("own_games"):
                    games = latest_of(self._store.own_games(), games)
                self._store.save_own_games(games)
            self._hold(games)
            self._notify()

    def _hold(self, games: Iterable[OwnGame]) -> None:
        self.own = {game.id: game for game in games}
        playable = (game.definition for game in self.own.values() if not game.removed)
        self.definitions = {game.key: game for game in (*self._shipped, *playable)}
