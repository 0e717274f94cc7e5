"""Imports in words: what was wrong, how a sheet was read, and what was added."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import assert_never

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.tally import Remark
from companion.history.versions import Arrival
from companion.words.language import Words
from companion.words.refusals import refusal_text

_MOST_LISTED = 12


def fault_text(words: Words, unreadable: Unreadable) -> str:
    facts, problem = unreadable.facts, _problem(words, unreadable)
    if "player" in facts:
        return words.say("Row {row}, {player}: {problem}", problem=problem, **facts)
    if "row" in facts:
        return words.say("Row {row}: {problem}", problem=problem, **facts)
    return problem


def _problem(words: Words, unreadable: Unreadable) -> str:
    facts = unreadable.facts
    match fault := unreadable.fault:
        case Fault.EMPTY:
            return words.say("The file is empty.")
        case Fault.NOT_TEXT:
            return words.say("The file is not text, so it is neither a backup nor a CSV sheet.")
        case Fault.WORKBOOK:
            return words.say("That is a workbook or a zip file. Save the sheet as CSV first.")
        case Fault.TOO_LARGE:
            return words.say("The file is too large: the limit is {limit} MB.", **facts)
        case Fault.NOT_A_BACKUP:
            return words.say("The file is JSON, but not a Table Companion backup.")
        case Fault.CUT_OFF:
            return words.say("The backup is cut off before its end. Copy or save it again.")
        case Fault.NOT_JSON:
            return words.say("The backup is damaged: line {line} is not valid JSON.", **facts)
        case Fault.NEWER:
            return words.say(
                "The backup is from a newer Table Companion (version {version} of the format). "
                "Update the app to restore it.",
                **facts,
            )
        case Fault.TOO_MANY_GAMES:
            return words.say("The backup has more games than the limit of {limit}.", **facts)
        case Fault.TOO_DEEP:
            return words.say("The file is nested more than {limit} levels deep.", **facts)
        case Fault.DAMAGED:
            return words.say("The backup is damaged ({detail}).", **facts)
        case Fault.DAMAGED_GAME:
            return words.say("Game {number} of the backup is damaged ({detail}).", **facts)
        case Fault.IS_AN_EXPORT:
            return words.say("That is the app’s own CSV export. To move games, use a backup.")
        case Fault.NO_HEADER:
            return words.say("No row names the players. A sheet has a column for each of them.")
        case Fault.NO_ROUNDS:
            return words.say("The sheet has names, but no rounds under them.")
        case Fault.COLUMN_TWICE:
            return words.say("Two columns are called “{text}”.", **facts)
        case Fault.NAMELESS_COLUMN:
            return words.say("“{text}” is in a column with no name above it.", **facts)
        case Fault.BAD_CELL:
            return words.say("“{text}” is not a score in this game.", **facts)
        case Fault.BAD_ROUND_NUMBER:
            return words.say("“{text}” is not a round’s number.", **facts)
        case Fault.ROUNDS_START_OVER:
            return words.say("The round numbers start over. Several games need a Date column.")
        case Fault.UNKNOWN_DEALER:
            return words.say("The dealer “{text}” is not one of the players.", **facts)
        case Fault.TOTAL_DISAGREES:
            return words.say("The total is {total}, but the column adds up to {sum}.", **facts)
        case Fault.NOBODY_LOST:
            return words.say("Nobody loses a life in this round.")
        case Fault.WRONG_WAY:
            return words.say("{text} can’t follow from the running total above it.", **facts)
        case Fault.AGAINST_THE_RULES:
            return refusal_text(words, unreadable.cause) if unreadable.cause else ""
        case _:
            assert_never(fault)


def remark_texts(words: Words, remarks: Sequence[Remark]) -> list[str]:
    rows: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for remark in remarks:
        rows[remark.kind, remark.player].append(str(remark.row))
    texts = []
    for (kind, name), numbers in rows.items():
        where = words.plural(
            "Row {rows}", "Rows {rows}", len(numbers), rows=words.listed(numbers, _MOST_LISTED)
        )
        told = {
            "no_winner": words.say("{where}: read as having no known winner.", where=where),
            "sat_out": words.say("{where}: read as {name} sat out.", where=where, name=name),
            "absent": words.say(
                "{where}: read as a game that {name} was not in.", where=where, name=name
            ),
            "day_first": words.say(
                "Day and month can’t be told apart in the dates, so they are read day first."
            ),
            "running_totals": words.say("The numbers are read as running totals."),
        }
        texts.append(told[kind])
    return texts


def stage_text(words: Words, stage: str) -> str:
    return words.say("Checking…") if stage == "checking" else words.say("Saving…")


def imported_texts(
    words: Words, games: Counter[Arrival], players: int, matched: Sequence[str], notes: int
) -> list[str]:
    added, updated, diverged, known = (games[k] for k in ("added", "updated", "diverged", "known"))
    if added or updated or diverged or players or notes:
        headline = words.plural("Added {n} game.", "Added {n} games.", added)
    else:
        headline = words.say("Nothing new was added.")
    details = [
        updated and words.plural("{n} game was updated.", "{n} games were updated.", updated),
        diverged
        and words.plural(
            "{n} game differs from the one here. Both versions are kept, and the new one is "
            "outside the statistics until you choose, under History.",
            "{n} games differ from those here. Both versions are kept, and the new ones are "
            "outside the statistics until you choose, under History.",
            diverged,
        ),
        known and words.plural("{n} game was already here.", "{n} games were already here.", known),
        players and words.plural("Added {n} player.", "Added {n} players.", players),
        matched
        and words.say(
            "Matched by name to players here: {names}.", names=words.listed(matched, _MOST_LISTED)
        ),
        notes and words.plural("Took in {n} night’s note.", "Took in {n} nights’ notes.", notes),
    ]
    return [headline, *(detail for detail in details if isinstance(detail, str) and detail)]


def sample_notes(words: Words) -> list[tuple[str, str]]:
    """Titles and notes for the demo's nights."""
    return [
        (words.say("At the cabin"), words.say("Rain all evening, and cinnamon buns.")),
        (words.say("Birthday cards"), words.say("Whoever sank deepest did the dishes.")),
        (words.say("The power cut"), words.say("Played by candlelight.")),
    ]
