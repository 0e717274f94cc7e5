"""The rulebook's pictures."""

from collections.abc import Sequence

import flet as ft

from companion.play.cards import cards
from companion.play.rulebook import Figure
from companion.ui.drawing.cards import (
    TALLNESS,
    card_back,
    card_blank,
    card_face,
    ring_around,
    stock,
)
from companion.ui.page.theme import CREAM, DARK, FELT, GOLD
from companion.ui.widgets.labels import spoken, text
from companion.ui.widgets.layout import CENTER
from companion.words.cards import card_name
from companion.words.language import Words

_FAN = 0.42
_ICONS = {
    "then": (ft.Icons.ARROW_FORWARD, CREAM, 0.5),
    "swap": (ft.Icons.SWAP_HORIZ, CREAM, 1.0),
    "no": (ft.Icons.BLOCK, CREAM, 0.8),
    "life": (ft.Icons.FAVORITE, DARK.heart, 1.0),
    "lost": (ft.Icons.HEART_BROKEN, DARK.heart, 1.0),
    "cup": (ft.Icons.EMOJI_EVENTS, GOLD, 1.0),
}
SIGNS = {*_ICONS, "back", "stock", "ring", "barrel"}


def picture(words: Words, figures: Sequence[Figure]) -> ft.Control:
    """A row of figures on the felt."""
    width = 46 if len(figures) < 5 else 34

    def captioned(figure: Figure) -> ft.Control:
        parts = [drawing(words, figure, 100 if figure.draw == "ring" else width)]
        if figure.caption:
            parts.append(text(words.pick(figure.caption), CREAM, 12, centered=True))
        return ft.Column(parts, spacing=4, horizontal_alignment=CENTER, tight=True)

    row = ft.Row(
        [captioned(figure) for figure in figures],
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.START,
        spacing=12 if len(figures) < 5 else 7,
    )
    felt = ft.Container(row, bgcolor=FELT, border_radius=14, padding=ft.Padding(4, 12, 4, 10))
    described = "; ".join(filter(None, (_described(words, figure) for figure in figures)))
    return spoken(described, felt) if described else felt


def drawing(words: Words, figure: Figure, width: float) -> ft.Control:
    """As high as a card of that `width`."""
    height = width * TALLNESS
    match figure.draw:
        case "back":
            return card_back(width)
        case "stock":
            return stock(width * 0.92)
        case "ring":
            return ring_around(card_blank(height * 0.27), height)
        case "barrel":
            return ft.Image(
                "covers/barrel.png", width=height, height=height, exclude_from_semantics=True
            )
        case sign if sign in _ICONS:
            icon, color, scale = _ICONS[sign]
            drawn = ft.Icon(icon, color, width * scale)
            return ft.Container(drawn, height=height, width=width * scale)
    fan = cards(figure.draw)
    faces: list[ft.Control] = [
        card_face(words, card, width, left=n * width * _FAN) for n, card in enumerate(fan)
    ]
    return ft.Stack(faces, width=width * (1 + _FAN * (len(fan) - 1)), height=height)


def _described(words: Words, figure: Figure) -> str:
    if figure.draw in SIGNS:
        return ""
    names = ", ".join(card_name(words, card) for card in cards(figure.draw))
    return f"{words.pick(figure.caption)}: {names}" if figure.caption else names
