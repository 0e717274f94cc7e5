"""Records of one kind that merge by their time of change."""

from collections.abc import Callable, Iterable
from typing import Generic

from companion.history.latest import Changing, latest_of
from companion.keeper.saving import saved_or_refused
from companion.store.store import Store


class Register(Generic[Changing]):
    """The records of the store's `table`, which are read when they are first wanted."""

    def __init__(
        self,
        store: Store,
        table: str,
        read: Callable[[], tuple[Changing, ...]],
        write: Callable[[Iterable[Changing]], None],
        notify: Callable[[], None],
    ) -> None:
        self._store, self._table, self._notify = store, table, notify
        self._read: Callable[[], tuple[Changing, ...]] = read
        self._write: Callable[[Iterable[Changing]], None] = write
        self._held: tuple[Changing, ...] | None = None

    @property
    def all(self) -> tuple[Changing, ...]:
        if self._held is None:
            self._held = self._read()
        return self._held

    async def take_in(self, changed: Iterable[Changing]) -> None:
        """Those that are new or newer."""
        await self.keep_only(latest_of(self.all, changed))

    async def keep_only(self, records: tuple[Changing, ...]) -> None:
        """With those in a file that could not be read before, and now can."""
        if records != self.all:
            async with saved_or_refused(self._store):
                if self._store.is_unread(self._table):
                    records = latest_of(self._read(), records)
                self._write(records)
            self._held = records
            self._notify()

    def read_again(self) -> None:
        self._held = None
