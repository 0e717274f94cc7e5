"""Bar charts. flet-charts is slow to import, so that waits until one is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import TYPE_CHECKING

import flet as ft

from companion.ui.page.theme import Palette
from companion.ui.widgets.fitting import text_width
from companion.ui.widgets.labels import prose, spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.names import initials, shortened

if TYPE_CHECKING:
    from flet_charts import ChartAxis

_HEIGHT = 170
_SCALE_WIDTH = 38
_NARROWEST_GROUP = 44


@dataclass(frozen=True)
class Series:
    """One colour of a chart's bars."""

    name: str
    color: str
    values: tuple[float, ...]


def bars(
    palette: Palette,
    title: str,
    width: float,
    groups: Sequence[str],
    series: Sequence[Series],
    scale: Callable[[float], str],
) -> ft.Control:
    """For as many of the first `groups` as fit."""
    import flet_charts as charts

    room = width - 24 - _SCALE_WIDTH
    groups = groups[: int(room // _NARROWEST_GROUP)]
    each = room / len(groups)
    values = [0, *(value for one in series for value in one.values[: len(groups)])]
    marks = round_marks(min(values), max(values))
    rod = min(22, each / (len(series) + 1))
    chart = charts.BarChart(
        groups=[
            charts.BarChartGroup(
                x=index,
                rods=[
                    charts.BarChartRod(
                        to_y=s.values[index], color=s.color, width=rod, border_radius=3
                    )
                    for s in series
                ],
            )
            for index in range(len(groups))
        ],
        group_alignment=ft.MainAxisAlignment.SPACE_AROUND,
        interactive=False,
        min_y=marks[0],
        max_y=marks[-1],
        left_axis=_scale(palette, {mark: scale(mark) for mark in marks}),
        bottom_axis=_axis(palette, dict(enumerate(_tight(g, groups, each) for g in groups)), 24),
        horizontal_grid_lines=charts.ChartGridLines(marks[1] - marks[0], palette.raised),
    )
    return _titled(palette, title, chart, series if len(series) > 1 else ())


def round_marks(low: float, high: float, whole: bool = False) -> list[float]:
    """Round numbers that span the values, at most six of them."""
    span = max(high - low, 1)
    power = 10 ** floor(log10(span / 5))
    step = next(base * power for base in (1, 2, 5, 10) if 5 * base * power >= span)
    step = max(step, 1) if whole else step
    first = floor(low / step)
    return [round(n * step, 6) for n in range(first, max(ceil(high / step), first + 1) + 1)]


def _scale(palette: Palette, labels: dict[float, str]) -> "ChartAxis":
    widest = max(text_width(label, 11) for label in labels.values())
    return _axis(palette, labels, max(widest + 8, 30))


def _axis(palette: Palette, labels: dict[float, str], size: float) -> "ChartAxis":
    import flet_charts as charts

    values = sorted(labels)
    return charts.ChartAxis(
        labels=[
            charts.ChartAxisLabel(value, text(label, palette.muted, 11, lines=1))
            for value, label in labels.items()
        ],
        label_size=size,
        label_spacing=values[1] - values[0] if len(values) > 1 else None,
    )


def _titled(
    palette: Palette, title: str, chart: ft.Control, legend: Sequence[Series]
) -> ft.Control:
    """A screen reader gets the title, and the figures from the list beside the chart."""
    keys: list[ft.Control] = [
        ft.Row(
            [
                _swatch(series),
                prose(series.name, palette.text, 13),
            ],
            spacing=5,
            tight=True,
        )
        for series in legend
    ]
    parts = stacked(
        prose(title, palette.text, 16, bold=True),
        ft.Container(chart, height=_HEIGHT, padding=ft.Padding.only(top=8, right=4)),
        ft.Row(keys, wrap=True, spacing=12, run_spacing=2),
        spacing=6,
    )
    return ft.Container(spoken(title, parts), bgcolor=palette.surface, border_radius=18, padding=12)


def _swatch(series: Series) -> ft.Control:
    return ft.Container(width=17, height=5, bgcolor=series.color)


def _tight(name: str, among: Sequence[str], width: float) -> str:
    def fits(form: str) -> bool:
        return text_width(form, 11) <= width

    return form if fits(form := shortened(name, among, fits)) else initials(name, among)
