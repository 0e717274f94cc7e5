from companion.scoring.draft import Draft
from companion.scoring.entry.mode import EntryMode, Gist, Mark
from companion.scoring.log import Round


class Losers(EntryMode):
    """The mode in which those who lose are tapped. Tapping again takes another life, or none."""

    parts = ("lives",)

    def tap(self, draft: Draft, player: int) -> Draft:
        definition = self.table.definition
        most = definition.min_amount if definition.repeated_taps else -1
        amount = draft.amounts.get(player, 0) - 1
        return draft.with_amount(player, amount if amount >= most else None)

    def mark(self, draft: Draft, player: int) -> Mark | None:
        return Mark("lives", -draft.amounts[player]) if player in draft.amounts else None

    def gist(self, played: Round) -> Gist:
        return Gist("lives_lost", tuple(played.amounts))
