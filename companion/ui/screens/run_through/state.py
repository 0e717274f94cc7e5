"""Where a run-through has got to."""

from collections.abc import Callable

from companion.play.run_through import cast_of
from companion.play.scene import Scene
from companion.play.teaching import Teaching
from companion.scoring.table import Table
from companion.words.names import called

_BETWEEN_MOVES = 1.2


class Playback:
    """A run-through being watched: the `moment` of the frame at `index`."""

    def __init__(
        self, taught: Teaching, table: Table, most: int, redraw: Callable[[], None]
    ) -> None:
        self.cast = cast_of(table, most)
        run_through = taught.run_through_at(table, [called(table, s.player) for s in self.cast])
        self.frames, self._scenes = run_through.frames, run_through.scenes(table, self.cast)
        self._redraw = redraw
        self.index = self.moment = 0
        self.is_paused = False

    @property
    def has_ended(self) -> bool:
        return self.index == len(self.frames)

    @property
    def scene(self) -> Scene:
        """It ends as it began, with the real dealer."""
        return self._scenes[0 if self.has_ended else self.index][self.moment]

    @property
    def acting(self) -> tuple[int, ...]:
        """Those whom the frame's latest move was about, or who is to make its first."""
        deal = self.scene.deal
        if self.has_ended or not self.frames[self.index].moves:
            return ()
        latest = deal.happenings[-1:] if self.moment else ()
        players = [each for move in latest for each in (move.player, move.other)] or [deal.turn]
        return tuple(player for player in players if player is not None)

    def seconds(self, language: str) -> float:
        """Until the next moment. The moves are spread over the first half of what is said."""
        whole, moves = self.frames[self.index].seconds(language), len(self._scenes[self.index]) - 1
        each = min(_BETWEEN_MOVES, whole / 2 / max(moves, 1))
        return each if self.moment < moves else whole - each * moves

    def play_on(self) -> None:
        if self.moment + 1 < len(self._scenes[self.index]):
            self.moment += 1
            self._redraw()
        else:
            self.go_to(self.index + 1)

    def go_to(self, index: int) -> None:
        """While paused, a frame is shown as it ends."""
        self.index = min(max(index, 0), len(self.frames))
        is_still = self.is_paused and not self.has_ended
        self.moment = len(self._scenes[self.index]) - 1 if is_still else 0
        self._redraw()

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._redraw()
