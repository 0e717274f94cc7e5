"""A keyboard's digits, for the pad."""

import flet as ft

from companion.scoring.entry import entry_mode
from companion.scoring.entry.keys import PadKey
from companion.ui.page.visit import Visit
from companion.ui.screens.table.desk import Desk
from companion.ui.screens.table.record import record

_KEYS: dict[str, PadKey] = {
    **{str(digit): digit for digit in range(10)},
    "-": "sign",
    "Subtract": "sign",
    "Backspace": "erase",
}


class Keyboard:
    """Enter presses whichever button has the focus, so a digit takes the focus from them all."""

    def __init__(self, visit: Visit, desk: Desk, game_id: str) -> None:
        self._visit, self._desk, self._game_id = visit, desk, game_id
        self._has_focus = False

    def around(self, screen: ft.Control) -> ft.Control:
        return ft.KeyboardListener(
            screen, autofocus=True, include_semantics=False, on_key_down=self._hear, expand=True
        )

    async def _hear(self, event: ft.KeyDownEvent) -> None:
        name = event.key.removeprefix("Numpad ")
        if name in _KEYS:
            had_focus, self._has_focus = self._has_focus, True
            await self._desk.press(_KEYS[name])
            if not had_focus:
                await event.control.focus()
        elif name == "Enter" and self._has_focus:
            await self._go_on()
        elif name == "Tab" or name.startswith("Arrow"):
            self._has_focus = False

    async def _go_on(self) -> None:
        visit = self._visit
        if game := visit.keeper.game(self._game_id):
            if entry_mode(game.table).asked(visit.draft(game)) is not None:
                await self._desk.press("next")
            else:
                self._has_focus = False
                await record(visit, game)
