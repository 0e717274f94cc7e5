"""A keyboard's digits, for the pad."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.entry.keys import PadKey
from companion.ui.page.ambient import handle
from companion.ui.page.navigator import Navigator
from companion.ui.screens.table.record import record

_KEYS: dict[str, PadKey] = {
    **{str(digit): digit for digit in range(10)},
    "-": "sign",
    "Subtract": "sign",
    "Backspace": "erase",
}


class Keyboard:
    """The keys typed at a table. Enter presses a button with the focus, so a digit takes that."""

    def __init__(self, nav: Navigator, scorer: Scorer) -> None:
        self._nav, self._scorer = nav, scorer
        self._has_focus = False

    def around(self, screen: ft.Control) -> ft.Control:
        return ft.KeyboardListener(
            screen, autofocus=True, include_semantics=False, on_key_down=self._hear, expand=True
        )

    async def _hear(self, event: ft.KeyDownEvent) -> None:
        await handle(partial(self._obey, event))

    async def _obey(self, event: ft.KeyDownEvent) -> None:
        name = event.key.removeprefix("Numpad ")
        if name in _KEYS:
            had_focus, self._has_focus = self._has_focus, True
            self._scorer.press(_KEYS[name])
            if not had_focus:
                await event.control.focus()
        elif name == "Enter" and self._has_focus and not self._scorer.next_number():
            self._has_focus = False
            await record(self._nav, self._scorer, self._scorer.game)
        elif name == "Tab" or name.startswith("Arrow"):
            self._has_focus = False
