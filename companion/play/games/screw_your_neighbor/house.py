"""The house rules of Screw your neighbor that are about the cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.play.cards import ACE, KING, Card
from companion.scoring.lives import pairs_are_safe
from companion.scoring.options import Option, Options

ACE_RANK = Option("ace", "low", ("low", "high"))
BLOCKING = Option("blocking", "top_card", ("top_card", "none"))
TURNED_TOP_CARD = Option(
    "turned_top_card", "keeps", ("keeps", "takes", "loses"), only_with=(BLOCKING, "top_card")
)

LOWEST, TOP = ACE, KING


@dataclass(frozen=True)
class House:
    """How a table plays. `turned` is what the dealer does who turns up a card of the top rank."""

    ace_is_high: bool = False
    blocks: bool = True
    turned: str = "keeps"
    pairs_are_safe: bool = False

    @staticmethod
    def of(options: Options) -> "House":
        blocks = BLOCKING.of(options) != "none"
        turned = TURNED_TOP_CARD.of(options) if blocks else "takes"
        return House(ACE_RANK.of(options) == "high", blocks, turned, pairs_are_safe(options))

    def strength(self, card: Card) -> int:
        """From `LOWEST` to `TOP`, whichever cards those are."""
        return (card.rank - 1 or TOP) if self.ace_is_high else card.rank

    def losing_strength(self, shown: Sequence[int]) -> int | None:
        """None where every card has its like."""
        return min(
            (n for n in shown if not self.pairs_are_safe or shown.count(n) == 1), default=None
        )
