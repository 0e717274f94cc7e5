"""Everything in one data folder."""

from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import TypeVar

from tinydb import TinyDB

from companion.history.nights import NightNote
from companion.history.roster import Player, Roster
from companion.records.forms import BadRecord, from_form, to_form
from companion.records.preferences import KeptDraft, Preferences, Reminders
from companion.store.folder import Folder, Notice
from companion.store.games import GameFiles
from companion.store.mirror import Mirror

T = TypeVar("T")


class Store:
    """A writable store belongs to the process that holds the folder's lock."""

    def __init__(self, root: Path, writable: bool = True, mirror: Mirror | None = None) -> None:
        self._folder = Folder(root, writable, mirror)
        self._reminders = root / "reminders.json"
        self._players = root / "players.json"
        self._nights = root / "nights.json"
        self._preferences = root / "preferences.json"
        self.games = GameFiles(self._folder)

    @property
    def notices(self) -> list[Notice]:
        return self._folder.notices

    def lasting(self) -> AbstractAsyncContextManager[None]:
        """On a disk a write lasts as soon as it returns, so only a mirror has to be waited for."""
        return self._folder.mirror.all_or_nothing() if self._folder.mirror else nullcontext()

    def roster(self) -> Roster:
        def parse(database: TinyDB) -> Roster:
            return Roster(tuple(from_form(Player, form) for form in database.table("players")))

        return self._folder.read(self._players, parse) or Roster()

    def save_roster(self, roster: Roster) -> None:
        self._folder.write(self._players, {"players": [to_form(p) for p in roster.players]})

    def night_notes(self) -> tuple[NightNote, ...]:
        def parse(database: TinyDB) -> tuple[NightNote, ...]:
            return tuple(from_form(NightNote, form) for form in database.table("nights"))

        return self._folder.read(self._nights, parse) or ()

    def save_night_notes(self, notes: Iterable[NightNote]) -> None:
        self._folder.write(self._nights, {"nights": [to_form(note) for note in notes]})

    def preferences(self) -> Preferences:
        return self._read_one(self._preferences, "preferences", Preferences) or Preferences()

    def save_preferences(self, preferences: Preferences) -> None:
        self._folder.write(self._preferences, {"preferences": [to_form(preferences)]})

    def reminders(self) -> Reminders | None:
        return self._read_one(self._reminders, "reminders", Reminders)

    def save_reminders(self, reminders: Reminders) -> None:
        self._folder.write(self._reminders, {"reminders": [to_form(reminders)]})

    def draft(self, game_id: str, device: str) -> KeptDraft | None:
        return self._read_one(self._draft_path(game_id, device), "draft", KeptDraft)

    def save_draft(self, game_id: str, device: str, kept: KeptDraft) -> None:
        self._folder.write(self._draft_path(game_id, device), {"draft": [to_form(kept)]})

    def drop_drafts(self, game_id: str) -> None:
        for path in self._folder.files_in(self._folder.root / "drafts"):
            if path.name.startswith(f"{game_id}."):
                self._folder.remove(path)

    def _draft_path(self, game_id: str, device: str) -> Path:
        return self._folder.root / "drafts" / f"{game_id}.{device}.json"

    def _read_one(self, path: Path, table: str, shape: type[T]) -> T | None:
        def parse(database: TinyDB) -> T:
            forms = database.table(table).all()
            if len(forms) != 1:
                raise BadRecord(f"{table}: missing")
            return from_form(shape, forms[0])

        return self._folder.read(path, parse)
