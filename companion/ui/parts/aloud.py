"""Reading the table aloud."""

import flet as ft

from companion.keeper.keeper import Keeper
from companion.keeper.sharing import Admission
from companion.scoring.game import Game
from companion.ui.page.device import speak
from companion.ui.page.look import Look
from companion.words.aloud import bid_aloud, news_aloud, turn_aloud


def use_reading_aloud(look: Look, admission: Admission, keeper: Keeper, game: Game | None) -> None:
    """Says what has changed in the `game` on the screen, and nothing when it is opened."""
    words, device = look.words, admission.device
    guide, bid = None, ""
    if game and look.view.aloud:
        drafts, is_watching = keeper.drafts, admission.role == "watcher"
        guide = drafts.watched_guide(game) if is_watching else drafts.guide(game, device.id)
        draft = drafts.watched_draft(game) if is_watching else drafts.current(game, device.id).draft
        bid = bid_aloud(words, game.table, draft)
    now = game and game.id, game and game.head, turn_aloud(words, guide) or bid
    last = ft.use_ref(now)

    async def tell() -> None:
        (game_id, head, _), last.current = last.current or now, now
        if game and game.id == game_id and look.view.aloud and words.language in device.voices:
            said = [news_aloud(words, game) if game.head != head else "", now[2]]
            if sentence := " ".join(filter(None, said)):
                await speak(words.language, sentence)

    ft.use_effect(tell, list(now))
