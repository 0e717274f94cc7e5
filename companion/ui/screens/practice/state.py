"""A learner's practice rounds, one after another."""

from collections.abc import Callable
from enum import Enum
from random import Random

from companion.play.advice import Advice
from companion.play.deal import Illegal, Move
from companion.play.practice import Practice
from companion.play.scene import LEARNER
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.scoring.options import Options


class PracticeState:
    """The round that a learner is practising. The `hint` and the `foul` last until a move."""

    def __init__(
        self, definition: Definition, options: Options, taught: Teaching, redraw: Callable[[], None]
    ) -> None:
        self._definition, self._options, self._engine = definition, options, taught.engine
        self._redraw = redraw
        self._random = Random()
        self.slowness = 1.0
        self.hint: Advice | None = None
        self.foul: Enum | None = None
        players = definition.min_players + 1
        self.practice = self._dealt(players, dealer=players - 1)

    @property
    def players(self) -> int:
        return len(self.practice.scene.table.seats)

    def deal_again(self) -> None:
        """The deal passes left, so the learner gets to try every seat."""
        self._show(self._dealt(self.players, dealer=self.practice.scene.deal.order[0]))

    def seat(self, players: int) -> None:
        self._show(self._dealt(players, dealer=players - 1))

    def set_pace(self, slowness: float) -> None:
        self.slowness = slowness
        self._redraw()

    def move(self, move: Move) -> None:
        if self.practice.scene.deal.turn != LEARNER:
            return
        try:
            self._show(self.practice.moved(move))
        except Illegal as illegal:
            self._show(self.practice, foul=illegal.foul)

    def let_other_move(self) -> None:
        if self.practice.scene.others_turn:
            self._show(self.practice.other_moved(self._random))

    def skip_ahead(self) -> None:
        practice = self.practice
        while practice.scene.others_turn:
            practice = practice.other_moved(self._random)
        self._show(practice)

    def think_ahead(self) -> None:
        """Works the hint out while the learner is looking at the cards."""
        if self.practice.scene.deal.turn == LEARNER:
            _ = self.practice.advice

    def ask_for_hint(self) -> None:
        if self.practice.scene.deal.turn == LEARNER:
            self._show(self.practice, hint=self.practice.advice)

    def _dealt(self, players: int, dealer: int) -> Practice:
        return Practice.dealt(
            self._definition, self._options, self._engine, players, dealer, self._random
        )

    def _show(
        self, practice: Practice, hint: Advice | None = None, foul: Enum | None = None
    ) -> None:
        self.practice, self.hint, self.foul = practice, hint, foul
        self._redraw()
