from dataclasses import replace

from companion.scoring.draft import Draft
from companion.scoring.entry.mode import EntryMode, Gist, Mark, Question, Shortcut
from companion.scoring.lives import pairs_are_safe
from companion.scoring.log import Round
from companion.scoring.refusal import Refusal, Why


class Losers(EntryMode):
    """The mode in which those who lose are tapped. Tapping again takes another life, or none."""

    parts = ("lives",)

    def tap(self, draft: Draft, player: int) -> Draft:
        definition = self.table.definition
        most = definition.min_amount if definition.repeated_taps else -1
        amount = draft.amounts.get(player, 0) - 1
        draft = replace(draft, nobody_won=False)
        return draft.with_amount(player, amount if amount >= most else None)

    def question(self, draft: Draft) -> Question | None:
        can_be_nobody = pairs_are_safe(self.table.options)
        return Question("who_lost", shortcut="nobody_lost") if can_be_nobody else None

    def take(self, draft: Draft, shortcut: Shortcut, player: int | None) -> Draft:
        return Draft(nobody_won=not draft.nobody_won or bool(draft.amounts))

    def round(self, draft: Draft) -> Round:
        if not draft.has_results:
            raise Refusal(Why.NOBODY_LOST)
        return super().round(draft)

    def mark(self, draft: Draft, player: int) -> Mark | None:
        return Mark("lives", -draft.amounts[player]) if player in draft.amounts else None

    def gist(self, played: Round) -> Gist:
        return Gist("lives_lost", tuple(played.amounts))
