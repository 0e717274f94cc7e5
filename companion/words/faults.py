"""What is wrong with a file, in words."""

from collections.abc import Sequence
from typing import assert_never

from companion.exchange.backup import DamagedGame
from companion.exchange.faults import Fault, Unreadable
from companion.scoring.refusal import Why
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
        case Fault.IS_XML:
            return words.say(
                "That is XML or a web page, which can’t be imported. Open it in a spreadsheet, and "
                "save it as .xlsx or CSV."
            )
        case Fault.IS_PDF:
            return words.say("That is a PDF. Save the sheet that it came from as .xlsx or CSV.")
        case Fault.OLD_WORKBOOK:
            return words.say(
                "That is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, "
                "with no password."
            )
        case Fault.NOT_A_WORKBOOK:
            return words.say(
                "That is a zip file, and not a sound .xlsx workbook. Unpack it, or save the sheet "
                "as .xlsx or CSV."
            )
        case Fault.UNPACKS_TOO_LARGE:
            return words.say(
                "The file unpacks to too much: the limit is {limit} MB of ordinary scores.", **facts
            )
        case Fault.NO_SUCH_SHEET:
            return words.say("The workbook has no sheet “{text}”. It has: {names}.", **facts)
        case Fault.NO_STORED_VALUE:
            return words.say(
                "The formula in {text} was saved without its value. Open the workbook in a "
                "spreadsheet, and save it again.",
                **facts,
            )
        case Fault.BAD_EXPORT:
            return words.say("The BG Stats export is cut off or damaged. Export it again.")
        case Fault.NO_PLAYS:
            return words.say("The BG Stats export holds no plays.")
        case Fault.TOO_LARGE:
            return words.say("The file is too large: the limit is {limit} MB.", **facts)
        case Fault.NOT_A_BACKUP:
            return words.say(
                "The file is JSON, but neither a Table Companion backup nor from BG Stats."
            )
        case Fault.NOT_A_LINK:
            return words.say("That is not a link to a night or a game.")
        case Fault.LINK_DAMAGED:
            return words.say("The link has been cut short or changed, so ask for it again.")
        case Fault.LINK_TOO_LARGE:
            return words.say(
                "The link is too long, or unpacks to more than {limit} MB, so ask for a file.",
                **facts,
            )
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
            return words.say("The file is nested too deeply to be a backup.")
        case Fault.DAMAGED:
            return words.say("The backup is damaged ({detail}).", **facts)
        case Fault.PART_TOO_LARGE:
            return words.say(
                "A game or a list in the file is over the limit of {limit} MB.", **facts
            )
        case Fault.SHORT_LAST_ROW:
            return words.say("The file ends in the middle of this row, so it may be cut off.")
        case Fault.NO_SUCH_COLUMN:
            return words.say("No column is called “{text}”. There are: {names}.", **facts)
        case Fault.WHICH_GAME:
            return words.say("The sheet does not say which game it is.")
        case Fault.UNKNOWN_GAME:
            return words.say(
                "“{text}” is not a game here, so say if the highest or the lowest wins it.", **facts
            )
        case Fault.NOT_WHOLE:
            return words.say("{text} is not a whole number, as a score must be.", **facts)
        case Fault.NO_NAME:
            return words.say("There is a score, but no player’s name.")
        case Fault.NO_RESULT:
            return words.say("Nothing tells who won: a score is missing, and no winner is named.")
        case Fault.IS_STANDINGS:
            return words.say("These look like standings, a row for each player, and not games.")
        case Fault.NO_HEADER:
            return words.say(
                "No row names the players. A sheet has a column for each, or one called Player."
            )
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
            return words.say(
                "The round numbers start over. Several games need a Date or a Game column."
            )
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


def not_written_text(words: Words, unreadable: Unreadable) -> str:
    problem = fault_text(words, unreadable)
    return words.say(
        "No backup was written, as it could not be restored. {problem}", problem=problem
    )


def no_memory_text(words: Words) -> str:
    return words.say("There is not enough memory for that file.")


def damaged_texts(words: Words, damaged: Sequence[DamagedGame]) -> list[str]:
    texts = [
        words.say(
            "Game {number} of the backup is damaged, and is left out: {which} ({detail}).",
            number=game.number,
            which=", ".join(filter(None, [game.name, game.day, words.listed(game.players, 8)]))
            or "?",
            detail=game.detail,
        )
        for game in damaged[:_MOST_LISTED]
    ]
    if (more := len(damaged) - _MOST_LISTED) > 0:
        texts.append(words.plural("So is {n} more.", "So are {n} more.", more))
    return texts


def no_zenity_text(words: Words) -> str:
    return words.say("The window needs Zenity to open and save files. Install it, or use --web.")
