"""What each seat shows and is called, as plain values that are cheap to compare."""

from dataclasses import dataclass

from companion.scoring.definition import Unit
from companion.scoring.draft import Draft
from companion.scoring.lives import LIVES_EACH
from companion.scoring.rules import places
from companion.scoring.table import Seat, Table
from companion.words.language import Words
from companion.words.scores import score_text


@dataclass(frozen=True)
class SeatView:
    """`absence` is why the seat is not playing; `entry` is what the draft holds for it."""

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
    placed = places(table) if table.counts_lives else {}
    dealer, starter, asked = draft.dealer(table), draft.starter(table), draft.asked(table)

    def view(seat: Seat) -> SeatView:
        player = seat.player
        losing = -draft.amounts.get(player, 0) if table.counts_lives else 0
        entry, entry_label = _entry(words, table, draft, player)
        absence = _absence(words, seat, placed.get(player))
        parts = [
            seat.name,
            score_text(words, table.unit, seat.score),
            words.say("dealer") if player == dealer else "",
            words.say("plays first") if player == starter else "",
            words.say("their turn") if player == turn else "",
            *absence,
            entry_label,
        ]
        won = player in draft.winners and not table.takes_amounts
        lost = table.counts_losses and player in draft.amounts
        return SeatView(
            player=player,
            name=seat.name,
            label=", ".join(filter(None, parts)),
            unit=table.unit,
            score=seat.score,
            starting_lives=LIVES_EACH.of(table.options),
            losing=losing,
            absence=" · ".join(absence),
            entry=entry or ("?" if player == asked else ""),
            marked=bool(losing) or won or lost or player in (asked, turn),
        )

    return [view(seat) for seat in table.seats]


def _absence(words: Words, seat: Seat, place: int | None) -> list[str]:
    if seat.is_in:
        return []
    why = words.say("left") if seat.away else words.say("out")
    return [why, words.ordinal(place)] if place else [why]


def _entry(words: Words, table: Table, draft: Draft, player: int) -> tuple[str, str]:
    """As shown, and as read out."""
    amount = draft.amounts.get(player)
    if player in draft.winners:
        return words.say("Won"), words.say("went out")
    if player in draft.sat_out:
        return words.say("Sits out"), words.say("sits out")
    if amount is None:
        return ("-", words.say("minus")) if draft.typed and player == draft.focus else ("", "")
    if table.counts_losses:
        return words.say("Lost"), words.say("loses the round")
    if table.counts_lives:
        return "", words.plural("loses a life", "loses {n} lives", -amount)
    return f"{amount:+}", words.say("{n} this round", n=amount)
