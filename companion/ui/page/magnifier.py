"""Larger text, as the user or the device asks for it, and larger everything on a TV.

Flutter enlarges each text and leaves its box as it was. So the whole page is zoomed instead, as
far as the screen has room, and text is enlarged beyond that wherever its box can take it.
"""

from dataclasses import dataclass

_LEAST_ROOM = (300, 346)
_WIDE_COLUMN = 320
_TV_ROOM = (1280, 680)


@dataclass(frozen=True)
class Magnifier:
    """How much a page is enlarged. `boxed` and `running` multiply the size of such a text.

    `longest_word` is the width that running text can count on, beside an icon in a column.
    """

    zoom: float
    boxed: float
    running: float
    longest_word: float

    @property
    def growth(self) -> float:
        """How much larger running text is than the zoom alone would make it."""
        return self.running / self.boxed

    @staticmethod
    def of(device: float, wanted: float, room: tuple[float, float], is_tv: bool) -> "Magnifier":
        """Flutter enlarges text by the `device`'s scale, whatever scale is `wanted`."""

        def most(least: tuple[float, float]) -> float:
            return max(1, min(room[0] / least[0], room[1] / least[1]))

        for_text = max(1, min(wanted, most(_LEAST_ROOM)))
        zoom = max(for_text, most(_TV_ROOM)) if is_tv else for_text
        running = wanted / min(zoom, max(wanted, 1)) / device
        return Magnifier(zoom, 1 / device, running, 0.56 * min(room[0] / zoom, _WIDE_COLUMN))
