"""The known players to tap, and the seats in order."""

from functools import partial

import flet as ft

from companion.content import is_taught
from companion.keeper.keeper import Keeper
from companion.ui.drawing.emblems import dealer_chip
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette, seated
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import button, icon_button, pressable
from companion.ui.widgets.component import component, memoized
from companion.ui.widgets.fields import chip, chips
from companion.ui.widgets.labels import fitted, fitting_name, heading, note, text
from companion.ui.widgets.layout import GAP, TOUCH, stacked
from companion.words.language import Words
from companion.words.names import short

_KNOWN_AT_FIRST = 8
_BESIDE_A_NAME = 4 * TOUCH


@component
def KnownPlayers(look: Look, lineup: Lineup) -> ft.Control:
    """A tapped name stays where it is, so that the next one does not slide under the finger."""
    everyone, show_everyone = ft.use_state(False)
    palette, words = look.palette, look.words
    shown = lineup.known if everyone else lineup.known[:_KNOWN_AT_FIRST]
    names = [
        chip(
            palette,
            short(name, lineup.known, 24),
            name in lineup.names,
            partial(lineup.toggle, name),
            name=words.say("Seat {name}", name=name),
        )
        for name in shown
    ]
    if len(shown) < len(lineup.known):
        names.append(button(palette, words.say("Show all"), lambda: show_everyone(True)))
    return chips(names)


def seat_rows(look: Look, keeper: Keeper, lineup: Lineup, width: float) -> list[ft.Control]:
    words, palette = look.words, look.palette
    if not lineup.names:
        return [
            note(palette, words.say("Type a name and press Enter. Go clockwise round the table."))
        ]
    roster = keeper.roster
    palette = seated(palette, roster.colors([roster.person(name) for name in lineup.names]))
    room = width - _BESIDE_A_NAME, TOUCH - 4

    def row(position: int, name: str) -> ft.Control:
        shown = fitting_name(name, lineup.names, room, 17), room
        drawn = _SeatRow(words, palette, lineup, name, shown, position, position == lineup.dealer)
        # Keyed, so that the keyboard's focus follows a seat that moves.
        return ft.Container(drawn, key=name)

    rows = [row(*seat) for seat in enumerate(lineup.names)]
    draw = button(palette, words.say("Random dealer"), lineup.draw_dealer, icon=ft.Icons.CASINO)
    clear = button(palette, words.say("Clear seats"), lambda: lineup.remove(*lineup.names))
    advice = words.say("Tap a player to make them the first dealer.")
    if is_taught(lineup.definition.key):
        advice = words.say("Tap whoever drew the highest card to make them the first dealer.")
    return [
        heading(palette, words.say("Seats, clockwise")),
        stacked(*rows, spacing=4),
        note(palette, advice),
        ft.Row([draw, clear], wrap=True),
    ]


@memoized
def _SeatRow(
    words: Words,
    palette: Palette,
    lineup: Lineup,
    name: str,
    shown: tuple[str, tuple[float, float]],
    position: int,
    deals: bool,
) -> ft.Control:
    number = text(str(position + 1), palette.muted, 15, centered=True)
    mark = dealer_chip(words.say("D")) if deals else ft.Container(number, width=28)
    drawn = fitted(shown[0], palette.player(position), shown[1], 17, bold=True)
    seat = pressable(
        palette,
        words.say("{name}, deals first", name=name) if deals else name,
        ft.Row([mark, ft.Container(drawn, expand=True)], spacing=GAP),
        lambda: lineup.choose_dealer(name),
        padding=ft.Padding.only(left=10),
        height=TOUCH,
        expand=True,
    )
    up, down = ft.Icons.KEYBOARD_ARROW_UP, ft.Icons.KEYBOARD_ARROW_DOWN
    actions = [
        (words.say("Move {name} up", name=name), up, lambda: lineup.move(name, -1)),
        (words.say("Move {name} down", name=name), down, lambda: lineup.move(name, 1)),
        (words.say("Remove {name}", name=name), ft.Icons.CLOSE, lambda: lineup.remove(name)),
    ]
    row = ft.Row([seat, *(icon_button(palette, *action) for action in actions)], spacing=0)
    return ft.Container(row, bgcolor=palette.surface, border_radius=14)
