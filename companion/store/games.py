"""One TinyDB file for each game: in `playing/`, and then in `finished/<month it began>/`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tinydb import TinyDB

from companion.history.summary import Summary, summarize
from companion.records.forms import BadRecord, to_form
from companion.records.games import entry_form, read_game
from companion.scoring.game import Game
from companion.store.folder import Folder
from companion.store.index import month_summaries

_GAME_ID = re.compile(r"[0-9a-z-]{1,64}")


class GameFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._playing = folder.root / "playing"
        self._finished = folder.root / "finished"

    def in_play(self) -> list[Game]:
        """Also completes any move between the folders that a crash cut short."""
        found = filter(None, map(self._read, self._folder.files_in(self._playing)))
        settled = filter(None, map(self._settle, found))
        return [game for game in settled if game.table.status == "playing"]

    def load(self, game_id: str) -> Game | None:
        if not _GAME_ID.fullmatch(game_id):
            return None
        paths = (folder / f"{game_id}.json" for folder in (self._playing, *self._months()))
        game = next(filter(None, map(self._read, paths)), None)
        return game and self._settle(game)

    def ended(self) -> Iterator[Summary]:
        """Newest first. A month is read only when the caller gets that far."""
        for month in self._months():
            summaries = month_summaries(self._folder, month, self._read)
            yield from sorted(summaries, key=lambda summary: summary.played_at, reverse=True)

    def everything(self) -> list[Summary]:
        """Oldest first. `playing/` is read twice, as a running app may move a game meanwhile."""
        found = [*self._summaries_in_playing(), *self.ended(), *self._summaries_in_playing()]
        longest = {s.id: s for s in sorted(found, key=lambda summary: summary.entries)}
        return sorted(longest.values(), key=lambda summary: summary.started_at)

    def save(self, game: Game) -> None:
        """The game is on disk when this returns. Raises `OSError` or `NewerFormat`."""
        home, other = self._paths(game)
        if not self._append(home, game):
            entries = [entry_form(entry) for entry in game.log]
            self._folder.write(home, {"setup": [to_form(game.setup)], "log": entries})
        if other.exists() and (left := self._read(other)):
            self._retire(other, left, game)

    def _append(self, path: Path, game: Game) -> bool:
        """Adds the last entry, if the file holds just what came before it."""
        with suppress(BadRecord), self._folder.open(path) as database:
            log = database.table("log")
            if database.tables() and len(log) == len(game.log) - 1:
                log.insert(entry_form(game.log[-1]))
                return True
        return False

    def _settle(self, game: Game) -> Game | None:
        """Of two copies the longer log wins. None if the other copy is there but unusable."""
        copies = {path: self._read(path) for path in self._paths(game) if path.exists()}
        if any(copy is None and path.exists() for path, copy in copies.items()):
            return None
        longest = max(filter(None, copies.values()), key=lambda copy: len(copy.log), default=game)
        home, _ = self._paths(longest)
        if self._folder.writable and list(copies) != [home]:
            with suppress(OSError):
                if (loser := copies.get(home)) and loser.log != longest.log:
                    self._retire(home, loser, longest)
                self.save(longest)
        return longest

    def _retire(self, path: Path, copy: Game, winner: Game) -> None:
        if winner.log[: len(copy.log)] == copy.log:
            self._folder.remove(path)
        else:
            self._folder.set_aside(path, "differs from another copy of the game")

    def _paths(self, game: Game) -> tuple[Path, Path]:
        """Where the game belongs now, and where it may have been."""
        playing = self._playing / f"{game.id}.json"
        finished = self._finished / f"{game.setup.at:%Y-%m}" / playing.name
        return (playing, finished) if game.table.status == "playing" else (finished, playing)

    def _months(self) -> list[Path]:
        return [path for path in reversed(self._folder.paths_in(self._finished)) if path.is_dir()]

    def _summaries_in_playing(self) -> list[Summary]:
        games = map(self._read, self._folder.files_in(self._playing))
        return [summarize(game) for game in games if game]

    def _read(self, path: Path) -> Game | None:
        def parse(database: TinyDB) -> Game:
            setups = database.table("setup").all()
            if len(setups) != 1 or "log" not in database.tables():
                raise BadRecord("not a game")
            game = read_game(setups[0], database.table("log").all())
            if not _GAME_ID.fullmatch(game.id) or path not in self._paths(game):
                raise BadRecord("not where its id and date belong")
            return game

        return self._folder.read(path, parse)
