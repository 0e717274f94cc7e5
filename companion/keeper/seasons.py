"""The seasons."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from companion.history.dates import evening_of, just_after
from companion.history.seasons import Season
from companion.keeper.register import Register
from companion.store.store import Store


class Seasons:
    """The stored seasons, and the changes to them."""

    def __init__(
        self, store: Store, now: Callable[[], datetime], notify: Callable[[], None]
    ) -> None:
        self._now = now
        self.register = Register(store, "seasons", store.seasons, store.save_seasons, notify)

    @property
    def kept(self) -> list[Season]:
        """The latest to end first."""
        seasons = (season for season in self.register.all if not season.removed)
        return sorted(seasons, key=lambda s: (s.last_day, s.first_day, s.id), reverse=True)

    @property
    def running(self) -> list[Season]:
        return [season for season in self.kept if season.is_running(evening_of(self._now()))]

    def find(self, season_id: str) -> Season | None:
        return next((season for season in self.kept if season.id == season_id), None)

    async def save(self, season: Season) -> None:
        before = next((s.changed_at for s in self.register.all if s.id == season.id), None)
        await self.register.take_in([replace(season, changed_at=just_after(before, self._now()))])
