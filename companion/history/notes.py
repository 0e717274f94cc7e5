"""A night's title and note, which follow its games to another date."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from companion.history.nights import Night
from companion.scoring.sparse import SPARSE

MAX_TITLE_LENGTH, MAX_NOTE_LENGTH = 60, 2000


@dataclass(frozen=True)
class NightNote:
    """A night's title and note. Nights have no ids, so it has a time `at` and the ids of `games`.

    It stays at that time while one of them does. Then it follows the first that is still kept.
    The table ended the night if `closed_after` is no earlier than its last game.
    """

    id: str
    at: datetime
    title: str
    note: str
    changed_at: datetime
    games: tuple[str, ...] = ()
    closed_after: datetime | None = field(default=None, metadata=SPARSE)

    def is_on(self, night: Night, all_nights: Callable[[], Iterable[Night]]) -> bool:
        has_its_time, has_its_game = night.covers(self.at), not night.ids.isdisjoint(self.games)
        if has_its_time == has_its_game or not self.games:
            return has_its_time
        found = {key: other for other in all_nights() for key in other.ids & set(self.games)}
        if not found:
            return has_its_time
        if any(other.covers(self.at) for other in found.values()):
            return False
        return next(key for key in self.games if key in found) in night.ids

    def pinned_to(self, night: Night) -> "NightNote":
        """Before a game leaves the night, so that the last to leave takes the note along."""
        now_there = [game.id for game in night.games]
        return replace(self, games=tuple(dict.fromkeys([*now_there, *self.games])))


def is_over(night: Night, notes: Sequence[NightNote], now: datetime) -> bool:
    is_closed = any(note.closed_after and note.closed_after >= night.ended_at for note in notes)
    return is_closed or not night.is_going_on(now)


def title_and_note(notes: Sequence[NightNote]) -> tuple[str, str]:
    """Two devices may each have written one, and then both are shown."""
    titles = dict.fromkeys(note.title for note in notes if note.title)
    return " / ".join(titles), "\n\n".join(dict.fromkeys(n.note for n in notes if n.note))
