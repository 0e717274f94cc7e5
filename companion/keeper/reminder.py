"""When to suggest a backup, on a device that may clear the data away by itself."""

from dataclasses import replace
from datetime import timedelta
from itertools import islice, takewhile

from companion.history.dates import NIGHT_GAP
from companion.keeper.keeper import Keeper
from companion.keeper.saving import if_possible
from companion.records.preferences import Reminders

_GAMES_AT_RISK = 5
_TIME_AT_RISK = timedelta(days=14)


class Reminder:
    """The site's memory of its last backup, and of its welcome."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        if kept := keeper.store.reminders():
            self.kept = kept
        else:
            self._keep(Reminders(backed_up_at=keeper.now()))

    def is_backup_due(self, is_at_risk: bool) -> bool:
        """After five finished games, or two weeks after the first.

        Where the browser has not promised to keep them, a week away can be enough to lose them.
        Then it is due after the very first game, and after the first of each later night.
        """
        since, now = self.kept.backed_up_at, self._keeper.now()
        games = (game for game in self._keeper.archive.games() if game.played_at <= now)
        later = takewhile(lambda game: game.played_at > since, games)
        ended = list(islice((game for game in later if game.status != "playing"), _GAMES_AT_RISK))
        if is_at_risk and any(
            not self.kept.warned or g.began_at - since >= NIGHT_GAP for g in ended
        ):
            return True
        long_ago = now - _TIME_AT_RISK
        return len(ended) == _GAMES_AT_RISK or any(game.played_at < long_ago for game in ended)

    def start_over(self) -> None:
        """A backup was saved, or put off."""
        self._keep(replace(self.kept, backed_up_at=self._keeper.now(), warned=True))

    def end_welcome(self) -> None:
        self._keep(replace(self.kept, welcomed=True))

    def _keep(self, reminders: Reminders) -> None:
        self.kept = reminders
        with if_possible("the reminders"):
            self._keeper.store.save_reminders(reminders)
        self._keeper.notify()
