"""A round that is being entered, in words."""

from collections.abc import Sequence
from typing import assert_never

from companion.scoring.definition import Unit
from companion.scoring.draft import Draft
from companion.scoring.entry.mode import Doubt, EntryMode, Mark, Question, Shortcut
from companion.scoring.table import Table
from companion.words.language import Words
from companion.words.names import called
from companion.words.scores import amount_question, score_text


def question_text(words: Words, table: Table, question: Question) -> str:
    if question.player is not None:
        return amount_question(words, table.unit, called(table, question.player))
    if question.kind == "who_lost":
        return words.say("Who lost?")
    if question.kind == "who_went_out":
        return words.say("Who went out?")
    if question.kind == "who_scored":
        return words.say("Tap who scored")
    return words.say("Tap a player to change something")


def shortcut_label(words: Words, shortcut: Shortcut) -> str:
    return {
        "nobody": words.say("Nobody"),
        "nobody_lost": words.say("Nobody lost"),
        "sit_out": words.say("Sits out"),
        "sweep": words.say("Took all"),
    }[shortcut]


def mark_texts(words: Words, mark: Mark) -> tuple[str, str]:
    """As shown on the seat, and as read out."""
    match mark.kind:
        case "lives":
            return "", words.plural("loses a life", "loses {n} lives", mark.amount)
        case "loser":
            return words.say("Lost"), words.say("loses the round")
        case "number":
            return f"{mark.amount:+}", words.say("{n} this round", n=mark.amount)
        case "minus":
            return "-", words.say("minus")
        case "winner":
            return words.say("Won"), words.say("went out")
        case "sits_out":
            return words.say("Sits out"), words.say("sits out")
        case _:
            assert_never(mark.kind)


def entry_tip(words: Words, mode: EntryMode, draft: Draft) -> str:
    """What is being typed, as its seat may be out of sight; or what can still be given."""
    table = mode.table
    if "lives" in mode.parts and table.definition.repeated_taps and draft.amounts:
        return words.say("Tap a seat again to take one more life.")
    if not draft.is_touched or (asked := mode.asked(draft)) is None:
        return ""
    if draft.typed:
        total = table.seat(asked).score + draft.amounts.get(asked, 0)
        return words.say("{typed}, which makes {total}", typed=draft.typed, total=total)
    others, due = [n for p, n in draft.amounts.items() if p != asked], table.definition.round_sum
    if due is None or not others or due in others:
        return ""
    if sum(others) > due:
        return words.say("{n} too many so far", n=sum(others) - due)
    return words.say("{n} of {all} are left", n=due - sum(others), all=due)


def doubts_text(words: Words, unit: Unit, doubts: Sequence[Doubt]) -> str:
    return " ".join(_doubt_text(words, unit, doubt) for doubt in doubts)


def correction_hint(words: Words, mode: EntryMode) -> str:
    if "lives" in mode.parts:
        return words.say("Mark the lives that each player lost.")
    if "winner" in mode.parts:
        return words.say("The cup marks who went out, and the pause who sat out.")
    return words.say("Tap the pause sign for anyone who sat out.")


def _doubt_text(words: Words, unit: Unit, doubt: Doubt) -> str:
    if doubt.seat is None:
        return words.say("Another device has just recorded the same result. Is this a new round?")
    if doubt.kind == "all_for_one":
        return words.say(
            "{name} gets all {n}. Whoever takes them all usually gets none, "
            "and the others {n} each.",
            name=doubt.seat.name,
            n=doubt.amount,
        )
    return words.say(
        "{name} gets {amount}, which is unusually many.",
        name=doubt.seat.name,
        amount=score_text(words, unit, doubt.amount),
    )
