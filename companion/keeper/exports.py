"""The history or a part of it, as a backup or as CSV, a game at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.exchange.backup import Contents, backup_pieces
from companion.exchange.csv_export import Separator, csv_lines
from companion.history.naming import with_current_names
from companion.history.nights import Night
from companion.history.notes import NightNote
from companion.history.summary import Summary
from companion.keeper.keeper import Keeper
from companion.scoring.game import Game

Format = Literal["backup", "csv"]


@dataclass(frozen=True)
class Extract:
    """A part of the history, to pass on: these `games`, oldest first, and `notes`."""

    games: Sequence[Summary]
    notes: Sequence[NightNote] = ()

    @staticmethod
    def of_nights(keeper: Keeper, nights: Sequence[Night]) -> "Extract":
        games = sorted((g for night in nights for g in night.games), key=lambda g: g.played_at)
        return Extract(
            games, [note for night in nights for note in keeper.notebook.notes_on(night)]
        )


class Export:
    """A file being made, with about one piece for each of the games `found`.

    Each is checked as a restore would check it. `games` counts those that passed, so far.
    """

    def __init__(self, keeper: Keeper, form: Format, only: Extract | None = None) -> None:
        self._keeper, self._form, self._only = keeper, form, only
        everything = only.games if only else keeper.store.games.everything()
        self.found = [game for game in everything if form == "backup" or game.shelf != "deleted"]
        self.games = 0

    def pieces(self, language: str = "en", separator: Separator = ",") -> Iterator[bytes]:
        """Raises `Unreadable` for a backup that could not be restored."""
        keeper = self._keeper
        if self._form == "csv":
            named = (with_current_names(game, keeper.roster) for game in self._sound_games())
            return (line.encode() for line in csv_lines(named, separator, language))
        if self._only:
            games = list(self._sound_games())
            return backup_pieces(self._needed_by(games, self._only.notes), games)
        notes, players = keeper.notebook.notes, keeper.roster.players
        own_games = tuple(keeper.catalogue.own.values())
        contents = Contents(keeper.now(), players, notes, keeper.settings.preferences, own_games)
        contents = replace(
            contents, seasons=keeper.seasons.register.all, erased=keeper.erased.to_pass_on
        )
        return backup_pieces(contents, self._sound_games())

    def _needed_by(self, games: Sequence[Game], notes: Sequence[NightNote]) -> Contents:
        keeper = self._keeper
        people = {s.person.id for game in games for s in (*game.table.seats, *game.table.unseated)}
        keys, ids = {game.setup.definition.key for game in games}, {game.id for game in games}
        return Contents(
            keeper.now(),
            keeper.roster.records_of(people),
            tuple(replace(note, games=tuple(g for g in note.games if g in ids)) for note in notes),
            own_games=tuple(own for key, own in keeper.catalogue.own.items() if key in keys),
        )

    def _sound_games(self) -> Iterator[Game]:
        for game in filter(None, map(self._keeper.store.games.read, self.found)):
            self.games += 1
            yield game
