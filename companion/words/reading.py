"""How a file was read, in words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from companion.exchange.found import Caveat, FoundGame
from companion.exchange.sheets.columns import Column
from companion.exchange.sheets.headings import Role
from companion.history.dates import date_of
from companion.scoring.own_game import OwnGame
from companion.scoring.standings import final_score, standings
from companion.words.events import standing_text
from companion.words.history import day_text
from companion.words.language import Words
from companion.words.refusals import refusal_text
from companion.words.scores import rounds_text, scores_text

_MOST_LISTED, _MOST_REMARKS = 12, 40
_OF_PLAYS = ("left_out", "not_counted", "odd_score")


def remark_texts(words: Words, remarks: Sequence[Caveat]) -> list[str]:
    """Those that differ only in their rows are told as one."""
    rows: defaultdict[tuple[Caveat, str], list[str]] = defaultdict(list)
    for remark in remarks:
        cause = refusal_text(words, remark.cause) if remark.cause else ""
        rows[replace(remark, row=0, cause=None), cause].append(str(remark.row))
    texts = []
    for (remark, cause), numbers in list(rows.items())[:_MOST_REMARKS]:
        listed = words.listed(numbers, _MOST_LISTED)
        where = words.plural("Row {rows}", "Rows {rows}", len(numbers), rows=listed)
        if remark.kind in _OF_PLAYS:
            where = words.plural("Play {rows}", "Plays {rows}", len(numbers), rows=listed)
        texts.append(f"{_remark_text(words, remark, where)} {cause}".strip())
    more = len(rows) - _MOST_REMARKS
    return [*texts, words.say("and {n} more", n=more)] if more > 0 else texts


def _remark_text(words: Words, remark: Caveat, where: str) -> str:
    facts = {"where": where, "name": remark.player, "other": remark.text}
    match kind := remark.kind:
        case "no_winner":
            return words.say("{where}: read as having no known winner.", **facts)
        case "sat_out":
            return words.say("{where}: {name} is taken to have sat out.", **facts)
        case "unusual":
            return words.say("{where}: {name} gets unusually many.", **facts)
        case "sums":
            return words.say("{where}: read as the total, since it is the columns’ sums.", **facts)
        case "summary":
            return words.say("{where}: left out, as a summary of the other rows.", **facts)
        case "parted":
            return words.say(
                "There is an empty column before {name}, but all are read as one table.", **facts
            )
        case "absent":
            return words.say("{where}: read as a game that {name} was not in.", **facts)
        case "day_first":
            return words.say(
                "Day and month can’t be told apart in the dates, so they are read day first."
            )
        case "running_totals":
            return words.say("The numbers are read as running totals.")
        case "rounds_of_a_day":
            return words.say("Rows with the same date are read as the rounds of one game.")
        case "miscounted":
            hand, total, due = remark.figures
            return words.say(
                "{where}: hand {hand} adds up to {total}, not {due}. It comes in as written.",
                **facts,
                hand=hand,
                total=total,
                due=due,
            )
        case "contradicted":
            return words.say(
                "{where}: {name} is named the winner, which contradicts the scores. "
                "The scores stand.",
                **facts,
            )
        case "unknown_winner":
            return words.say("{where}: the winner “{name}” is not one of the players.", **facts)
        case "only_a_result":
            return words.say(
                "{where}: the rounds could not be played again, so only the result comes in.",
                **facts,
            )
        case "unsettled":
            return words.say(
                "{where}: left out, as that game has no result that counts. A backup can move it.",
                **facts,
            )
        case "not_counted":
            return words.say(
                "{where}: ignored in BG Stats, so kept outside the statistics.", **facts
            )
        case "left_out":
            return words.say("{where}: could not be read, and is left out.", **facts)
        case "odd_score":
            return words.say("{where}: a score is not a number, and is left out.", **facts)
        case "namesake":
            return words.say("Two players are called {name}, so one becomes {other}.", **facts)
        case "unplayed":
            return words.plural(
                "{n} game in the collection was never played, and is left out.",
                "{n} games in the collection were never played, and are left out.",
                remark.figures[0],
            )
        case "extras":
            return words.say("Pictures, ratings, roles, expansions and score sheets are left out.")
        case _:
            assert_never(kind)


def own_game_texts(words: Words, games: Sequence[OwnGame]) -> list[str]:
    said = {
        "highest": words.say("New, and won by the highest score"),
        "lowest": words.say("New, and won by the lowest score"),
    }
    named = (
        (text, [game.name for game in games if game.counting == way]) for way, text in said.items()
    )
    return [f"{text}: {words.listed(names, _MOST_REMARKS)}." for text, names in named if names]


def role_labels(words: Words) -> dict[Role, str]:
    return {
        "player": words.say("A player’s scores"),
        "name": words.say("Players’ names"),
        "score": words.say("The score"),
        "place": words.say("The place"),
        "winner": words.say("Who won"),
        "team": words.say("The team"),
        "bid": words.say("The bid"),
        "tricks": words.say("The tricks"),
        "round": words.say("The round’s number"),
        "match": words.say("The game’s number"),
        "game": words.say("The game’s name"),
        "date": words.say("The date"),
        "dealer": words.say("The dealer"),
        "ignored": words.say("Left out"),
    }


def column_name(words: Words, column: Column) -> str:
    return column.heading or words.say("Column {n}", n=column.index + 1)


def role_text(words: Words, column: Column) -> str:
    reasons = {
        "unused": words.say("Left out, as it is not needed"),
        "text": words.say("Left out, as it holds no scores"),
        "counts": words.say("Left out, as it numbers the rows"),
    }
    label = role_labels(words)[column.role]
    if column.role == "ignored":
        return reasons.get(column.why, label)
    return (
        words.say("{role}, as it counts 1, 2, 3", role=label) if column.why == "counts" else label
    )


def column_texts(words: Words, columns: Sequence[Column]) -> list[str]:
    """A line for each thing that columns were taken for."""
    names: defaultdict[str, list[str]] = defaultdict(list)
    for column in columns:
        names[role_text(words, column)].append(column_name(words, column))
    return [f"{role}: {', '.join(each)}." for role, each in names.items()]


def found_texts(words: Words, game: FoundGame) -> tuple[str, str, str]:
    """Who won, the scores, and what was played when."""
    table = game.table
    outcome = words.say("In play") if table.status == "playing" else standing_text(words, table)
    scores = [(row.seat.name, final_score(table, row.seat)) for row in standings(table)]
    about = [day_text(words, date_of(game.at)), words.pick(table.definition.names)]
    about += [rounds_text(words, table.rounds)] if table.rounds else []
    return outcome, scores_text(words, table.unit, scores), " · ".join(about)
