"""The ids of what has been erased for good."""

from collections.abc import Iterable
from functools import cached_property

from companion.history.erasure import Erasure
from companion.keeper.saving import saved_or_refused
from companion.scoring.log import derived_id
from companion.store.store import Store


class Erased:
    """The stored erasures, by id."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def by_id(self) -> dict[str, Erasure]:
        return {erasure.id: erasure for erasure in self._store.erasures()}

    @property
    def to_pass_on(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.by_id.values() if not each.with_everything)

    def anew(self, record_id: str) -> str:
        """Once everything has been erased, a user's own file can come in again, under new ids."""
        while (erasure := self.by_id.get(record_id)) and erasure.with_everything:
            record_id = derived_id(record_id)
        return record_id

    async def add(self, ids: Iterable[str], with_everything: bool = False) -> None:
        erasures = {each: Erasure(each, with_everything) for each in sorted(ids)} | self.by_id
        if erasures != self.by_id:
            async with saved_or_refused(self._store):
                self._store.save_erasures(erasures.values())
            self.by_id = erasures
