"""Skittunnan on the felt: the others along the top, the ring, and the learner's hand."""

from itertools import groupby

import flet as ft

from companion.play.cards import Cards
from companion.play.deal import Move
from companion.play.games.skittunnan.engine import DRAW, PASS, PICK_UP, RingDeal
from companion.play.scene import LEARNER
from companion.scoring.points import WITH_METERS
from companion.ui.drawing.cards import TALLNESS, Ring, card_face
from companion.ui.drawing.geometry import GAP, SMALLEST, Box, strip
from companion.ui.page.ambient import on_event
from companion.ui.page.theme import FELT_SHADES, RIM
from companion.ui.parts.stage.stage import Stage
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import fitted, spoken, text
from companion.ui.widgets.layout import stacked
from companion.ui.widgets.panel import Choice
from companion.words.cards import card_name, cards_text
from companion.words.scores import brief_score

_WIDEST, _TALLEST = 720, 760
_OWN_SEAT_WIDTH, _UNDER_THE_CHIP = 62, 22
_TILTS = (-0.16, 0.12, -0.04)

# One stack for each suit, and the hit.
_FEWEST_SLOTS = 5


def choices(stage: Stage, deal: RingDeal) -> list[Choice]:
    moves = [PASS] if stage.move and PASS in deal.moves() else [DRAW, PICK_UP]
    main = DRAW if deal.ring and deal.due in ("first_draw", "draw") else PASS
    return [stage.choice(move, move == main) for move in moves]


@memoized
def Board(stage: Stage, deal: RingDeal, width: float, height: float) -> ft.Control:
    width, height = min(width, _WIDEST), min(height, _TALLEST)
    room = width - _OWN_SEAT_WIDTH - GAP
    card_width = min(room / _FEWEST_SLOTS - 4, max(SMALLEST, height * 0.125))
    hand_top = height - card_width * TALLNESS
    own = Box(0, hand_top, _OWN_SEAT_WIDTH, height - hand_top)
    boxes = [own, *strip(len(deal.order) - 1, width, SMALLEST if height < 420 else 56)]
    top = boxes[-1].bottom + GAP
    side = min(width, hand_top - GAP - top)
    felt = Box((width - side) / 2, (top + hand_top - GAP - side) / 2, side, side)
    layers = [
        *(stage.ground(player, box) for player, box in enumerate(boxes)),
        *(_seat(stage, deal, player, box) for player, box in enumerate(boxes)),
        _felt(stage, deal, felt),
        # The way that the turn goes: up from the learner, along the top, and back down.
        ft.Icon(ft.Icons.NORTH, stage.palette.muted, left=4, top=hand_top - 32),
        ft.Icon(ft.Icons.SOUTH, stage.palette.muted, right=4, top=top),
        _hand(stage, deal, Box(width - room, hand_top, room, own.height), card_width),
        *stage.chip(boxes.__getitem__),
    ]
    return ft.Stack(layers, width=width, height=height)


def _seat(stage: Stage, deal: RingDeal, player: int, box: Box) -> ft.Control:
    words, palette, scene = stage.words, stage.palette, stage.scene
    holding = cards_text(words, len(deal.hands[player]))
    if scene.scored and deal.outcome and player in deal.outcome.winners:
        holding = words.say("Won")
    elif scene.scored and WITH_METERS.of(scene.table.options):
        holding = brief_score("meters", scene.table.seat(player).score)
    chip = _UNDER_THE_CHIP if player == scene.dealer != LEARNER else 0
    name = stage.name_plate(player, (box.width - 6 - chip, 20), 16)
    lines = stacked(
        ft.Container(name, padding=ft.Padding.only(right=chip)),
        fitted(holding, palette.text, (box.width - 6, 20), 15),
        spacing=0,
        centered=True,
    )
    return stage.seat(player, box, lines, [holding], None)


def _felt(stage: Stage, deal: RingDeal, box: Box) -> ft.Control:
    """The ring and the pile can be tapped; the panel has the same two moves as buttons."""
    words, side = stage.words, box.width
    width = side * 0.24
    first = max(len(deal.pile) - len(_TILTS), 0)
    faces: list[ft.Control] = [
        card_face(words, card, width, rotate=_TILTS[n % len(_TILTS)], key=str(n))
        for n, card in enumerate(deal.pile[first:], first)
    ]
    pile = ft.Container(ft.Stack(faces), on_click=on_event(stage.moving(PICK_UP)))
    felt = ft.Container(
        ft.Stack([Ring(side * 0.88, len(deal.ring)), pile], alignment=ft.Alignment.CENTER),
        alignment=ft.Alignment.CENTER,
        gradient=ft.RadialGradient(colors=list(FELT_SHADES)),
        border=ft.Border.all(side / 50, RIM),
        shape=ft.BoxShape.CIRCLE,
        on_click=on_event(stage.moving(DRAW)),
    )
    label = words.say(
        "In the ring: {cards}. On the pile: {top}.",
        cards=cards_text(words, len(deal.ring)),
        top=card_name(words, deal.pile[-1]) if deal.pile else cards_text(words, 0),
    )
    return ft.Container(spoken(label, felt), **box.placed)


def _hand(stage: Stage, deal: RingDeal, box: Box, card_width: float) -> ft.Control:
    """Rank plays no part, so a hand too large to spread out is stacked by suit."""
    hit = deal.hit if deal.turn == LEARNER else None
    held = sorted(card for card in deal.hands[LEARNER] if card != hit)
    if (len(held) + 1) * (card_width + 4) <= box.width + 1:
        stacks: list[Cards] = [(card,) for card in held]
    else:
        stacks = [tuple(suit) for _, suit in groupby(held, key=lambda card: card.suit)]
    shown = [_stack(stage, cards, card_width, marked=False) for cards in stacks]
    if hit:
        shown.append(_stack(stage, (hit,), card_width, marked=True))
    if not shown and not stage.cast:
        shown = [text(stage.words.say("Your hand is empty"), stage.palette.muted, 14)]
    return ft.Row(shown, spacing=4, alignment=ft.MainAxisAlignment.CENTER, **box.placed)


def _stack(stage: Stage, cards: Cards, width: float, marked: bool) -> ft.Control:
    words, palette = stage.words, stage.palette
    label = card_name(words, cards[-1])
    face: ft.Control = card_face(words, cards[-1], width, marked)
    if len(cards) > 1:
        label += ", " + words.say("{n} of that suit", n=len(cards))
        count = ft.Container(
            text(f"\u00d7{len(cards)}", palette.text, 13, bold=True),
            width=28,
            height=22,
            alignment=ft.Alignment.CENTER,
            bgcolor=palette.raised,
            border_radius=11,
            left=2,
            bottom=2,
        )
        face = ft.Stack([face, count])
    return pressable(
        palette,
        label,
        face,
        stage.moving(Move("lay", cards[-1])),
        fill=ft.Colors.TRANSPARENT,
        radius=width * 0.12,
        width=width,
        height=width * TALLNESS,
    )
