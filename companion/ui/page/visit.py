"""One open page. Only the shell knows of it, and hands its parts down. Nothing here is global."""

from contextvars import copy_context

import flet as ft

from companion.keeper.drafts import HOST_DEVICE
from companion.keeper.guests import game_for, take_up
from companion.keeper.scorer import Scorer
from companion.keeper.sharing import AccessKey, Admission, Device
from companion.scoring.game import Game
from companion.scoring.refusal import Refusal, Why
from companion.ui.page.address_bar import AddressBar
from companion.ui.page.ambient import Ambient
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.magnifier import Magnifier
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.page.theme import DARK, LIGHT, seated
from companion.words.language import first_known, words_in


class Visit:
    """A page's parts, wired together and to the keeper. A guest sees only the `guests_game`."""

    def __init__(
        self, page: ft.Page, services: Services, device_language: str, admission: Admission | None
    ) -> None:
        self.services, self.changes = services, ft.Observable()
        self._page, self._keeper, self._context = page, services.keeper, copy_context()
        self._device_language, self._text_scale = device_language, 1.0
        self._watched: object = None
        self.uses_keyboard = False
        self.admission = admission if admission and admission.role != "host" else _host(services)
        self.nav = Navigator(page.route, self.redraw)
        self.address_bar = AddressBar(page, self.nav)
        self.filtering = Filtering(self._keeper, self.redraw)
        is_host = self.admission.role == "host"
        self.guests_game = None if is_host else game_for(self._keeper, self.admission)
        self.measure()

    def look(self, game: Game | None = None) -> Look:
        """The players of the `game` on the screen have their own colours."""
        page, device, zoom = self._page, self.admission.device, self.magnifier.zoom
        by_device = "light" if page.platform_brightness == ft.Brightness.LIGHT else "dark"
        everyone = game.table.seats + game.table.unseated if game else ()
        seats = sorted(everyone, key=lambda seat: seat.player)
        colors = self._keeper.roster.colors([seat.person for seat in seats])
        if game and game.table.has_teams and not game.table.result:
            colors = tuple(colors[game.table.scorer_for(seat.player)] for seat in seats)
        palette = LIGHT if (device.theme or by_device) == "light" else DARK
        return Look(
            words=words_in(first_known([device.language, self._device_language])),
            palette=seated(palette, colors, self.uses_keyboard),
            size=(self._room[0] / zoom, self._room[1] / zoom),
            zoom=zoom,
            is_phone=bool(page.platform and page.platform.is_mobile()),
            view=device.view,
        )

    def scorer(self, game: Game) -> Scorer:
        return Scorer(self._keeper, self.admission, game.id)

    def measure(self) -> None:
        """The room is inside any notch or system bar. A watcher's large screen is likely a TV."""
        page, edges = self._page, self._page.media.padding
        width = (page.width or 360) - edges.left - edges.right
        height = (page.height or 640) - edges.top - edges.bottom
        self._room = max(width, 280), max(height, 280)
        is_tv = self.admission.role == "watcher"
        self.magnifier = Magnifier.of(*self.text_scales, self._room, is_tv)
        page.data = Ambient(self.magnifier, self.nav.report, self.text_scales)
        self.redraw()

    @property
    def text_scales(self) -> tuple[float, float]:
        """The device's, and the one that is wanted."""
        chosen = self.admission.device.view.text_size
        return self._text_scale, chosen / 100 if chosen else self._text_scale

    def hear_key(self, event: ft.KeyboardEvent) -> None:
        """Flutter misses a dialog's Escape once the control that had the focus has been redrawn."""
        if event.key == "Escape" and self.nav.dialog:
            self.nav.close_dialog()
        elif event.key.startswith(("Tab", "Arrow")) and not self.uses_keyboard:
            self.uses_keyboard = True
            self.redraw()

    def scale_text(self, scale: float) -> None:
        if scale > 0 and scale != self._text_scale:
            self._text_scale = scale
            self.measure()

    def keeper_changed(self) -> None:
        if (role := self.admission.role) != "host":
            self._show(game_for(self._keeper, self.admission))
        if self._keeper.drafts.was_overtaken(self.admission.device.id):
            self.nav.report(Refusal(Why.RECORDED_ELSEWHERE))
        if role != "watcher" or self._is_news_to_a_watcher():
            self.redraw()

    def change_to(self, game: Game) -> None:
        take_up(self.admission.device, game)
        self._keeper.notify()

    def redraw(self) -> None:
        if self.services.sharing and self.admission.role != "host":
            # Whatever a guest chooses is followed by a redraw.
            self.services.sharing.keep()
        # Flet redraws the page of the current context, which is another one when that page wrote.
        self._context.copy().run(self.changes.notify)
        if self.address_bar.is_behind:
            self._context.copy().run(self._page.run_task, self.address_bar.catch_up)

    def _show(self, game: Game | None) -> None:
        before, self.guests_game = self.guests_game, game
        if (before and before.id) != (game and game.id):
            # A guest's dialog must not outlast the game's time on the table.
            self.nav.close_dialog()

    def _is_news_to_a_watcher(self) -> bool:
        """Most taps change nothing for watchers, and they can be many."""
        game = self.guests_game
        guide = game and self._keeper.drafts.watched_guide(game)
        before, turn = self._watched, guide and (guide.phase, guide.prompt.turn)
        self._watched = (
            self._keeper.roster,
            game,
            turn,
            game and self._keeper.drafts.watched_draft(game),
        )
        return self._watched != before


def _host(services: Services) -> Admission:
    """The host's key is never revoked, and the host's choices are the stored ones."""
    stored = services.keeper.settings.preferences
    device = Device(HOST_DEVICE, services.language or stored.language, stored.theme)
    return Admission(AccessKey("host"), device)
