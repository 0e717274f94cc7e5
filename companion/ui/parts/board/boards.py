"""Which board a table is shown on."""

from collections.abc import Callable

import flet as ft

from companion.scoring.table import Table
from companion.ui.page.look import Look
from companion.ui.parts.board.barrel import barrel_board, shows_barrel
from companion.ui.parts.board.bid_list import bid_board
from companion.ui.parts.board.felt import felt_board


def board_of(look: Look, table: Table) -> Callable[..., ft.Control]:
    if shows_barrel(look, table):
        return barrel_board
    return bid_board if table.definition.bidding and not look.view.flat else felt_board
