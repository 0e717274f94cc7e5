"""Screw your neighbor on the felt, with the learner at the foot of the table."""

import flet as ft

from companion.play.cards import Card
from companion.play.deal import Move
from companion.play.games.screw_your_neighbor.engine import (
    DRAW,
    GIVE,
    KEEP,
    REFUSE,
    SWAP,
    NeighborDeal,
)
from companion.play.scene import LEARNER
from companion.scoring.lives import lives_at_first
from companion.ui.drawing.cards import TALLNESS, card_back, card_face, stock
from companion.ui.drawing.felt import Felt
from companion.ui.drawing.geometry import Box, oval
from companion.ui.drawing.hearts import hearts
from companion.ui.parts.stage.stage import Stage
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import fitted, spoken
from companion.ui.widgets.layout import GLIDE, stacked
from companion.ui.widgets.panel import Choice
from companion.words.cards import card_name
from companion.words.scores import score_text

_LARGEST = (860, 640)


def choices(stage: Stage, deal: NeighborDeal) -> list[Choice]:
    if deal.asking and deal.turn == LEARNER:
        return [stage.choice(GIVE), stage.choice(REFUSE, main=deal.house.blocks)]
    return [stage.choice(KEEP), stage.choice(DRAW if deal.is_dealers_turn else SWAP)]


@memoized
def Board(stage: Stage, deal: NeighborDeal, width: float, height: float) -> ft.Control:
    width, height = min(width, _LARGEST[0]), min(height, _LARGEST[1])
    places = oval(len(stage.scene.table.seats), width, height)
    seats = places.seats
    plate = min(44, seats[0].height * 0.38)
    card_width = min(seats[0].width - 12, (seats[0].height - plate - 8) / TALLNESS)

    def held(player: int, card: Card) -> ft.Control:
        box = seats[player]
        face_up = _is_seen(stage, deal, player)
        return ft.Container(
            card_face(stage.words, card, card_width) if face_up else card_back(card_width),
            left=box.left + (box.width - card_width) / 2,
            top=box.top + 6,
            animate_position=GLIDE,
            key=f"{card.suit}-{card.rank}",
        )

    layers = [
        Felt(places.felt),
        _middle(stage, deal, places.middle, card_width),
        *(stage.ground(player, box) for player, box in enumerate(seats)),
        *(held(player, card) for player, card in sorted(deal.held.items(), key=lambda h: h[1])),
        *(_seat(stage, deal, player, box, plate) for player, box in enumerate(seats)),
        *stage.chip(seats.__getitem__),
    ]
    return ft.Stack(layers, width=width, height=height)


def _is_seen(stage: Stage, deal: NeighborDeal, player: int) -> bool:
    is_own = player == LEARNER and not stage.cast
    return is_own or player in deal.blockers or stage.scene.shows_all


def _seat(stage: Stage, deal: NeighborDeal, player: int, box: Box, plate: float) -> ft.Control:
    words, palette, scene = stage.words, stage.palette, stage.scene
    seat = scene.table.seat(player)
    lives, at_first = seat.score, lives_at_first(scene.table, seat)
    lost = -deal.outcome.amounts.get(player, 0) if scene.scored and deal.outcome else 0
    facts = [
        score_text(words, "lives", lives),
        ride := words.say("on the bus") if seat.rides else "",
    ]
    if player not in deal.held:
        facts.append(words.say("out"))
    elif _is_seen(stage, deal, player):
        facts.append(card_name(words, deal.held[player]))
    room = box.width - 8, plate * 0.5
    lines = stacked(
        stage.name_plate(player, room, plate * 0.42),
        fitted(ride, palette.accent, room, plate * 0.34, centered=True)
        if ride
        else hearts(
            palette, min(lives + lost, at_first), lost, at_first, box.width - 8, plate * 0.44
        ),
        spacing=0,
        centered=True,
    )
    content = ft.Container(lines, alignment=ft.Alignment.BOTTOM_CENTER, padding=3)
    swap = None if player == LEARNER else stage.moving(Move("swap", player=player))
    return stage.seat(player, box, content, facts, swap)


def _middle(stage: Stage, deal: NeighborDeal, box: Box, card_width: float) -> ft.Control:
    words = stage.words
    width = min(card_width, box.height / TALLNESS / 1.12, (box.width - 6) / 2.2)
    pile = pressable(
        stage.palette,
        words.say("The stock"),
        stock(width),
        stage.moving(DRAW),
        fill=ft.Colors.TRANSPARENT,
        radius=4,
        width=width * 1.12,
    )
    aside = [
        spoken(card_name(words, card), card_face(words, card, width, rotate=0.14))
        for card in deal.aside
    ]
    row = ft.Row([pile, *aside], alignment=ft.MainAxisAlignment.CENTER, spacing=6)
    return ft.Container(row, alignment=ft.Alignment.CENTER, **box.placed)
