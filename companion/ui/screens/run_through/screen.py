import asyncio
from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.play.teaching import Teaching
from companion.scoring.game import Game
from companion.scoring.table import Table
from companion.ui.page import routes
from companion.ui.page.device import speak
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.stage.frame import staged, stepping_header
from companion.ui.parts.stage.stage import Stage
from companion.ui.screens.run_through.state import Playback
from companion.ui.widgets.component import component
from companion.ui.widgets.panel import Choice, Saying
from companion.words.language import Words
from companion.words.names import called


@component
def RunThroughScreen(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, taught: Teaching
) -> ft.Control:
    words, table = look.words, game.table
    playback = nav.memory.of(
        Playback, lambda: Playback(taught, table, _most_seats(look), nav.redraw)
    )
    index, saying = playback.index, _saying(words, table, playback)
    is_playing = not (playback.is_paused or playback.has_ended)

    async def play_on() -> None:
        if is_playing:
            await asyncio.sleep(playback.seconds(words.language))
            playback.play_on()

    async def read_aloud() -> None:
        if look.view.aloud and words.language in scorer.admission.device.voices:
            await speak(
                words.language, "" if playback.is_paused else f"{saying.title}. {saying.body}"
            )

    ft.use_effect(play_on, [index, playback.moment, is_playing])
    ft.use_effect(read_aloud, [index, playback.is_paused])
    ft.on_mounted(partial(scorer.keeper.settings.count_as_familiar, taught.key))

    back = routes.table(game.id)
    leave = partial(nav.back, back)

    def with_the_guide() -> None:
        if scorer.guide(game) is None:
            scorer.toggle_guide()
        leave()

    links = [Choice(words.say("Back"), partial(playback.go_to, index - 1) if index else None)]
    if playback.has_ended:
        actions = [
            Choice(words.say("Play with the guide"), with_the_guide, main=False),
            Choice(words.say("Play"), leave),
        ]
        links.append(Choice(words.say("Start over"), partial(playback.go_to, 0)))
    else:
        label = words.say("Go on") if playback.is_paused else words.say("Pause")
        actions = [Choice(label, partial(playback.pause, not playback.is_paused))]
        links.append(Choice(words.say("Next"), partial(playback.go_to, index + 1)))
    name, count = words.pick(table.definition.names), len(playback.frames)
    top = stepping_header(look, nav, back, name, words.say("To the table"), index, count)
    stage = Stage(
        words, look.palette, playback.scene, move=None, found=playback.acting, cast=playback.cast
    )
    return staged(look, stage, top, saying, actions, links)


def _most_seats(look: Look) -> int:
    """Their cards must be read from across the table."""
    return 10 if min(look.size) >= 600 else 6 if look.size[1] >= 640 else 4


def _saying(words: Words, table: Table, playback: Playback) -> Saying:
    if playback.has_ended:
        title = words.say("{name} deals", name=called(table, table.dealer))
        return Saying(title, words.say("That is all you need. The guide can explain each turn."))
    frame = playback.frames[playback.index]
    return Saying(words.pick(frame.title), words.pick(frame.text))
