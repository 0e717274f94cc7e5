"""Who plays with whom."""

from functools import partial

import flet as ft

from companion.ui.page.look import Look
from companion.ui.page.theme import INK, TOKEN_COLORS
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import button, pressable
from companion.ui.widgets.fields import chips
from companion.ui.widgets.labels import heading, note, prose
from companion.ui.widgets.layout import TOUCH
from companion.words.language import Words
from companion.words.names import short


def team_rows(look: Look, lineup: Lineup) -> list[ft.Control]:
    words, palette, teams, names = look.words, look.palette, lineup.teams, lineup.names
    if len(teams) < 2:
        return []

    def member(player: int, name: str) -> ft.Control:
        face = prose(
            words.say("{name}: team {n}", name=short(name, names), n=teams[player]),
            INK,
            15,
            bold=True,
        )
        return pressable(
            palette,
            words.say("{name}: team {n}", name=name, n=teams[player]),
            face,
            partial(lineup.change_team, name),
            fill=TOKEN_COLORS[(teams[player] - 1) % len(TOKEN_COLORS)],
            radius=TOUCH / 2,
            padding=ft.Padding.symmetric(horizontal=16, vertical=15),
        )

    ways = [
        button(palette, words.say("Opposite"), lineup.pair_opposites, icon=ft.Icons.SWAP_VERT),
        button(palette, words.say("Draw teams"), lineup.draw_teams, icon=ft.Icons.CASINO),
    ]
    return [
        heading(palette, words.say("Teams")),
        chips([member(*seated) for seated in enumerate(names)]),
        note(palette, words.say("Tap a player to move them to the next team.")),
        ft.Row(ways, wrap=True),
    ]


def teams_text(words: Words, lineup: Lineup) -> str:
    teams, names = lineup.teams, [short(name, lineup.names, 10) for name in lineup.names]
    sides = (
        [names[p] for p in teams if teams[p] == team] for team in dict.fromkeys(teams.values())
    )
    return " – ".join("+".join(side) for side in sides) if 2 < len(teams) <= 6 else ""
