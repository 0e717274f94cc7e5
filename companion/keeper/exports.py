"""Everything, as a backup or as CSV, a game at a time."""

from collections.abc import Iterator
from typing import Literal

from companion.exchange.backup import Contents, backup_pieces
from companion.exchange.csv_export import Separator, csv_lines
from companion.history.naming import with_current_names
from companion.keeper.keeper import Keeper
from companion.scoring.game import Game

Format = Literal["backup", "csv"]


class Export:
    """A file being made, with about one piece for each of the games `found`.

    Each is checked as a restore would check it. `games` counts those that passed, so far.
    """

    def __init__(self, keeper: Keeper, form: Format) -> None:
        self._keeper, self._form = keeper, form
        everything = keeper.store.games.everything()
        self.found = [game for game in everything if form == "backup" or game.shelf != "deleted"]
        self.games = 0

    def pieces(self, language: str, separator: Separator) -> Iterator[bytes]:
        """Raises `Unreadable` for a backup that could not be restored."""
        keeper = self._keeper
        if self._form == "csv":
            named = (with_current_names(game, keeper.roster) for game in self._sound_games())
            return (line.encode() for line in csv_lines(named, separator, language))
        notes, players = keeper.notebook.notes, keeper.roster.players
        own_games = tuple(keeper.catalogue.own.values())
        contents = Contents(keeper.now(), players, notes, keeper.settings.preferences, own_games)
        return backup_pieces(contents, self._sound_games())

    def _sound_games(self) -> Iterator[Game]:
        for game in filter(None, map(self._keeper.store.games.read, self.found)):
            self.games += 1
            yield game
