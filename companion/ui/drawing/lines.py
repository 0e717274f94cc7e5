"""A chart with a line for each player, named at its end. Of many, one is lifted at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import flet as ft
import flet.canvas as cv

from companion.ui.drawing.geometry import Box
from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import component
from companion.ui.widgets.labels import fitted, fitted_name, prose, spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.language import Words

_PADDING, _LABEL, _NAMES, _SCALE, _AXIS = 12, 18, 78, 34, 18
_LEAST_HEIGHT, _MOST_IN_COLOR = 150, 4


@dataclass(frozen=True)
class PlayerLine:
    """A player's `values`, of which the first may be unknown."""

    name: str
    color: str
    values: tuple[float | None, ...]


@component
def Lines(
    words: Words,
    palette: Palette,
    title: str,
    width: float,
    lines: Sequence[PlayerLine],
    steps: Sequence[int],
    marks: Sequence[float],
) -> ft.Control:
    """Each line has a value for each of the `steps`. The scale's `marks` run from the top down."""
    turn, set_turn = ft.use_state(0)
    lifted = lines[turn % len(lines)] if len(lines) > _MOST_IN_COLOR else None
    height = max(_LEAST_HEIGHT, width * 0.45, _LABEL * len(lines))
    left, right = _SCALE, width - 2 * _PADDING - _NAMES

    def across(step: int) -> float:
        return left + (right - left) * (step - steps[0]) / (steps[-1] - steps[0] or 1)

    def down(value: float) -> float:
        return _LABEL / 2 + (height - _LABEL) * (value - marks[0]) / (marks[-1] - marks[0] or 1)

    def path(line: PlayerLine, apart: float) -> cv.Shape:
        known = zip(steps, line.values, strict=True)
        first, *rest = [
            (across(step), down(value) + apart) for step, value in known if value is not None
        ]
        color, thickness = (line.color, 3) if lifted in (None, line) else (palette.line, 1.5)
        paint = ft.Paint(
            color,
            stroke_width=thickness,
            style=ft.PaintingStyle.STROKE,
            stroke_join=ft.StrokeJoin.ROUND,
        )
        return cv.Path(
            [cv.Path.MoveTo(*first), *(cv.Path.LineTo(*point) for point in rest)], paint=paint
        )

    def label(said: ft.Control, x: float, y: float, room: float, side: float) -> ft.Control:
        box = Box(x, y - _LABEL / 2, room, _LABEL)
        return ft.Container(said, alignment=ft.Alignment(side, 0), **box.placed)

    grid = ft.Paint(palette.raised, stroke_width=1)
    shapes: list[cv.Shape] = [cv.Line(left, down(mark), right, down(mark), grid) for mark in marks]
    in_order = sorted(enumerate(lines), key=lambda each: each[1] is lifted)
    shapes += [
        path(line, 0 if lifted else 2.5 * (n - (len(lines) - 1) / 2)) for n, line in in_order
    ]
    layers: list[ft.Control] = [cv.Canvas(shapes, width=right, height=height)]
    for mark in marks:
        said = fitted(f"{mark:.0f}", palette.muted, (_SCALE - 4, _LABEL), 11)
        layers.append(label(said, 0, down(mark), _SCALE - 4, 1))
    for step in (steps[0], steps[-1]):
        said = text(str(step), palette.muted, 11)
        layers.append(label(said, across(step) - 16, height + _AXIS / 2, 32, 0))
    ends = sorted(lines, key=lambda line: down(line.values[-1] or 0))
    names = [line.name for line in lines]
    for line, y in zip(
        ends, _spread([down(end.values[-1] or 0) for end in ends], height), strict=True
    ):
        name = fitted_name(
            line.name, names, line.color, (_NAMES - 8, _LABEL), 13, bold=line is lifted
        )
        layers.append(label(name, right + 8, y, _NAMES - 8, -1))
    parts = [prose(title, palette.text, 16, bold=True), ft.Stack(layers, height=height + _AXIS)]
    if lifted is None:
        drawn = spoken(title, stacked(*parts, spacing=6))
        return ft.Container(drawn, bgcolor=palette.surface, border_radius=18, padding=_PADDING)
    parts.append(prose(words.say("Tap to lift the next line"), palette.muted, 12))
    face, lift = stacked(*parts, spacing=6), partial(set_turn, turn + 1)
    return pressable(palette, f"{title}: {lifted.name}", face, lift, radius=18, padding=_PADDING)


def _spread(wanted: Sequence[float], height: float) -> list[float]:
    """As near to where they are `wanted` as leaves each label its room."""
    pushed = accumulate(wanted, lambda above, y: max(y, above + _LABEL))
    return [min(y, height - _LABEL * (len(wanted) - n - 0.5)) for n, y in enumerate(pushed)]
