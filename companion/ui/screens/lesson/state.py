"""A learner's way through a lesson."""

from collections.abc import Callable

from companion.keeper.settings import Settings
from companion.play.deal import Illegal, Move
from companion.play.lesson import Attempt, Lesson, NotThat
from companion.scoring.definition import Definition


class LessonState:
    """A learner's place in a lesson. Each tap works on the step as it is now.

    An `index` past the last step is the lesson's end. `fault` is about the latest tap.
    """

    def __init__(
        self, settings: Settings, definition: Definition, lesson: Lesson, redraw: Callable[[], None]
    ) -> None:
        self._settings, self._redraw = settings, redraw
        self._definition, self._lesson = definition, lesson
        reached = settings.preferences.lessons.get(definition.key, 0)
        self._begin(reached if 0 <= reached < len(lesson.steps) else 0)

    @property
    def has_finished(self) -> bool:
        return self.index == len(self._lesson.steps)

    def follow(self, lesson: Lesson) -> None:
        """The options can be changed in setup, and the lesson then be returned to."""
        if lesson != self._lesson:
            index = (
                len(lesson.steps) if self.has_finished else min(self.index, len(lesson.steps) - 1)
            )
            self._lesson = lesson
            self._begin(index)

    def go_to(self, index: int) -> None:
        self._begin(index)
        self._settings.reach_step(self._definition.key, index)
        self._redraw()

    def move(self, move: Move) -> None:
        if self.attempt.next_move and not self.attempt.others_move:
            self._try(lambda attempt: attempt.moved(move))

    def point(self, player: int) -> None:
        if self.attempt.is_asking:
            self._try(lambda attempt: attempt.pointed_at(player))

    def show(self) -> None:
        if not self.attempt.is_done:
            self._try(Attempt.shown)

    def let_other_move(self) -> None:
        if self.attempt.others_move:
            self.show()

    def _begin(self, index: int) -> None:
        self.index = index
        self.fault: Illegal | NotThat | None = None
        last = len(self._lesson.steps) - 1
        attempt = self._lesson.attempt(min(index, last), self._definition)
        self.attempt = attempt.finished() if index > last else attempt

    def _try(self, change: Callable[[Attempt], Attempt]) -> None:
        try:
            self.attempt, self.fault = change(self.attempt), None
        except (Illegal, NotThat) as fault:
            self.fault = fault
        self._redraw()
