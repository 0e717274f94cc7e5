"""The options that a game's definition offers, in plain words."""

from collections.abc import Iterable
from typing import Any, Protocol

import flet as ft

from companion.scoring.definition import Definition
from companion.scoring.lives import LIVES_EACH
from companion.scoring.options import Option, Options, Value
from companion.scoring.points import ENDS, ROUNDS, TARGET, rounds_for, with_a_possible_ending
from companion.scoring.rules import problem_with, scoring_of
from companion.ui.page.look import Look
from companion.ui.widgets.fields import choices, labelled, stepper
from companion.ui.widgets.labels import heading, note, warning
from companion.words.options import alternatives, number_labels
from companion.words.scores import unit_heading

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


def option_rows(look: Look, chooser: Chooser, offered: Iterable[str]) -> Rows:
    return [row for key in offered for row in _option(look, chooser, key)]


def _option(look: Look, chooser: Chooser, key: str) -> Rows:
    words, palette = look.words, look.palette
    options, unit = chooser.options, chooser.definition.unit
    if key == LIVES_EACH.key:
        lives = _number(look, chooser, words.say("Lives each"), LIVES_EACH, LIVES_EACH.of(options))
        return [heading(palette, words.say("Options")), *lives]

    if key in (labels := number_labels(words)):
        option = next(each for each in scoring_of(chooser.definition).OPTIONS if each.key == key)
        return _number(look, chooser, labels[key], option, option.of(options))

    def choose(value: Value) -> object:
        return chooser.choose(with_a_possible_ending({**chooser.options, key: value}))

    asked = alternatives(words, chooser.definition, key, options)
    if not asked.labels:
        return []
    rows = [
        heading(palette, asked.heading),
        choices(palette, asked.labels, options.get(key), choose, asked.examples),
    ]
    if key == ENDS.key and TARGET.matters(options):
        rows += _number(look, chooser, unit_heading(words, unit), TARGET, TARGET.of(options))
    if key == ENDS.key and ROUNDS.matters(options):
        rows += _round_count(look, chooser)
    return rows


def _number(look: Look, chooser: Chooser, label: str, option: Option[Any], value: int) -> Rows:
    """Text that is no number is held as 0, which the option's own check then refuses."""

    def choose(typed: int | None) -> object:
        return chooser.choose(option.set(chooser.options, typed or 0))

    box = stepper(look, label, value or None, (option.values[0], option.values[-1]), choose)
    rows = [labelled(look.palette, label, box)]
    if problem := problem_with(chooser.definition, chooser.options):
        rows.append(warning(look.palette, look.explain(problem)))
    return rows


def _round_count(look: Look, chooser: Chooser) -> Rows:
    words, players = look.words, chooser.players
    rounds = rounds_for(chooser.options, players)
    rows = _number(look, chooser, words.say("Rounds"), ROUNDS, rounds)
    if problem_with(chooser.definition, chooser.options) or not players:
        return rows
    laps, extra = divmod(rounds, players)
    if extra:
        advice = words.say("Some will deal more often than others, and dealing can give an edge.")
    else:
        advice = words.plural("Everyone deals once.", "Everyone deals {n} times.", laps)
    return [*rows, note(look.palette, advice)]
