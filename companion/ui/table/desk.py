"""The taps that follow a round and enter it."""

from collections.abc import Callable

from companion.play.guide import Answer
from companion.scoring.draft import Draft
from companion.scoring.keys import Key
from companion.scoring.log import HandDeal
from companion.scoring.table import Table
from companion.ui.visit import Visit


class Desk:
    """Each tap works on the draft as it is now, since taps can come faster than redraws."""

    def __init__(self, visit: Visit, game_id: str) -> None:
        self._visit = visit
        self._game_id = game_id

    async def tap(self, player: int) -> None:
        visit, game = self._visit, self._visit.keeper.game(self._game_id)
        if not game or not (at := visit.following(game)):
            await self._change(lambda draft, table: draft.tap(table, player))
            return
        await visit.keeper.keep_progress(game, visit.device, at.pointed_at(player).progress)
        if at.phase == "draw" and player != at.dealer:
            await visit.write(game, HandDeal(player))

    async def answer(self, answer: Answer) -> None:
        visit, game = self._visit, self._visit.keeper.game(self._game_id)
        if game and (at := visit.following(game)):
            await visit.keeper.keep_progress(game, visit.device, at.answered(answer).progress)

    async def take_lives(self, player: int, lives: int) -> None:
        await self._change(lambda draft, _: draft.with_amount(player, -lives))

    async def enter(self, amount: int) -> None:
        await self._change(lambda draft, table: draft.enter(table, amount))

    async def press(self, key: Key) -> None:
        await self._change(lambda draft, table: draft.press(table, key))

    async def sweep(self, player: int) -> None:
        await self._change(lambda draft, table: draft.swept_by(table, player))

    async def sit_out(self, player: int) -> None:
        await self._change(lambda draft, table: draft.sit_out(table, player))

    async def sit_in(self, player: int) -> None:
        await self._change(lambda draft, _: draft.without(player))

    async def nobody_won(self) -> None:
        await self._change(lambda draft, _: draft.with_no_winner())

    async def _change(self, change: Callable[[Draft, Table], Draft]) -> None:
        visit = self._visit
        if game := visit.keeper.game(self._game_id):
            await visit.keeper.keep_draft(game, visit.device, change(visit.draft(game), game.table))
