"""The options that a game's definition offers, in plain words."""

from collections.abc import Iterable
from typing import Any, Protocol

import flet as ft

from companion.scoring.definition import Definition
from companion.scoring.lives import LIVES_EACH, suggested_lives
from companion.scoring.options import Option, Options, Value
from companion.scoring.points import ENDS, ROUNDS, TARGET, rounds_for, with_a_possible_ending
from companion.scoring.rules import problem_with
from companion.ui.page.visit import Visit
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import button
from companion.ui.widgets.fields import choices, labelled, stepper
from companion.ui.widgets.labels import heading, note, warning
from companion.words.options import alternatives
from companion.words.scores import score_text, unit_heading

Rows = list[ft.Control]


class Chooser(Protocol):
    """Whatever the options are being chosen for. `players` is 0 away from a table."""

    @property
    def definition(self) -> Definition: ...
    @property
    def options(self) -> Options: ...
    @property
    def players(self) -> int: ...
    def choose(self, options: Options) -> object: ...


def option_rows(visit: Visit, chooser: Chooser, offered: Iterable[str]) -> Rows:
    return [row for key in offered for row in _option(visit, chooser, key)]


def crowd_advice(visit: Visit, lineup: Lineup) -> Rows:
    """Kept beside Start, since a crowd's seats push the options out of sight."""
    words, palette, players = visit.words, visit.palette, len(lineup.names)
    rows: Rows = []
    if (decks := lineup.definition.decks_for(players)) > 1:
        advice = words.say("{n} players need {decks} decks of cards.", n=players, decks=decks)
        rows.append(note(palette, advice))
    if (fewer := suggested_lives(lineup.definition, players)) and fewer < LIVES_EACH.of(
        lineup.options
    ):
        advice = words.say("With {n} players, fewer lives keep the game short.", n=players)
        label = words.say("Use {lives}", lives=score_text(words, "lives", fewer))
        accept = button(
            palette, label, lambda: lineup.choose(LIVES_EACH.set(lineup.options, fewer))
        )
        rows.append(ft.Row([ft.Container(note(palette, advice), expand=True), accept]))
    return rows


def _option(visit: Visit, chooser: Chooser, key: str) -> Rows:
    words, palette, options, unit = (
        visit.words,
        visit.palette,
        chooser.options,
        chooser.definition.unit,
    )
    if key == LIVES_EACH.key:
        lives = _number(visit, chooser, words.say("Lives each"), LIVES_EACH, LIVES_EACH.of(options))
        return [heading(palette, words.say("Options")), *lives]

    def choose(value: Value) -> object:
        return chooser.choose(with_a_possible_ending({**chooser.options, key: value}))

    asked = alternatives(words, chooser.definition, key, options)
    rows = [
        heading(palette, asked.heading),
        choices(palette, asked.labels, options.get(key), choose),
    ]
    if key == ENDS.key and TARGET.matters(options):
        rows += _number(visit, chooser, unit_heading(words, unit), TARGET, TARGET.of(options))
    if key == ENDS.key and ROUNDS.matters(options):
        rows += _round_count(visit, chooser)
    return rows


def _number(visit: Visit, chooser: Chooser, label: str, option: Option[Any], value: int) -> Rows:
    """Text that is no number is held as 0, which the option's own check then refuses."""

    def choose(typed: int | None) -> object:
        return chooser.choose(option.set(chooser.options, typed or 0))

    box = stepper(visit, label, value or None, (option.values[0], option.values[-1]), choose)
    rows = [labelled(visit.palette, label, box)]
    if problem := problem_with(chooser.definition, chooser.options):
        rows.append(warning(visit.palette, visit.explain(problem)))
    return rows


def _round_count(visit: Visit, chooser: Chooser) -> Rows:
    words, players = visit.words, chooser.players
    rounds = rounds_for(chooser.options, players)
    rows = _number(visit, chooser, words.say("Rounds"), ROUNDS, rounds)
    if problem_with(chooser.definition, chooser.options) or not players:
        return rows
    laps, extra = divmod(rounds, players)
    if extra:
        advice = words.say("Some will deal more often than others, and dealing can give an edge.")
    else:
        advice = words.plural("Everyone deals once.", "Everyone deals {n} times.", laps)
    return [*rows, note(visit.palette, advice)]
