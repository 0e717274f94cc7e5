"""The cup of a game that is won, which leaps up in a burst of confetti."""

from math import cos, pi, sin

import flet as ft

from companion.ui.page.theme import GOLD, TOKEN_COLORS
from companion.ui.widgets.component import memoized

_LEAP = ft.Animation(900, ft.AnimationCurve.ELASTIC_OUT)
_BURST = ft.Animation(1100, ft.AnimationCurve.EASE_OUT_CUBIC)
_PIECES = 14
_PIECE = 8


@memoized
def Cup(size: float) -> ft.Control:
    """An animation needs a frame to start from, and a size is reported once there has been one."""
    is_up, set_up = ft.use_state(False)

    def piece(number: int) -> ft.Control:
        angle, reach = 2 * pi * (number + 0.5) / _PIECES, (1 - number % 3 / 5) * is_up
        across, down = cos(angle) * (size + 70), sin(angle) * size * 0.55
        return ft.Container(
            width=_PIECE,
            height=_PIECE,
            bgcolor=TOKEN_COLORS[number % len(TOKEN_COLORS)],
            border_radius=_PIECE if number % 2 else 1,
            offset=ft.Offset(across * reach / _PIECE, down * reach / _PIECE),
            rotate=number * reach,
            animate_offset=_BURST,
            animate_rotation=_BURST,
        )

    cup = ft.Icon(ft.Icons.EMOJI_EVENTS, GOLD, size, scale=1 if is_up else 0.3, animate_scale=_LEAP)
    layers = ft.Stack(
        [*map(piece, range(_PIECES)), cup],
        alignment=ft.Alignment.CENTER,
        clip_behavior=ft.ClipBehavior.NONE,
    )
    return ft.Container(layers, on_size_change=lambda: set_up(True))
