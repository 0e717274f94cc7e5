"""The taps that follow a round and enter it."""

from collections.abc import Callable

from companion.play.guide import Answer
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.keys import PadKey
from companion.scoring.entry.mode import EntryMode, Shortcut
from companion.scoring.log import HandDeal
from companion.ui.page.visit import Visit


class Desk:
    """Each tap works on the draft as it is now, since taps can come faster than redraws."""

    def __init__(self, visit: Visit, game_id: str) -> None:
        self._visit = visit
        self._game_id = game_id

    async def tap(self, player: int) -> None:
        visit, game = self._visit, self._visit.keeper.game(self._game_id)
        if not game or not (at := visit.following(game)):
            await self._change(lambda draft, mode: mode.tap(draft, player))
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
        await self._change(lambda draft, mode: mode.enter(draft, amount))

    async def press(self, key: PadKey) -> None:
        await self._change(lambda draft, mode: mode.press(draft, key))

    async def take(self, shortcut: Shortcut, player: int | None) -> None:
        await self._change(lambda draft, mode: mode.take(draft, shortcut, player))

    async def sit_out(self, player: int) -> None:
        await self._change(lambda draft, mode: mode.sit_out(draft, player))

    async def sit_in(self, player: int) -> None:
        await self._change(lambda draft, _: draft.without(player))

    async def _change(self, change: Callable[[Draft, EntryMode], Draft]) -> None:
        visit = self._visit
        if game := visit.keeper.game(self._game_id):
            await visit.keeper.keep_draft(
                game, visit.device, change(visit.draft(game), entry_mode(game.table))
            )
