"""Scores, standings and games in words."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from companion.scoring.definition import MAX_PLAYERS, Definition, Unit
from companion.scoring.table import Status
from companion.words.language import Words

_LONGEST_IN_A_SENTENCE = 16


def short(name: str, most: int = _LONGEST_IN_A_SENTENCE) -> str:
    """A name cut so that the rest of its sentence still fits on the screen."""
    if len(name) <= most:
        return name
    first, _, rest = name.partition(" ")
    return f"{first} {rest[0]}." if rest and len(first) + 3 <= most else name[: most - 1] + "…"


def score_text(words: Words, unit: Unit, n: int) -> str:
    match unit:
        case "lives":
            return words.plural("{n} life", "{n} lives", n)
        case "meters":
            return words.plural("{n} meter", "{n} meters", n)
        case "points":
            return words.plural("{n} point", "{n} points", n)
        case "wins":
            return words.plural("{n} round won", "{n} rounds won", n)
        case _:
            assert_never(unit)


def scores_text(words: Words, unit: Unit, scores: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{short(name)} {score_text(words, unit, n)}" for name, n in scores)


def brief_score(unit: Unit, n: int) -> str:
    return f"{n} m" if unit == "meters" else str(n)


def unit_heading(words: Words, unit: Unit) -> str:
    return {
        "lives": words.say("Lives"),
        "meters": words.say("Meters"),
        "points": words.say("Points"),
        "wins": words.say("Rounds won"),
    }[unit]


def amount_question(words: Words, unit: Unit, name: str) -> str:
    if unit == "meters":
        return words.say("How many cards has {name} left?", name=name)
    return words.say("How many points for {name}?", name=name)


def outcome_text(words: Words, status: Status, winners: Sequence[str]) -> str:
    if status == "abandoned":
        return words.say("Abandoned")
    names = words.listed(winners)
    return words.plural("{names} wins", "{names} share the win", len(winners), names=names)


def rounds_text(words: Words, rounds: int) -> str:
    return words.plural("{n} round", "{n} rounds", rounds)


def tagline(words: Words, definition: Definition) -> str:
    low, high = definition.min_players, definition.max_players
    if high >= MAX_PLAYERS:
        players = words.say("{low} or more", low=low)
    else:
        players = words.say("{low} to {high}", low=low, high=high)
    if definition.scoring == "lives":
        aim = words.say("last one in wins")
    elif definition.unit == "meters":
        aim = words.say("a meter a card")
    else:
        aim = words.say("lowest wins") if definition.best == "lowest" else words.say("highest wins")
    return f"{players} · {aim}"
