"""How a page is to be drawn."""

from dataclasses import dataclass

from companion.records.preferences import View
from companion.scoring.refusal import Refusal
from companion.ui.page.theme import Palette
from companion.words.language import Words
from companion.words.refusals import refusal_text


@dataclass(frozen=True)
class Look:
    """A page's language, colours, room and view. `size` is to lay out in, before any `zoom`."""

    words: Words
    palette: Palette
    size: tuple[float, float]
    zoom: float
    is_phone: bool
    view: View

    def explain(self, refusal: Refusal) -> str:
        return refusal_text(self.words, refusal)
