"""What each seat shows and is called, as plain values that are cheap to compare."""

from dataclasses import dataclass

from companion.scoring.definition import Unit
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.lives import lives_at_first
from companion.scoring.log import CatchUp, Round
from companion.scoring.refusal import Refusal
from companion.scoring.rules import scoring_of
from companion.scoring.standings import leaders, standings
from companion.scoring.table import Seat, Table
from companion.words.entry import mark_texts, threshold_text
from companion.words.language import Words
from companion.words.names import called
from companion.words.scores import score_text

# More than this many who are level are not told apart from the rest by being marked.
_MOST_LEADERS = 3


@dataclass(frozen=True)
class SeatView:
    """What a seat shows. `absence` is why it is not playing, and `entry` its part of the draft.

    `ride` says that it is on the bus. `change` is what the last round did to the score.
    `aside` is its bags, or the rule that its score puts it under. `label` and `hint` are read out.
    """

    player: int
    name: str
    label: str
    hint: str
    unit: Unit
    score: int
    starting_lives: int
    losing: int
    absence: str
    ride: str
    entry: str
    marked: bool
    deals: bool
    leads: bool
    change: str
    aside: str
    partners: str


def seat_views(words: Words, game: Game, draft: Draft, turn: int | None) -> list[SeatView]:
    """Those who have left keep their seats, so that nobody else's moves."""
    table, mode, changes = game.table, entry_mode(game.table), last_changes(game)
    dealer, starter, question = draft.dealer(table), draft.starter(table), mode.question(draft)
    asked, rows = question.player if question else None, standings(table)
    first = len(leaders(rows))
    has_leaders = first <= _MOST_LEADERS and first < len(table.contenders) and game.has_scores

    def view(seat: Seat, score: int, place: int | None) -> SeatView:
        player, mark = seat.player, mode.mark(draft, seat.player)
        entry, entry_label = mark_texts(words, mark) if mark else ("", "")
        absence = _absence(
            words, seat, place if scoring_of(table.definition).knocks_out(table) else None
        )
        leads, change = has_leaders and place == 1, changes.get(player, "")
        bags = words.plural("{n} bag", "{n} bags", seat.bags) if seat.bags else ""
        aside = bags or threshold_text(words, table, player)
        others = [called(table, s.player) for s in table.side_of(player) if s.player != player]
        partners = words.say("with {names}", names=words.listed(others)) if others else ""
        parts = [
            seat.name,
            score_text(words, table.unit, score),
            words.say("dealer") if player == dealer else "",
            words.say("plays first") if player == starter else "",
            words.say("their turn") if player == turn else "",
            *absence,
            ride := words.say("on the bus") if seat.rides and seat.is_in else "",
            aside,
            entry_label,
        ]
        hints = [
            partners,
            words.say("leads") if leads else "",
            words.say("{change} last round", change=change) if change else "",
        ]
        # With a pad, the frame is kept for whoever it asks about.
        is_tapped = mark is not None and mark.kind != "sits_out" and not mode.pad
        is_asked = asked == (player if table.definition.bidding else table.scorer_for(player))
        return SeatView(
            player=player,
            name=seat.name,
            label=", ".join(filter(None, parts)),
            hint=", ".join(filter(None, hints)),
            unit=table.unit,
            score=score,
            starting_lives=lives_at_first(table, seat),
            losing=mark.amount if mark and mark.kind == "lives" else 0,
            absence=" · ".join(absence),
            ride=ride,
            entry=entry or ("?" if is_asked else ""),
            marked=is_tapped or is_asked or player == turn,
            deals=player == dealer,
            leads=leads,
            change="" if entry and mode.pad else change,
            aside=aside,
            partners=partners,
        )

    return [view(*row) for row in rows]


def table_after(game: Game, draft: Draft) -> Table | None:
    """None until the draft is a round."""
    try:
        return game.preview(entry_mode(game.table).round(draft))
    except Refusal:
        return None


def last_changes(game: Game) -> dict[int, str]:
    """By player, of those whose score the last round changed or who went out in it."""
    scoring = (step for step in reversed(game.steps) if isinstance(step.event, Round | CatchUp))
    if (step := next(scoring, None)) is None:
        return {}
    return {
        after.player: f"{after.score - before.score:+}".replace("-", "−")
        for before, after in zip(step.before.seats, step.after.seats, strict=True)
        if (after.score, after.wins) != (before.score, before.wins)
    }


def _absence(words: Words, seat: Seat, place: int | None) -> list[str]:
    if seat.is_in:
        return []
    why = words.say("left") if seat.away else words.say("out")
    return [why, words.ordinal(place)] if place else [why]
