"""Looking back: nights, their notes, and statistics."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from heapq import merge
from itertools import count, islice, takewhile

from companion.history.filters import Filter
from companion.history.nights import MAX_NOTE_LENGTH, MAX_TITLE_LENGTH, Night, NightNote, nights
from companion.history.roster import Roster
from companion.history.statistics import Statistics, statistics
from companion.history.summary import Summary, summarize
from companion.history.versions import latest_of
from companion.keeper.saving import saved_or_refused
from companion.scoring.game import Game
from companion.scoring.log import new_id
from companion.scoring.names import tidy_name, tidy_text
from companion.scoring.refusal import Refusal, Why
from companion.store.store import Store

_NIGHTS_AT_A_TIME = 30


class Archive:
    """The games as nights, read no further back than is asked and held until `games_changed`."""

    def __init__(
        self,
        store: Store,
        unfinished: Callable[[], Iterable[Game]],
        now: Callable[[], datetime],
        notify: Callable[[], None],
    ) -> None:
        self._store, self._unfinished, self._now, self._notify = store, unfinished, now, notify
        self.games_changed()

    def games_changed(self) -> None:
        self._nights: tuple[list[Night], Iterator[Night]] | None = None
        self._statistics: tuple[object, Statistics] | None = None

    def games(self) -> Iterator[Summary]:
        """All of them, deleted ones too, newest first."""
        unfinished = sorted(map(summarize, self._unfinished()), key=_played_at, reverse=True)
        return merge(unfinished, self._store.games.ended(), key=_played_at, reverse=True)

    def years(self) -> list[int]:
        return self._store.games.years()

    def nights(self) -> Iterator[Night]:
        """Newest first. A game that has only been set up belongs to none."""
        if self._nights is None:
            self._nights = [], nights(filter(_is_part_of_a_night, self.games()))
        read, unread = self._nights
        for index in count():
            if index == len(read):
                read.extend(islice(unread, 1))
            if index == len(read):
                return
            yield read[index]

    async def read_ahead(self) -> None:
        """Reads it all a little at a time, so that the statistics need not wait for that."""
        for _ in islice(self.nights(), None, None, _NIGHTS_AT_A_TIME):
            await asyncio.sleep(0.001)

    def night_of(self, game_id: str) -> Night | None:
        return next((n for n in self.nights() if any(g.id == game_id for g in n.games)), None)

    def browse(self, wanted: Filter, roster: Roster) -> Iterator[tuple[Night, list[Summary]]]:
        today = self._now().date()
        first_day = wanted.first_day(today)
        for night in takewhile(lambda n: n.ended_at.date() >= first_day, self.nights()):
            if games := [g for g in night.games if wanted.lets_through(g, roster, today)]:
                yield night, games

    def matching(self, wanted: Filter, roster: Roster) -> list[Summary]:
        """Oldest first."""
        return [game for _, games in self.browse(wanted, roster) for game in games][::-1]

    def statistics(self, wanted: Filter, roster: Roster) -> Statistics:
        key = wanted, roster, self._now().date()
        if self._statistics is None or self._statistics[0] != key:
            self._statistics = key, statistics(self.matching(wanted, roster), roster)
        return self._statistics[1]

    def versions_of(self, game: Game) -> list[Summary]:
        """The other versions of it that are not deleted."""
        original = game.setup.copy_of or game.id
        others = (g for g in self.games() if g.original == original and g.id != game.id)
        return [other for other in others if other.shelf != "deleted"]

    @cached_property
    def notes(self) -> tuple[NightNote, ...]:
        return self._store.night_notes()

    def title_and_note(self, night: Night) -> tuple[str, str]:
        """Two devices may each have written one, and then both are shown."""
        found = self._notes_on(night)
        titles = dict.fromkeys(note.title for note in found if note.title)
        return " / ".join(titles), "\n\n".join(dict.fromkeys(n.note for n in found if n.note))

    async def annotate(self, night: Night, title: str, note: str) -> None:
        title, note, now = tidy_name(title), tidy_text(note), self._now()
        for text, limit in ((title, MAX_TITLE_LENGTH), (note, MAX_NOTE_LENGTH)):
            if len(text) > limit:
                raise Refusal(Why.TEXT_TOO_LONG, limit=limit)
        first, *others = self._notes_on(night) or [NightNote(new_id(), night.ended_at, "", "", now)]
        emptied = [replace(other, title="", note="", changed_at=now) for other in others]
        await self._save_notes([replace(first, title=title, note=note, changed_at=now), *emptied])

    async def move_notes(self, night: Night, to: datetime) -> None:
        if found := self._notes_on(night):
            await self._save_notes([replace(note, at=to, changed_at=self._now()) for note in found])

    async def take_in_notes(self, incoming: Iterable[NightNote]) -> int:
        """Gives the number that were new or newer."""
        here = set(self.notes)
        if changed := [note for note in latest_of(self.notes, incoming) if note not in here]:
            await self._save_notes(changed)
        return len(changed)

    def _notes_on(self, night: Night) -> list[NightNote]:
        return [note for note in self.notes if night.covers(note.at)]

    async def _save_notes(self, changed: Iterable[NightNote]) -> None:
        notes = tuple({note.id: note for note in (*self.notes, *changed)}.values())
        async with saved_or_refused(self._store):
            self._store.save_night_notes(notes)
        self.notes = notes
        self._notify()


def _played_at(game: Summary) -> datetime:
    return game.played_at


def _is_part_of_a_night(game: Summary) -> bool:
    return game.shelf != "deleted" and (game.entries > 0 or game.status != "playing")
