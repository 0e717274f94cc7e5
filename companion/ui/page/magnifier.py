"""Larger text, as the device asks for it, and larger everything on a TV.

Flutter enlarges each text and leaves its box as it was. So the whole page is zoomed instead, as
far as the screen has room, and only running text is enlarged beyond that.
"""

from dataclasses import dataclass

_LEAST_ROOM = (300, 346)
_TV_ROOM = (1280, 680)


@dataclass(frozen=True)
class Magnifier:
    """How much a page is enlarged. `boxed` and `running` multiply the size of such a text."""

    zoom: float
    boxed: float
    running: float

    @staticmethod
    def of(text_scale: float, room: tuple[float, float], is_tv: bool) -> "Magnifier":
        def most(least: tuple[float, float]) -> float:
            return max(1, min(room[0] / least[0], room[1] / least[1]))

        for_text = max(1, min(text_scale, most(_LEAST_ROOM)))
        zoom = max(for_text, most(_TV_ROOM)) if is_tv else for_text
        return Magnifier(zoom, 1 / text_scale, 1 / min(zoom, max(text_scale, 1)))
