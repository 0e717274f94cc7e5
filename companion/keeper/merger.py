"""Takes a backup's games in, one at a time, beside those that are here."""

from collections import Counter, defaultdict

from companion.exchange.backup import Backup
from companion.history.summary import Summary, summarize
from companion.history.versions import Arrival, reconcile
from companion.keeper.keeper import Keeper
from companion.scoring.log import Shelve


class Merger:
    """One restore's comparison of the backup's games with those that are here."""

    def __init__(self, keeper: Keeper, backup: Backup) -> None:
        self.arrivals: Counter[Arrival] = Counter()
        self._keeper, self._backup = keeper, backup
        self._digests: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._deleted_there: set[str] = set()
        self._counted_there: list[Summary] = []
        for game in keeper.archive.games():
            self._note(game)

    async def take_in(self, index: int, game: Summary) -> None:
        """`game` sums up the backup's game at `index`, which has been checked."""
        here = self._digests[game.original] | self._digests[game.id]
        if not here:
            await self._keeper.take_in_new(game, *self._backup.forms(index))
            self._note(game)
            self.arrivals["added"] += 1
        elif game.digest in here.values():
            self.arrivals["known"] += 1
        else:
            await self._reconcile(index, game, list(here))

    async def follow_choices(self) -> None:
        """The other device has already chosen if it deleted our version, and counts its own."""
        for copy in self._counted_there:
            if copy.original in self._deleted_there and (game := self._keeper.game(copy.id)):
                await self._keeper.write(game, Shelve("chosen"))
                self.arrivals["diverged"] -= 1

    async def _reconcile(self, index: int, game: Summary, ids: list[str]) -> None:
        versions = list(filter(None, map(self._keeper.stored_game, ids)))
        arrival, result = reconcile(self._backup.game(index), versions)
        needs_no_choice = arrival == "diverged" and result and result.table.shelf != "unsettled"
        self.arrivals["known" if needs_no_choice else arrival] += 1
        if result is None:
            return
        await self._keeper.take_in(result)
        self._note(stored := summarize(result))
        was_kept = any(v.id == stored.id and v.table.shelf == "kept" for v in versions)
        if was_kept and stored.shelf == "deleted":
            self._deleted_there.add(stored.original)
        if arrival == "diverged" and (game.shelf, stored.shelf) == ("kept", "unsettled"):
            self._counted_there.append(stored)

    def _note(self, game: Summary) -> None:
        self._digests[game.original][game.id] = self._digests[game.id][game.id] = game.digest
