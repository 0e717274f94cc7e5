"""What setup has to say to a crowd."""

import flet as ft

from companion.scoring.lives import LIVES_EACH, suggested_lives
from companion.ui.page.look import Look
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import button
from companion.ui.widgets.labels import note
from companion.words.scores import score_text


def crowd_advice(look: Look, lineup: Lineup) -> list[ft.Control]:
    """Kept beside Start, since a crowd's seats push the options out of sight."""
    words, palette, players = look.words, look.palette, len(lineup.names)
    rows: list[ft.Control] = []
    if (decks := lineup.definition.decks_for(players)) > 1:
        advice = words.say("{n} players need {decks} decks of cards.", n=players, decks=decks)
        rows.append(note(palette, advice))
    if (fewer := suggested_lives(lineup.definition, players)) and fewer < LIVES_EACH.of(
        lineup.options
    ):
        advice = words.say("With {n} players, fewer lives keep the game short.", n=players)
        label = words.say("Use {lives}", lives=score_text(words, "lives", fewer))
        accept = button(
            palette, label, lambda: lineup.choose(LIVES_EACH.set(lineup.options, fewer))
        )
        rows.append(ft.Row([ft.Container(note(palette, advice), expand=True), accept]))
    return rows
