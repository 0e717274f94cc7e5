"""Names that are typed one after another, each followed by Enter."""

from itertools import takewhile
from operator import eq

from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.fields import TextBox


class TypedNames:
    """The name field's text, which is a line for each name. Only the last line shows.

    Emptying the field after each name would race with the typing of the next. So Enter only starts
    a new line, and the lines that are finished are seated whenever they arrive.
    """

    def __init__(self, lineup: Lineup) -> None:
        self.box = TextBox("")
        self._lineup = lineup
        self._lines: list[str] = []
        self._seated: dict[int, str] = {}

    def read(self) -> None:
        """Backspace takes the name before back into the field, and off its seat."""
        *lines, last = self.box.text.split("\n")
        lineup, known = self._lineup, self._lines
        self._lines = lines
        if known and lines == known[:-1] and last == known[-1] and len(lines) in self._seated:
            lineup.remove(self._seated.pop(len(lines)))
        same = sum(1 for _ in takewhile(bool, map(eq, lines, known)))
        self._seated = {number: name for number, name in self._seated.items() if number < same}
        for number, line in enumerate(lines[same:], same):
            if line.strip() and lineup.seat(line):
                self._seated[number] = lineup.newest
                lineup.changed()

    def seat_the_last(self) -> bool:
        """For a button, which has taken the focus, so that nothing is being typed."""
        self.read()
        if seated := self._lineup.seat(self.last):
            self._start_over("")
            self._lineup.changed()
        return seated

    def drop_the_hidden_lines(self) -> bool:
        """For a field that is drawn anew, and would show its first line. False if it has one."""
        if had_lines := bool(self._lines):
            self._start_over(self.last)
        return had_lines

    def hides(self, typed: str) -> bool:
        """Whether that is the line just above the one that shows."""
        return self._lines[-1:] == [typed] and bool(typed.strip())

    @property
    def last(self) -> str:
        return self.box.text.rpartition("\n")[2]

    def _start_over(self, text: str) -> None:
        self.box.set(text)
        self._lines, self._seated = [], {}
