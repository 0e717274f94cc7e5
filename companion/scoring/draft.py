"""A half-entered round, and what each tap does to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.scoring.keys import Key, edited
from companion.scoring.log import Round
from companion.scoring.points import shares_wins
from companion.scoring.refusal import Refusal, Why
from companion.scoring.table import Seat, Table


@dataclass(frozen=True)
class Draft:
    """`focus` is the player whom the next number is for, and `typed` their number so far."""

    amounts: Mapping[int, int] = field(default_factory=dict)
    winners: tuple[int, ...] = ()
    sat_out: tuple[int, ...] = ()
    nobody_won: bool = False
    focus: int | None = None
    typed: str = ""

    @staticmethod
    def of(played: Round) -> "Draft":
        return Draft(played.amounts, played.winners, played.sat_out, not played.winners)

    @property
    def has_results(self) -> bool:
        return bool(self.amounts or self.winners or self.nobody_won)

    @property
    def is_begun(self) -> bool:
        return self.has_results or bool(self.sat_out or self.typed)

    def fitted(self, table: Table) -> "Draft":
        """Without the players who have gone out or left since it was begun."""
        playing = {seat.player for seat in table.seats_in}
        draft = self
        for player in {*self.amounts, *self.winners, *self.sat_out} - playing:
            draft = draft.without(player)
        return draft if draft.focus in playing else draft._focused(None)

    def awaits_winner(self, table: Table) -> bool:
        return table.definition.round_winners and not self.winners and not self.nobody_won

    def asked(self, table: Table) -> int | None:
        """Whose number the pad takes now."""
        if not table.has_pad or self.awaits_winner(table):
            return None
        return self.focus if self.focus is not None else self._next_unfilled(table, 0)

    def dealer(self, table: Table) -> int:
        """Someone who sits out passes the deal on."""
        if table.dealer in self.sat_out:
            return table.next_in(table.dealer, skipping=self.sat_out)
        return table.dealer

    def starter(self, table: Table) -> int | None:
        """None where the cards decide it."""
        if table.definition.starter == "varies":
            return None
        return table.next_in(self.dealer(table), skipping=self.sat_out)

    def as_round(self, table: Table) -> Round:
        if self.awaits_winner(table):
            raise Refusal(Why.WINNER_MISSING)
        return Round(self.dealer(table), self.all_amounts(table), self.winners, self.sat_out)

    def all_amounts(self, table: Table) -> Mapping[int, int]:
        """In a tally of losses, only the loser is marked."""
        return self._rest_at_zero(table).amounts if table.counts_losses else self.amounts

    def unlikely(self, table: Table) -> list[Seat]:
        """The players whose amounts are so high that they are worth asking about."""
        limit = table.definition.ask_above
        return [table.seat(p) for p, n in self.amounts.items() if limit is not None and n > limit]

    def tap(self, table: Table, player: int) -> "Draft":
        if table.counts_lives:
            most = table.definition.min_amount if table.definition.repeated_taps else -1
            amount = self.amounts.get(player, 0) - 1
            return self.with_amount(player, amount if amount >= most else None)
        if table.counts_losses:
            was_marked = self.amounts.get(player)
            return replace(self.without(player), amounts={} if was_marked else {player: 1})
        if player in self.winners:
            return self.without(player)._focused(player)
        if self.awaits_winner(table) or not table.takes_amounts:
            return self.with_winner(table, player)
        return self._focused(player)

    def enter(self, table: Table, amount: int) -> "Draft":
        """Gives the asked player a number. Where an empty hand wins, 0 shares the win."""
        player = self.asked(table)
        if player is None:
            return self
        if amount == 0 and shares_wins(table.options):
            return self.with_winner(table, player)._moved_on(table, player)
        draft, due = self.with_amount(player, amount), table.definition.round_sum
        if sum(draft.amounts.values()) == due and due not in draft.amounts.values():
            # Nothing is left for the others. All of it for one player may be the start of a sweep.
            draft = draft._rest_at_zero(table)
        return draft._moved_on(table, player)

    def press(self, table: Table, key: Key) -> "Draft":
        """The number counts as it is typed, so the last one of a round needs no `next`."""
        if (player := self.asked(table)) is None:
            return self
        if key == "next":
            return self.enter(table, self.amounts.get(player, 0))
        typed = edited(self.typed, self.amounts.get(player), key, table.definition)
        amount = int(typed) if typed.lstrip("-") else None
        return replace(self.with_amount(player, amount), focus=player, typed=typed)

    def swept_by(self, table: Table, player: int) -> "Draft":
        draft = self.without(player)
        amounts = dict.fromkeys(draft._playing(table), table.definition.round_sum or 0)
        return replace(draft, amounts=amounts | {player: 0})._focused(None)

    def sit_out(self, table: Table, player: int) -> "Draft":
        return self.with_sitter(player)._moved_on(table, player)

    def without(self, player: int) -> "Draft":
        return replace(
            self,
            amounts={p: n for p, n in self.amounts.items() if p != player},
            winners=tuple(p for p in self.winners if p != player),
            sat_out=tuple(p for p in self.sat_out if p != player),
            typed="" if player == self.focus else self.typed,
        )

    def with_amount(self, player: int, amount: int | None) -> "Draft":
        draft = self.without(player)
        if amount is None:
            return draft
        return replace(draft, amounts={**draft.amounts, player: amount})

    def with_winner(self, table: Table, player: int) -> "Draft":
        draft = self if shares_wins(table.options) else self.with_no_winner()
        draft = draft.with_amount(player, 0 if table.takes_amounts else None)
        return replace(draft, winners=(*draft.winners, player), nobody_won=False)._focused(None)

    def with_no_winner(self) -> "Draft":
        amounts = {p: n for p, n in self.amounts.items() if p not in self.winners}
        return replace(self, amounts=amounts, winners=(), nobody_won=True)._focused(None)

    def with_sitter(self, player: int) -> "Draft":
        draft = self.without(player)
        return replace(draft, sat_out=(*draft.sat_out, player))

    def _moved_on(self, table: Table, player: int) -> "Draft":
        position = table.seats.index(table.seat(player))
        return self._focused(self._next_unfilled(table, position))

    def _focused(self, player: int | None) -> "Draft":
        return replace(self, focus=player, typed="")

    def _rest_at_zero(self, table: Table) -> "Draft":
        return replace(self, amounts={**dict.fromkeys(self._playing(table), 0), **self.amounts})

    def _playing(self, table: Table) -> list[int]:
        return [seat.player for seat in table.seats_in if seat.player not in self.sat_out]

    def _next_unfilled(self, table: Table, start: int) -> int | None:
        for seat in table.seats[start:] + table.seats[:start]:
            if seat.is_in and seat.player not in self.amounts and seat.player not in self.sat_out:
                return seat.player
        return None
