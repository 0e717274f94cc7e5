"""Names that are typed one after another, each followed by Enter."""

from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.fields import TextBox


class TypedNames:
    """The name field's text, which is a line for each name. Only the last line shows.

    Emptying the field after each name would race with the typing of the next. So Enter only starts
    a new line, and what is new in the text is seated whenever it arrives, wherever the caret was.
    """

    def __init__(self, lineup: Lineup) -> None:
        self.box = TextBox("")
        self._lineup = lineup
        self.last = self._dealt_with = ""
        self._latest: str | None = None
        self._seated: str | None = None

    def read(self, text: str | None = None) -> None:
        """`text` is what one key left. The field itself may be several keys further on."""
        text = self.box.text if text is None else text
        if self._latest is not None and f"{text}\n" == self._dealt_with:
            self._take_back(self._latest)
        elif _insertion(self._dealt_with, text) is None:
            self._dealt_with, self._latest = _what_is_left(self._dealt_with, text), None
        old = self._dealt_with
        position = _insertion(old, text) or 0
        *lines, self.last = text[position : position + len(text) - len(old)].split("\n")
        self._dealt_with = old[:position] + "".join(f"{line}\n" for line in lines) + old[position:]
        for line in lines:
            self._latest, self._seated = line if position == len(old) else None, None
            if line.strip() and self._lineup.seat(line):
                self._seated = self._lineup.newest
                self._lineup.changed()

    def seat_the_last(self) -> bool:
        """For a button, which has taken the focus, so that nothing is being typed."""
        self.read()
        if seated := self._lineup.seat(self.last):
            self._start_over("")
            self._lineup.changed()
        return seated

    def drop_the_hidden_lines(self) -> bool:
        """For a field that is drawn anew, and would show its first line. False if it has one."""
        if had_lines := bool(self._dealt_with):
            self._start_over(self.last)
        return had_lines

    def can_bring_back(self, typed: str) -> bool:
        return self._latest == typed and bool(typed.strip())

    def _take_back(self, line: str) -> None:
        """Backspace reopens the latest name, and no earlier one however long it is held."""
        self._dealt_with, self._latest = self._dealt_with.removesuffix(f"{line}\n"), None
        if self._seated:
            self._lineup.take_back(self._seated)

    def _start_over(self, text: str) -> None:
        self.box.set(text)
        self.last, self._dealt_with = text, ""
        self._latest = self._seated = None


def _insertion(old: str, new: str) -> int | None:
    """Where something was typed into `old` to make `new`, if it was. A line's start is best."""
    ends = range(len(old), -1, -1) if len(new) >= len(old) else ()
    places = [n for n in ends if new.startswith(old[:n]) and new.endswith(old[n:])]
    at_starts = [n for n in places if n in (0, len(old)) or old[n - 1] == "\n"]
    return next(iter(at_starts + places), None)


def _what_is_left(old: str, new: str) -> str:
    """After Backspace all of `new` is old. After typing over a selection only whole lines are."""
    if old.startswith(new) and (len(new) > 1 or len(old) == 2):
        return new
    ends = (n + 1 for n, letter in enumerate(old) if letter == "\n")
    return max((old[:end] for end in ends if new.startswith(old[:end])), default="")
