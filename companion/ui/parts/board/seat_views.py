"""What each seat shows and is called, as plain values that are cheap to compare."""

from dataclasses import dataclass

from companion.scoring.definition import Unit
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.lives import LIVES_EACH
from companion.scoring.standings import standings
from companion.scoring.table import Seat, Table
from companion.words.entry import mark_texts
from companion.words.language import Words
from companion.words.scores import score_text


@dataclass(frozen=True)
class SeatView:
    """What a seat shows. `absence` is why it is not playing, and `entry` its part of the draft."""

    player: int
    name: str
    label: str
    unit: Unit
    score: int
    starting_lives: int
    losing: int
    absence: str
    entry: str
    marked: bool


def seat_views(words: Words, table: Table, draft: Draft, turn: int | None) -> list[SeatView]:
    """Those who have left keep their seats, so that nobody else's moves."""
    mode = entry_mode(table)
    dealer, starter, asked = draft.dealer(table), draft.starter(table), mode.asked(draft)

    def view(seat: Seat, score: int, place: int | None) -> SeatView:
        player, mark = seat.player, mode.mark(draft, seat.player)
        entry, entry_label = mark_texts(words, mark) if mark else ("", "")
        absence = _absence(words, seat, place if table.counts_lives else None)
        parts = [
            seat.name,
            score_text(words, table.unit, score),
            words.say("dealer") if player == dealer else "",
            words.say("plays first") if player == starter else "",
            words.say("their turn") if player == turn else "",
            *absence,
            entry_label,
        ]
        # With a pad, the frame is kept for whoever it asks about.
        is_tapped = mark is not None and mark.kind != "sits_out" and not mode.pad
        return SeatView(
            player=player,
            name=seat.name,
            label=", ".join(filter(None, parts)),
            unit=table.unit,
            score=score,
            starting_lives=LIVES_EACH.of(table.options),
            losing=mark.amount if mark and mark.kind == "lives" else 0,
            absence=" · ".join(absence),
            entry=entry or ("?" if player == asked else ""),
            marked=is_tapped or player in (asked, turn),
        )

    return [view(*row) for row in standings(table)]


def _absence(words: Words, seat: Seat, place: int | None) -> list[str]:
    if seat.is_in:
        return []
    why = words.say("left") if seat.away else words.say("out")
    return [why, words.ordinal(place)] if place else [why]
