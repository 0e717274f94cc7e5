"""The games that can be played: those shipped, and the user's own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from companion.history.dates import just_after
from companion.keeper.register import Register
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
        self._shipped, self._now, self._notify = shipped, now, notify
        self.register = Register(
            store, "own_games", store.own_games, store.save_own_games, self._changed
        )
        self.hold()

    def named(self, name: str) -> Definition | None:
        """In any language. The user's own comes first, as a shipped one may be newer than it."""
        return self._by_name.get(name_key(name))

    def names_now(self, key: str, as_played: Mapping[str, str]) -> Mapping[str, str]:
        return self.own[key].definition.names if key in self.own else as_played

    async def save(self, game: OwnGame) -> OwnGame:
        before, namesake = self.own.get(game.id), self.named(game.name)
        # Backups can bring two of one name together, and both must stay possible to change.
        keeps_its_name = before is not None and before.name == game.name and not before.removed
        if namesake and namesake.key != game.id and not keeps_its_name:
            raise Refusal(Why.GAME_NAME_TAKEN, name=game.name)
        changed_at = just_after(before.changed_at if before else None, self._now())
        await self.register.take_in([replace(game, changed_at=changed_at)])
        return self.own[game.id]

    def hold(self) -> None:
        self.own = {game.id: game for game in self.register.all}
        playable = (game.definition for game in self.own.values() if not game.removed)
        self.definitions = {game.key: game for game in (*self._shipped, *playable)}
        games = self.definitions.values()
        self._by_name = {name_key(name): game for game in games for name in game.names.values()}

    def _changed(self) -> None:
        self.hold()
        self._notify()
