"""The options that a game's definition offers, in plain words."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Protocol

import flet as ft

from companion.scoring.definition import MAX_LIVES, MAX_ROUNDS, MAX_TOTAL, OptionName, Options, Unit
from companion.ui.buttons import button
from companion.ui.fields import choices, labelled, stepper
from companion.ui.labels import heading, note, warning
from companion.ui.setup.lineup import Lineup
from companion.ui.visit import Visit
from companion.words.scores import score_text, unit_heading

Rows = list[ft.Control]


class Chooser(Protocol):
    """Whatever the options are being chosen for. `players` is 0 away from a table."""

    @property
    def options(self) -> Options: ...
    @property
    def unit(self) -> Unit: ...
    @property
    def players(self) -> int: ...
    def choose(self, options: Options) -> object: ...


def option_rows(visit: Visit, chooser: Chooser, offered: Iterable[OptionName]) -> Rows:
    return [row for name in offered for row in _OPTIONS[name](visit, chooser)]


def crowd_advice(visit: Visit, lineup: Lineup) -> Rows:
    """Kept beside Start, since a crowd's seats push the options out of sight."""
    words, palette, players = visit.words, visit.palette, len(lineup.names)
    rows: Rows = []
    if (decks := lineup.definition.decks_for(players)) > 1:
        advice = words.say("{n} players need {decks} decks of cards.", n=players, decks=decks)
        rows.append(note(palette, advice))
    if (fewer := lineup.definition.suggested_lives(players)) and fewer < lineup.options.lives:
        advice = words.say("With {n} players, fewer lives keep the game short.", n=players)
        label = words.say("Use {lives}", lives=score_text(words, "lives", fewer))
        accept = button(palette, label, lambda: _setter(lineup, "lives")(fewer))
        rows.append(ft.Row([ft.Container(note(palette, advice), expand=True), accept]))
    return rows


def _setter(chooser: Chooser, field: str) -> Callable[[Any], object]:
    return lambda value: chooser.choose(replace(chooser.options, **{field: value}))


def _number(visit: Visit, chooser: Chooser, label: str, field: str, value: int, most: int) -> Rows:
    """Text that is no number is held as 0, which the options' own check then refuses."""
    choose = _setter(chooser, field)
    box = stepper(visit, label, value or None, (1, most), lambda typed: choose(typed or 0))
    rows = [labelled(visit.palette, label, box)]
    if problem := chooser.options.problem:
        rows.append(warning(visit.palette, visit.explain(problem)))
    return rows


def _lives(visit: Visit, chooser: Chooser) -> Rows:
    words, lives = visit.words, chooser.options.lives
    return [
        heading(visit.palette, words.say("Options")),
        *_number(visit, chooser, words.say("Lives each"), "lives", lives, MAX_LIVES),
    ]


def _last_tie(visit: Visit, chooser: Chooser) -> Rows:
    words = visit.words
    labels = {
        "replay": words.say("Nobody loses, and they play on"),
        "shared": words.say("They share the win"),
    }
    return [
        heading(visit.palette, words.say("If the last players all tie on their last life")),
        choices(visit.palette, labels, chooser.options.last_tie, _setter(chooser, "last_tie")),
    ]


def _meters(visit: Visit, chooser: Chooser) -> Rows:
    words = visit.words
    labels = {
        True: words.say("Meters: one for each card left"),
        False: words.say("No meters: only who went out"),
    }
    return [
        heading(visit.palette, words.say("What counts")),
        choices(
            visit.palette,
            labels,
            chooser.options.meters,
            lambda meters: chooser.choose(chooser.options.with_meters(meters)),
        ),
    ]


def _ends(visit: Visit, chooser: Chooser) -> Rows:
    words, palette, options = visit.words, visit.palette, chooser.options
    labels = {"table": words.say("When we say so"), "rounds": words.say("After a number of rounds")}
    if options.meters and chooser.unit == "meters":
        labels["target"] = words.say("When someone reaches a depth")
    elif options.meters:
        labels["target"] = words.say("When someone reaches a total")
    rows = [
        heading(palette, words.say("The game ends")),
        choices(palette, labels, options.ends, _setter(chooser, "ends")),
    ]
    if options.ends == "target":
        label = unit_heading(words, chooser.unit)
        rows += _number(visit, chooser, label, "target", options.target, MAX_TOTAL)
    if options.ends == "rounds":
        rows += _round_count(visit, chooser)
    return rows


def _round_count(visit: Visit, chooser: Chooser) -> Rows:
    words, players = visit.words, chooser.players
    rounds = chooser.options.rounds_for(players)
    rows = _number(visit, chooser, words.say("Rounds"), "rounds", rounds, MAX_ROUNDS)
    if chooser.options.problem or not players:
        return rows
    laps, extra = divmod(rounds, players)
    if extra:
        advice = words.say("Some will deal more often than others, and dealing can give an edge.")
    else:
        advice = words.plural("Everyone deals once.", "Everyone deals {n} times.", laps)
    return [*rows, note(visit.palette, advice)]


def _empty_hand(visit: Visit, chooser: Chooser) -> Rows:
    words = visit.words
    labels = {
        "play_on": words.say("They pick up and play on: you win only by laying your last card"),
        "wins": words.say("They win at once, together if there are several"),
    }
    return [
        heading(visit.palette, words.say("If someone has no cards when the ring runs out")),
        choices(visit.palette, labels, chooser.options.empty_hand, _setter(chooser, "empty_hand")),
    ]


_OPTIONS: dict[OptionName, Callable[[Visit, Chooser], Rows]] = {
    "lives": _lives,
    "last_tie": _last_tie,
    "meters": _meters,
    "ends": _ends,
    "empty_hand": _empty_hand,
}
