"""Imports in words: what was wrong, how a sheet was read, and what was added."""

from collections import defaultdict
from collections.abc import Sequence
from typing import assert_never

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.imported import Imported
from companion.exchange.sheets.game_reader import Caveat
from companion.scoring.refusal import Why
from companion.words.history import games_text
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
    facts, cause = unreadable.facts, unreadable.cause
    match fault := unreadable.fault:
        case Fault.EMPTY:
            return words.say("The file is empty.")
        case Fault.NOT_TEXT:
            return words.say("The file is not text, so it is neither a backup nor a CSV sheet.")
        case Fault.WRONG_ENCODING:
            return words.say("The file can’t be read as {text}.", **facts)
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
            return words.say("The file has more games than the limit of {limit}.", **facts)
        case Fault.TOO_DEEP:
            return words.say("The file is nested more than {limit} levels deep.", **facts)
        case Fault.DAMAGED:
            return words.say("The backup is damaged ({detail}).", **facts)
        case Fault.DAMAGED_GAME:
            return words.say("Game {number} of the backup is damaged ({detail}).", **facts)
        case Fault.IS_AN_EXPORT:
            return words.say("That is the app’s own CSV export. To move games, use a backup.")
        case Fault.SHORT_LAST_ROW:
            return words.say("The file ends in the middle of this row, so it may be cut off.")
        case Fault.COUNTS_LIKE_ROUNDS:
            return words.say(
                "The column “{text}” counts 1, 2, 3. If those are the rounds, call it Round. If "
                "it is a player, put a Round column before it.",
                **facts,
            )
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
            return words.say("As a running total, {text} can’t follow the one above it.", **facts)
        case Fault.AGAINST_THE_RULES if cause and cause.why is Why.TOO_MANY_ROUNDS:
            return words.say("A game holds at most {limit} rounds. Split the sheet.", **cause.facts)
        case Fault.AGAINST_THE_RULES:
            return refusal_text(words, cause) if cause else ""
        case _:
            assert_never(fault)


def remark_texts(words: Words, remarks: Sequence[Caveat]) -> list[str]:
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
            "sat_out": words.say(
                "{where}: {name} is taken to have sat out, and gets the round’s average.",
                where=where,
                name=name,
            ),
            "unusual": words.say("{where}: {name} gets unusually many.", where=where, name=name),
            "sums": words.say(
                "{where}: read as the total, since it is the columns’ sums.", where=where
            ),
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


def new_players_text(words: Words, names: Sequence[str]) -> str:
    """All of them, since a name that was misread shows nowhere else."""
    return words.say("New players: {names}.", names=words.listed(names, most=len(names)))


def stage_text(words: Words, stage: str) -> str:
    return words.say("Checking…") if stage == "checking" else words.say("Saving…")


def saved_text(words: Words, games: int, name: str) -> str:
    return words.say("Saved {games} as {name}.", games=games_text(words, games), name=name)


def not_moved_text(words: Words, error: OSError) -> str:
    return words.say("The file could not be moved: {reason}.", reason=error.strerror or error)


def imported_texts(words: Words, done: Imported) -> list[str]:
    games, matched = done.games, words.listed(done.matched, _MOST_LISTED)
    changes = [
        (n := games["added"], words.plural("Added {n} game.", "Added {n} games.", n)),
        (
            n := games["updated"],
            words.plural("{n} game was updated.", "{n} games were updated.", n),
        ),
        (
            n := games["diverged"],
            words.plural(
                "{n} game differs from the one here. Both versions are kept, and the new one is "
                "outside the statistics until you choose, under History.",
                "{n} games differ from those here. Both versions are kept, and the new ones are "
                "outside the statistics until you choose, under History.",
                n,
            ),
        ),
        (n := done.players, words.plural("Added {n} player.", "Added {n} players.", n)),
        (
            n := done.notes,
            words.plural("Added {n} note on a night.", "Added {n} notes on nights.", n),
        ),
        (
            n := done.own_games,
            words.plural(
                "{n} game of your own was added or updated.",
                "{n} games of your own were added or updated.",
                n,
            ),
        ),
    ]
    remarks = [
        (
            n := games["known"],
            words.plural("{n} game was already here.", "{n} games were already here.", n),
        ),
        (
            n := done.deleted,
            words.plural("{n} is under Deleted games.", "{n} are under Deleted games.", n),
        ),
        (
            n := done.alike,
            words.plural(
                "{n} has the same players and scores as a game that was here. If it is the same "
                "game, delete one.",
                "{n} have the same players and scores as games that were here. If they are the "
                "same games, delete one of each.",
                n,
            ),
        ),
        (len(done.new_names), new_players_text(words, done.new_names)),
        (len(matched), words.say("Matched by name to players here: {names}.", names=matched)),
    ]
    told = [text for count, text in changes if count] or [words.say("Nothing new was added.")]
    return told + [text for count, text in remarks if count]


def sample_notes(words: Words) -> list[tuple[str, str]]:
    """Titles and notes for the demo's nights."""
    return [
        (words.say("At the cabin"), words.say("Rain all evening, and cinnamon buns.")),
        (words.say("Birthday cards"), words.say("Whoever sank deepest did the dishes.")),
        (words.say("The power cut"), words.say("Played by candlelight.")),
    ]
