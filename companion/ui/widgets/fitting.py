"""Picks a font size for text in a box. Flet can't measure text, so widths are estimated."""

import unicodedata

_SMALLEST = 11
_LINE_HEIGHT = 1.2

# The widths are for bold names, with a margin; running text is narrower.
_REGULAR = 0.9


def text_width(value: str, size: float) -> float:
    return size * sum(map(_ems, value))


def fit(value: str, width: float, height: float, largest: float) -> tuple[float, int]:
    """The font size and number of lines. Past the smallest size the text is cut short."""
    on_one = min(largest, height / _LINE_HEIGHT, width / text_width(value, 1))
    words = value.split()
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    widest = min((max(text_width(a, 1), text_width(b, 1)) for a, b in halves), default=None)
    room_for_two = height / (2 * _LINE_HEIGHT)
    on_two = min(largest, room_for_two, width / widest) if widest else 0
    smallest = max(_SMALLEST, largest * 0.55)
    if on_one >= max(on_two, smallest):
        return int(on_one), 1
    # A word that nearly fits reads better cut short than with its last letter on a line alone.
    nearly_fits = not halves and on_one >= smallest * 0.75
    return int(max(on_two, smallest)), 2 if room_for_two >= smallest and not nearly_fits else 1


def fit_paragraph(value: str, width: float, height: float, largest: int) -> int:
    """The largest font size at which running text fits."""
    sizes = range(largest, _SMALLEST, -1)
    return next((size for size in sizes if text_height(value, width, size) <= height), _SMALLEST)


def text_height(value: str, width: float, size: float) -> float:
    lines = 0
    for paragraph in value.split("\n"):
        filled = width
        for word in paragraph.split():
            filled += (length := text_width(f" {word}", size) * _REGULAR)
            if filled > width:
                lines, filled = lines + 1, length
    return lines * size * _LINE_HEIGHT


def abbreviated(name: str, width: float) -> str:
    """The fullest form of a name that fits on one line in the smallest size."""
    first, *others = name.split()
    forms = [name]
    if others:
        forms += [f"{first} {others[0][0]}", first[0] + others[0][0]]
    forms += [f"{first[:length]}…" for length in range(len(first) - 1, 0, -1)]
    return next((form for form in forms if text_width(form, _SMALLEST) <= width), name[0])


def _ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "mwMW":
        return 0.95
    if character in " ijlIrtf.,'-":
        return 0.36
    return 0.7 if character.isupper() else 0.59
