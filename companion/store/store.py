"""Everything in one data folder."""

from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import TypeVar

from tinydb import TinyDB

from companion.history.erasure import Erasure
from companion.history.notes import NightNote
from companion.history.roster import Player, Roster
from companion.history.seasons import Season
from companion.records.forms import BadRecord, reader, to_form
from companion.records.preferences import KeptDraft, Preferences, Reminders
from companion.records.sharing import SharedTable
from companion.scoring.own_game import OwnGame
from companion.store.atomic import TEMPORARY_SUFFIX
from companion.store.folder import Folder, Notice
from companion.store.games import GameFiles
from companion.store.mirror import Mirror

T = TypeVar("T")
Read = Callable[[object], T]

_PLAYER, _NOTE, _OWN_GAME = reader(Player), reader(NightNote), reader(OwnGame)
_PREFERENCES, _REMINDERS, _DRAFT = reader(Preferences), reader(Reminders), reader(KeptDraft)
_SHARED_TABLE, _SEASON, _ERASURE = reader(SharedTable), reader(Season), reader(Erasure)
_KEPT_BY_AN_ERASURE = ("lock", "running.txt", "erased.json", "sharing.json", "reminders.json")
_OWN_NAMES = (
    *("playing", "finished", "index", "drafts", "set-aside", "lock", "running.txt"),
    *("players.json", "nights.json", "own_games.json", "preferences.json", "reminders.json"),
    *("sharing.json", "seasons.json", "erased.json"),
)


class Store:
    """A data folder's records.

    A writable one belongs to the process that holds the folder's lock.
    """

    def __init__(self, root: Path, writable: bool = True, mirror: Mirror | None = None) -> None:
        self._folder = Folder(root, writable, mirror)
        self.games = GameFiles(self._folder)

    @property
    def notices(self) -> list[Notice]:
        return self._folder.notices

    def lasting(self) -> AbstractAsyncContextManager[None]:
        """On a disk a write lasts as soon as it returns, so only a mirror has to be waited for."""
        return self._folder.mirror.all_or_nothing() if self._folder.mirror else nullcontext()

    def is_unread(self, table: str) -> bool:
        """Whether its file was there but could not be read. It can't be written until it has."""
        return self._path(table) in self._folder.unread

    def exists(self) -> bool:
        return any((self._folder.root / name).exists() for name in _OWN_NAMES)

    def owns(self, path: Path) -> bool:
        """Whether writing there could spoil the folder. Some disks ignore case."""
        root, parts = self._folder.root.resolve(), path.resolve().parts
        above, name = Path(*parts[: len(root.parts)]), parts[len(root.parts) :][:1]
        return "".join(name).lower() in _OWN_NAMES and above.exists() and above.samefile(root)

    def roster(self) -> Roster:
        return Roster(self._read_all("players", _PLAYER))

    def save_roster(self, roster: Roster) -> None:
        self._write_all("players", roster.players)

    def night_notes(self) -> tuple[NightNote, ...]:
        return self._read_all("nights", _NOTE)

    def save_night_notes(self, notes: Iterable[NightNote]) -> None:
        self._write_all("nights", notes)

    def own_games(self) -> tuple[OwnGame, ...]:
        return self._read_all("own_games", _OWN_GAME)

    def save_own_games(self, games: Iterable[OwnGame]) -> None:
        self._write_all("own_games", games)

    def seasons(self) -> tuple[Season, ...]:
        return self._read_all("seasons", _SEASON)

    def save_seasons(self, seasons: Iterable[Season]) -> None:
        self._write_all("seasons", seasons)

    def erasures(self) -> tuple[Erasure, ...]:
        return self._read_all("erased", _ERASURE)

    def save_erasures(self, erasures: Iterable[Erasure]) -> None:
        self._write_all("erased", erasures)

    def rewrite_what_is_set_aside(self, change: Callable[[str], str]) -> None:
        for path in self._folder.paths_in(self._folder.root / "set-aside"):
            self._folder.rewrite(path, change)

    def drop_what_is_set_aside(self, game_id: str) -> None:
        for path in self._folder.paths_in(self._folder.root / "set-aside"):
            if path.name.startswith(f"{game_id}."):
                self._folder.destroy(path)

    def destroy_the_history(self) -> None:
        """Every file that can hold a game or a name, sound or not."""
        for name in (name for name in _OWN_NAMES if name not in _KEPT_BY_AN_ERASURE):
            top = self._folder.root / name
            for path in (top, top.with_name(name + TEMPORARY_SUFFIX), *top.rglob("*")):
                if path.is_file():
                    self._folder.destroy(path)
        self.notices.clear()
        self.games = GameFiles(self._folder)

    def preferences(self) -> Preferences:
        stored = self._read_one(self._path("preferences"), "preferences", _PREFERENCES)
        return stored or Preferences()

    def save_preferences(self, preferences: Preferences) -> None:
        self._write_all("preferences", [preferences])

    def reminders(self) -> Reminders | None:
        return self._read_one(self._path("reminders"), "reminders", _REMINDERS)

    def save_reminders(self, reminders: Reminders) -> None:
        self._write_all("reminders", [reminders])

    def shared_table(self) -> SharedTable | None:
        return self._read_one(self._path("sharing"), "sharing", _SHARED_TABLE)

    def save_shared_table(self, table: SharedTable) -> None:
        # A revoked key must not come back with a file that can be read again.
        self._folder.unread.discard(self._path("sharing"))
        self._write_all("sharing", [table])

    def draft(self, game_id: str, device: str) -> KeptDraft | None:
        return self._read_one(self._draft_path(game_id, device), "draft", _DRAFT)

    def save_draft(self, game_id: str, device: str, kept: KeptDraft) -> None:
        # The taps on the screen are newer than any that could not be read.
        self._folder.unread.discard(path := self._draft_path(game_id, device))
        self._folder.write(path, {"draft": [to_form(kept)]})

    def drop_drafts(self, game_id: str) -> None:
        for path in self._folder.files_in(self._folder.root / "drafts"):
            if path.name.startswith(f"{game_id}."):
                self._folder.remove(path)

    def _draft_path(self, game_id: str, device: str) -> Path:
        return self._folder.root / "drafts" / f"{game_id}.{device}.json"

    def _path(self, table: str) -> Path:
        return self._folder.root / f"{table}.json"

    def _write_all(self, table: str, records: Iterable[object]) -> None:
        self._folder.write(self._path(table), {table: [to_form(record) for record in records]})

    def _read_all(self, table: str, read: Read[T]) -> tuple[T, ...]:
        def parse(database: TinyDB) -> tuple[T, ...]:
            if table not in database.tables():
                raise BadRecord(f"{table}: missing")
            return tuple(read(form) for form in database.table(table))

        return self._folder.read(self._path(table), parse) or ()

    def _read_one(self, path: Path, table: str, read: Read[T]) -> T | None:
        def parse(database: TinyDB) -> T:
            forms = database.table(table).all()
            if len(forms) != 1:
                raise BadRecord(f"{table}: missing")
            return read(forms[0])

        return self._folder.read(path, parse)
