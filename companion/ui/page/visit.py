"""One open page: its language, theme, size, route and dialog. Nothing about a page is global."""

import asyncio
import re
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import urljoin

import flet as ft

from companion.content import teaching
from companion.history.filters import Filter
from companion.keeper.drafts import HOST_DEVICE
from companion.keeper.sharing import Admission, Device, Role
from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.log import Action, Person
from companion.scoring.refusal import Refusal, Why
from companion.ui.page.magnifier import Magnifier
from companion.ui.page.services import Services
from companion.ui.page.theme import DARK, LIGHT, Palette, seated
from companion.words.language import Words, first_known, words_in
from companion.words.refusals import refusal_text

P = ParamSpec("P")
T = TypeVar("T")


class Visit:
    """There is an `admission` only at a shared table."""

    def __init__(
        self, page: ft.Page, services: Services, device_language: str, admission: Admission | None
    ) -> None:
        self.page = page
        self.services = services
        self.keeper = services.keeper
        self._key = admission.key if admission else None
        stored = self.keeper.preferences
        self.chosen = Device(HOST_DEVICE, services.language or stored.language, stored.theme)
        if admission and admission.key.role != "host":
            self.chosen = admission.device
        self.device = self.chosen.id
        self.route = page.route
        self.dialog: Callable[[], ft.Control] | None = None
        self.problem: Refusal | None = None
        self.filter = Filter()
        self._text_scale = 1.0
        self._seating: tuple[int, ...] = ()
        self._game_id: str | None = None
        self._came_from: dict[str, str] = {}
        self.changes = ft.Observable()
        self._device_language = device_language
        self._context = copy_context()

    @property
    def role(self) -> Role | None:
        """None once the page's key has been revoked."""
        if self._key is None:
            return "host"
        return None if self._key.revoked.is_set() else self._key.role

    @property
    def words(self) -> Words:
        return words_in(first_known([self.chosen.language, self._device_language]))

    @property
    def palette(self) -> Palette:
        by_device = "light" if self.page.platform_brightness == ft.Brightness.LIGHT else "dark"
        return seated(LIGHT if (self.chosen.theme or by_device) == "light" else DARK, self._seating)

    def look_at(self, game: Game | None) -> None:
        """Before each redraw. It gives the game's players their own colours in the palette."""
        if self.role != "host" and self._game_id != (game_id := game.id if game else None):
            # A guest's dialog must not outlast the game's time on the table.
            self._game_id, self.dialog = game_id, None
        if self.keeper.drafts.was_overtaken(self.device):
            self.problem, self.dialog = Refusal(Why.RECORDED_ELSEWHERE), None
        seats = sorted(game.table.seats, key=lambda seat: seat.player) if game else []
        self._seating = self.keeper.roster.colors([seat.person for seat in seats])

    def game_for_a_guest(self) -> Game | None:
        """A phone that keeps score stays with its game, or a tap could land in another."""
        own = self.keeper.game(self._game_id or "") if self.role == "scorer" else None
        return own if own and own.table.is_in_play else self.keeper.on_the_table()

    def follow_the_table(self) -> None:
        self._game_id = None
        self.refresh()

    def color_of(self, person: Person) -> str:
        return self.palette.players[self.keeper.roster.colors([person])[0]]

    @property
    def magnifier(self) -> Magnifier:
        """A watcher's large screen is likely a TV, and read from across the room."""
        return Magnifier.of(self._text_scale, self._room, is_tv=self.role == "watcher")

    def scale_text(self, scale: float) -> None:
        if scale > 0 and scale != self._text_scale:
            self._text_scale = scale
            self.refresh()

    @property
    def size(self) -> tuple[float, float]:
        """The width and height to lay a screen out in."""
        (width, height), zoom = self._room, self.magnifier.zoom
        return width / zoom, height / zoom

    @property
    def _room(self) -> tuple[float, float]:
        """Inside any notch or system bar."""
        edges = self.page.media.padding
        width = (self.page.width or 360) - edges.left - edges.right
        height = (self.page.height or 640) - edges.top - edges.bottom
        return max(width, 280), max(height, 280)

    def refresh(self) -> None:
        # Flet redraws the page of the current context, which is another one when that page wrote.
        self._context.copy().run(self.changes.notify)

    def draft(self, game: Game) -> Draft:
        return self.keeper.draft(game, self.device)

    def following(self, game: Game, device: str | None = None) -> GuideState | None:
        """The guide to the round on the table, while it is on: here, or on that `device`."""
        keeper, table, device = self.keeper, game.table, device or self.device
        if table.status != "playing" or not keeper.is_guided(game, device):
            return None
        if taught := teaching(table.definition.key):
            return GuideState.of(taught.engine.guide, table, keeper.progress(game, device))
        return None

    def explain(self, refusal: Refusal) -> str:
        return refusal_text(self.words, refusal)

    def arrive(self, route: str) -> None:
        if route != self.route:
            self.route = route
            self.close_dialog()

    def came_from(self, otherwise: str) -> str:
        """Where Back leads, from a screen that can be reached in several ways."""
        return self._came_from.get(self.route, otherwise)

    async def go(self, route: str, then_back_to: str | None = None) -> None:
        if route not in (self.route, self._came_from.get(self.route)):
            self._came_from[route] = then_back_to or self.route
        await self.return_to(route)

    async def return_to(self, route: str) -> None:
        """That screen's own Back still leads where it did."""
        self.arrive(route)
        # The new screen is sent first, or the browser would draw the old one again for the address.
        await asyncio.sleep(0)
        await self.page.push_route(route)

    async def load(self, path: str) -> None:
        """Has the browser ask the server for it, which no other way of going somewhere does."""
        address = re.sub("^ws", "http", urljoin(self.page.url or "", path))
        await ft.UrlLauncher().launch_url(address, web_only_window_name="_self")

    def open_dialog(
        self,
        dialog: Callable[Concatenate["Visit", P], ft.Control],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.dialog = partial(dialog, self, *args, **kwargs)
        self.report(None)

    def close_dialog(self) -> None:
        self.dialog = None
        self.report(None)

    def report(self, problem: Refusal | None) -> None:
        self.problem = problem
        self.refresh()

    async def attempt(self, write: Coroutine[None, None, T]) -> T | None:
        """Closes any dialog once the write is saved, and says what is wrong if it is not."""
        try:
            if self.role not in ("host", "scorer"):
                write.close()
                raise Refusal(Why.NOT_ALLOWED)
            written = await write
        except Refusal as refusal:
            if refusal.why is Why.OVERTAKEN:
                self.dialog = None
            self.report(refusal)
            return None
        self.close_dialog()
        return written

    async def write(self, seen: Game, action: Action) -> None:
        await self.attempt(self.keeper.write(seen, action, self.device))
