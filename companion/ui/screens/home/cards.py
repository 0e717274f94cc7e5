"""The cards on Home. A card is one large button, and its gold pill is only drawn on it."""

import flet as ft

from companion.history.dates import is_undated
from companion.history.nights import is_left_open
from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.log import End
from companion.ui.drawing.emblems import cover
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import CREAM, FELT, GOLD, INK, ON_FELT_MUTED
from companion.ui.widgets.buttons import button, pressable
from companion.ui.widgets.labels import prose, spoken, text
from companion.ui.widgets.layout import GAP, TOUCH, stacked
from companion.words.names import called
from companion.words.scores import tagline

_PILL_WIDTH = 88


def new_game_card(look: Look, nav: Navigator, definition: Definition, roomy: bool) -> ft.Control:
    words, palette = look.words, look.palette
    name, about = words.pick(definition.names), tagline(words, definition)
    side, padding = (144, 18) if roomy else (min(104, look.size[0] - 248), 12)
    lines = stacked(
        prose(name, palette.text, 26 if roomy else 19, bold=True),
        prose(about, palette.muted, 16 if roomy else 14),
        spacing=4,
    )
    beside = stacked(lines, ft.Row([_pill(words.say("Play"))]), spacing=padding + 4)
    card = pressable(
        palette,
        f"{name}, {about}",
        ft.Row(
            [cover(definition, side), ft.Container(beside, expand=True)],
            spacing=padding,
            vertical_alignment=ft.CrossAxisAlignment.END,
        ),
        lambda: nav.go(routes.setup(definition.key)),
        radius=22,
        padding=padding,
    )
    label = words.say("Learn it")
    learn = pressable(
        palette,
        f"{label}: {name}",
        text(label, palette.text, 15, bold=True),
        lambda: nav.go(routes.learn(definition.key)),
        fill=palette.raised,
        width=_PILL_WIDTH,
        height=TOUCH,
        left=2 * padding + side + _PILL_WIDTH + GAP,
        bottom=padding,
    )
    return ft.Stack([card, learn])


def in_play_card(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> ft.Control:
    words, table = look.words, game.table
    name = words.pick(table.definition.names)
    when = words.when(game.played_at, keeper.now())
    progress = words.say("Round {n} · {when}", n=table.rounds + 1, when=when)
    deals = words.say("{name} deals", name=called(table, table.dealer))
    if table.counts_lives:
        who = words.say("{n} of {all} still in", n=len(table.seats_in), all=len(table.seats))
    else:
        who = words.listed([called(table, seat.player) for seat in table.seats_in], most=3)
    lines = stacked(
        prose(progress, ON_FELT_MUTED, 13),
        prose(name, CREAM, 19, bold=True),
        prose(f"{deals} · {who}", ON_FELT_MUTED, 14),
        spacing=4,
    )
    resume = words.say("Resume")
    card = pressable(
        look.palette,
        f"{resume} {name}, {progress}, {deals}, {who}",
        ft.Row([ft.Container(lines, expand=True), _pill(resume)]),
        lambda: nav.go(routes.table(game.id)),
        fill=FELT,
        radius=22,
        padding=16,
    )
    if not is_left_open(game, keeper.now()):
        return card
    offer = ft.Container(_offer_to_count(look, nav, keeper, game), padding=12)
    return ft.Container(stacked(card, offer), bgcolor=look.palette.surface, border_radius=22)


def _offer_to_count(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> ft.Control:
    words, palette = look.words, look.palette

    def end(label: str, counted: bool) -> ft.Control:
        return button(
            palette, label, lambda: nav.close_after(keeper.write(game, End(counted))), expand=True
        )

    when = words.when(game.played_at, keeper.now())
    actions = [end(words.say("Abandon it"), counted=False)]
    if game.has_scores:
        question = words.say("Last played {when}. Count it as it stands?", when=when)
        if is_undated(game.played_at):
            question = words.say("It was never finished. Count it as it stands?")
        actions.insert(0, end(words.say("Count it"), counted=True))
    else:
        question = words.say("Set up {when}, and never played.", when=when)
    asked = spoken(question, prose(question, palette.text, 15))
    return stacked(asked, ft.Row(actions, spacing=GAP), spacing=GAP)


def _pill(label: str) -> ft.Control:
    return ft.Container(
        text(label, INK, 15, bold=True),
        bgcolor=GOLD,
        border_radius=14,
        alignment=ft.Alignment.CENTER,
        width=_PILL_WIDTH,
        height=TOUCH,
    )
