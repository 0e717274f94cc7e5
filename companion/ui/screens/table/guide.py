"""The table while the guide is on."""

from functools import partial

import flet as ft

from companion.content import teaching
from companion.keeper.scorer import Scorer
from companion.play.guide import Answer, GuideState
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.ui.drawing.cards import TALLNESS, card_blank, ring_around, stock
from companion.ui.drawing.geometry import Box
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.board.felt import felt_board
from companion.ui.parts.why import WhyDialog
from companion.ui.screens.table.playing import board_and_controls
from companion.ui.screens.table.record import main_button
from companion.ui.widgets.panel import Choice, Saying, body_size, choice_row, panel
from companion.ui.widgets.room import Parts, Room
from companion.words.entry import shortcut_label
from companion.words.events import latest_text
from companion.words.games import game_words


def guided_board_and_controls(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    game: Game,
    at: GuideState,
    room: Room,
    is_settled: bool,
) -> tuple[ft.Control, Parts]:
    """Until it `is_settled` it takes no answer, as the next or the pad lies where the last was."""
    words, prompt, width = look.words, at.prompt, room.controls_width
    says, is_scoring = game_words(at.table.definition.key), at.phase == "scoring"
    title, body = says.prompt_texts(words, at)
    question = entry_mode(at.table).question(at.draft) if is_scoring else None
    if question and question.kind != "who_lost":
        board, parts = board_and_controls(look, nav, scorer, game, at.draft, room, tip=body)
        waiting = partial(ft.Container, disabled=not is_settled)
        return waiting(board), [(waiting(part), height) for part, height in parts]

    def choice(answer: Answer) -> Choice:
        label, press = (
            says.answer_label(words, at, answer),
            partial(scorer.answer, answer, at.position),
        )
        return Choice(label, press, main=answer not in prompt.rare, waits=not is_settled)

    if is_scoring or scorer.admission.device.is_turning:
        actions = main_button(look, nav, scorer, game, at.draft, body_size(room)[0])
    else:
        actions = choice_row(look.palette, width, [choice(answer) for answer in prompt.answers])
    saying = Saying(
        title, body, latest_text(words, game) if at.phase == "deal" else says.remark(words, at)
    )
    links = [_why(look, nav, at), *map(choice, prompt.ways)]
    if question and (shortcut := question.shortcut):
        take = partial(scorer.take, shortcut)
        links.append(Choice(shortcut_label(words, shortcut), take, waits=not is_settled))
    controls: Parts = [panel(look.palette, room, saying, actions, links)]
    size = room.board_width, room.board_height(controls)
    picture = partial(_picture, at)
    return felt_board(look, scorer, game, at.draft, size, at, picture), controls


def _why(look: Look, nav: Navigator, at: GuideState) -> Choice:
    def explain() -> None:
        if taught := teaching(at.table.definition.key):
            rulebook = taught.rulebook.under(
                at.table.definition, at.table.options, len(at.table.seats)
            )
            nav.open_dialog(WhyDialog, [rulebook.passage(key) for key in at.prompt.rules])

    return Choice(look.words.say("Why?"), explain)


def _picture(at: GuideState, box: Box) -> ft.Control:
    """What lies in the middle of the real table."""
    side = min(box.width, box.height) - 4
    match at.prompt.middle:
        case "ring":
            drawn = ring_around(card_blank(side * 0.27), side)
        case "card":
            drawn = card_blank(min(side / TALLNESS * 0.8, 60))
        case _:
            drawn = stock(min(side / TALLNESS * 0.8, 60))
    return ft.Container(
        drawn,
        alignment=ft.Alignment.CENTER,
        **box.placed,
    )
