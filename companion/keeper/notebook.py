"""The nights' titles and notes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime

from companion.history.dates import just_after
from companion.history.nights import Night
from companion.history.notes import (
    MAX_NOTE_LENGTH,
    MAX_TITLE_LENGTH,
    NightNote,
    is_over,
    title_and_note,
)
from companion.keeper.archive import Archive
from companion.keeper.register import Register
from companion.scoring.game import Game
from companion.scoring.log import new_id
from companion.scoring.names import tidy_name, tidy_text
from companion.scoring.refusal import Refusal, Why
from companion.store.store import Store


class Notebook:
    """The stored `notes`, and the changes to them."""

    def __init__(
        self,
        store: Store,
        archive: Archive,
        now: Callable[[], datetime],
        notify: Callable[[], None],
    ) -> None:
        self._archive, self._now = archive, now
        self.register = Register(store, "nights", store.night_notes, store.save_night_notes, notify)

    @property
    def notes(self) -> tuple[NightNote, ...]:
        return self.register.all

    def is_over(self, night: Night) -> bool:
        now = self._now()
        return is_over(night, self.notes_on(night) if night.is_going_on(now) else (), now)

    async def close(self, night: Night, is_closed: bool = True) -> None:
        """The table ends the night, or takes that back. A further game opens it again too."""
        now, after = self._now(), night.ended_at if is_closed else None
        notes = self.notes_on(night) or [NightNote(new_id(), night.ended_at, "", "", now)]
        await self.save(
            replace(
                n.pinned_to(night), closed_after=after, changed_at=just_after(n.changed_at, now)
            )
            for n in notes
        )

    def title_and_note(self, night: Night) -> tuple[str, str]:
        return title_and_note(self.notes_on(night))

    async def annotate(self, night: Night, title: str, note: str) -> None:
        title, note, now = tidy_name(title), tidy_text(note), self._now()
        for text, limit in ((title, MAX_TITLE_LENGTH), (note, MAX_NOTE_LENGTH)):
            if len(text) > limit:
                raise Refusal(Why.TEXT_TOO_LONG, limit=limit)
        first, *others = self.notes_on(night) or [NightNote(new_id(), now, "", "", now)]
        written = replace(first, at=night.ended_at, title=title, note=note).pinned_to(night)
        changed = [written, *(replace(other, title="", note="") for other in others)]
        await self.save(replace(n, changed_at=just_after(n.changed_at, now)) for n in changed)

    async def before_moving(self, game: Game) -> None:
        """No note shows differently for it, so a crash between this and the move does no harm."""
        if self.notes and (night := self._archive.night_of(game.id)):
            at_home = (note for note in self.notes_on(night) if night.covers(note.at))
            await self.save(note.pinned_to(night) for note in at_home)

    async def save(self, changed: Iterable[NightNote]) -> None:
        notes = {note.id: note for note in (*self.notes, *changed)}
        await self.register.keep_only(tuple(notes.values()))

    def notes_on(self, night: Night) -> list[NightNote]:
        found = (note for note in self.notes if note.is_on(night, self._archive.nights))
        return sorted(found, key=lambda note: (note.at, note.id))
