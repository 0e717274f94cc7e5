"""A half-entered round, and what each tap does to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.scoring.log import Round
from companion.scoring.refusal import Refusal, Why
from companion.scoring.table import Seat, Table


@dataclass(frozen=True)
class Draft:
    """`focus` is the player whom the next number is for."""

    amounts: Mapping[int, int] = field(default_factory=dict)
    winners: tuple[int, ...] = ()
    sat_out: tuple[int, ...] = ()
    nobody_won: bool = False
    focus: int | None = None

    @staticmethod
    def of(played: Round) -> "Draft":
        return Draft(played.amounts, played.winners, played.sat_out, not played.winners)

    @property
    def has_results(self) -> bool:
        return bool(self.amounts or self.winners or self.nobody_won)

    @property
    def is_begun(self) -> bool:
        return self.has_results or bool(self.sat_out)

    def fitted(self, table: Table) -> "Draft":
        """Without the players who have gone out or left since it was begun."""
        playing = {seat.player for seat in table.seats_in}
        draft = self
        for player in {*self.amounts, *self.winners, *self.sat_out} - playing:
            draft = draft.without(player)
        return draft if draft.focus in playing else replace(draft, focus=None)

    def awaits_winner(self, table: Table) -> bool:
        return table.definition.round_winners and not self.winners and not self.nobody_won

    def asked(self, table: Table) -> int | None:
        """Whose number the pad takes now."""
        if not table.takes_amounts or self.awaits_winner(table):
            return None
        return self.focus if self.focus is not None else self._next_unfilled(table, 0)

    def dealer(self, table: Table) -> int:
        """Someone who sits out passes the deal on."""
        if table.dealer in self.sat_out:
            return table.next_in(table.dealer, skipping=self.sat_out)
        return table.dealer

    def starter(self, table: Table) -> int:
        return table.next_in(self.dealer(table), skipping=self.sat_out)

    def as_round(self, table: Table) -> Round:
        if self.awaits_winner(table):
            raise Refusal(Why.WINNER_MISSING)
        return Round(self.dealer(table), self.amounts, self.winners, self.sat_out)

    def unlikely(self, table: Table) -> list[Seat]:
        """The players whose amounts are so high that they are worth asking about."""
        limit = table.definition.ask_above
        return [table.seat(p) for p, n in self.amounts.items() if limit is not None and n > limit]

    def tap(self, table: Table, player: int) -> "Draft":
        if table.counts_lives:
            return self.with_amount(player, None if player in self.amounts else -1)
        if player in self.winners:
            return replace(self.without(player), focus=player)
        if self.awaits_winner(table) or not table.takes_amounts:
            return self.with_winner(table, player)
        return replace(self, focus=player)

    def enter(self, table: Table, amount: int) -> "Draft":
        """Gives the asked player a number. Where an empty hand wins, 0 shares the win."""
        player = self.asked(table)
        if player is None:
            return self
        if amount == 0 and table.shares_wins:
            return self.with_winner(table, player)._moved_on(table, player)
        return self.with_amount(player, amount)._moved_on(table, player)

    def sit_out(self, table: Table, player: int) -> "Draft":
        return self.with_sitter(player)._moved_on(table, player)

    def without(self, player: int) -> "Draft":
        return replace(
            self,
            amounts={p: n for p, n in self.amounts.items() if p != player},
            winners=tuple(p for p in self.winners if p != player),
            sat_out=tuple(p for p in self.sat_out if p != player),
        )

    def with_amount(self, player: int, amount: int | None) -> "Draft":
        draft = self.without(player)
        if amount is None:
            return draft
        return replace(draft, amounts={**draft.amounts, player: amount})

    def with_winner(self, table: Table, player: int) -> "Draft":
        draft = self if table.shares_wins else self.with_no_winner()
        draft = draft.with_amount(player, 0 if table.takes_amounts else None)
        return replace(draft, winners=(*draft.winners, player), nobody_won=False, focus=None)

    def with_no_winner(self) -> "Draft":
        amounts = {p: n for p, n in self.amounts.items() if p not in self.winners}
        return replace(self, amounts=amounts, winners=(), nobody_won=True, focus=None)

    def with_sitter(self, player: int) -> "Draft":
        draft = self.without(player)
        return replace(draft, sat_out=(*draft.sat_out, player))

    def _moved_on(self, table: Table, player: int) -> "Draft":
        position = table.seats.index(table.seat(player))
        return replace(self, focus=self._next_unfilled(table, position))

    def _next_unfilled(self, table: Table, start: int) -> int | None:
        for seat in table.seats[start:] + table.seats[:start]:
            if seat.is_in and seat.player not in self.amounts and seat.player not in self.sat_out:
                return seat.player
        return None
