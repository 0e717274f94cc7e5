"""A night or a game that has come by a link."""

from dataclasses import dataclass

from companion.exchange.backup import Backup
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.links import unpacked
from companion.history.nights import Night
from companion.history.notes import NightNote
from companion.history.roster import Roster
from companion.history.summary import summarize
from companion.records.forms import BadRecord


@dataclass(frozen=True)
class Parcel:
    """What a link held. Its `night` is told with the sender's `roster`."""

    backup: bytes
    night: Night
    roster: Roster
    notes: tuple[NightNote, ...]

    @staticmethod
    def opened(packed: str) -> "Parcel":
        """Raises `Unreadable`. The app makes no link with more than games and what they need."""
        try:
            backup = Backup(content := unpacked(packed))
            games = [summarize(backup.game(index)) for index in range(len(backup))]
        except BadRecord:
            raise Unreadable(Fault.LINK_DAMAGED) from None
        except Unreadable as unreadable:
            is_clear = unreadable.fault in (Fault.NEWER, Fault.LINK_TOO_LARGE)
            raise (unreadable if is_clear else Unreadable(Fault.LINK_DAMAGED)) from None
        contents = backup.contents
        if contents.preferences or contents.seasons or contents.erased or not games:
            raise Unreadable(Fault.LINK_DAMAGED)
        games.sort(key=lambda game: game.played_at, reverse=True)
        night = Night(tuple(games), min(game.began_at for game in games))
        return Parcel(content, night, Roster(contents.players), contents.nights)
