"""Everything, as a backup or as CSV, a game at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from companion.exchange.backup import Contents, backup_lines
from companion.exchange.csv_export import csv_lines
from companion.history.naming import with_current_names
from companion.keeper.keeper import Keeper

Format = Literal["backup", "csv"]


@dataclass(frozen=True)
class Export:
    """A file being made. `pieces` can be read once, and has about one for each of the `games`."""

    games: int
    pieces: Iterator[bytes]


def export(keeper: Keeper, form: Format, language: str) -> Export:
    files = keeper.store.games
    games = files.everything()
    if form == "backup":
        notes, players = keeper.archive.notes, keeper.roster.players
        own_games = tuple(keeper.catalogue.own.values())
        contents = Contents(keeper.now(), players, notes, keeper.settings.preferences, own_games)
        lines = backup_lines(contents, filter(None, map(files.forms, games)))
    else:
        games = [game for game in games if game.shelf != "deleted"]
        played = filter(None, map(files.read, games))
        # Excel splits a file by the list separator of its own language.
        delimiter = ";" if language == "sv" else ","
        named = (with_current_names(game, keeper.roster) for game in played)
        lines = csv_lines(named, delimiter, language)
    return Export(len(games), (line.encode() for line in lines))
