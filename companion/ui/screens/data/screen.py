from functools import partial

import flet as ft

from companion.exchange.csv_export import Separator
from companion.keeper.erasing import erase_everything
from companion.keeper.keeper import Keeper
from companion.system import lacks_zenity
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.screens.data.backup_preview import backup_preview
from companion.ui.screens.data.sent import PasteDialog
from companion.ui.screens.data.sheet_preview import SheetPreview
from companion.ui.screens.data.transfer import Transfer
from companion.ui.widgets.buttons import button, large_row
from companion.ui.widgets.component import component
from companion.ui.widgets.confirm import ConfirmDialog
from companion.ui.widgets.fields import chip, chips
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import note, prose, spoken, warning
from companion.ui.widgets.layout import scrolling, stacked
from companion.words.exchange import stage_text
from companion.words.faults import no_zenity_text
from companion.words.history import percent


@component
def DataScreen(look: Look, nav: Navigator, keeper: Keeper, transfer: Transfer) -> ft.Control:
    words, palette = look.words, look.palette
    top = header(look, nav, routes.HISTORY, words.say("Backup and import"))
    if transfer.sheet:
        body = SheetPreview(look, nav, keeper, transfer, transfer.sheet)
    elif transfer.backup:
        body = backup_preview(look, nav, keeper, transfer, transfer.backup)
    else:
        row = partial(large_row, palette)
        body = scrolling(
            [
                row(
                    ft.Icons.SAVE_ALT,
                    words.say("Save a backup"),
                    words.say("One file with everything, to keep or to move to a new device"),
                    partial(transfer.save, "backup", words.language),
                ),
                row(
                    ft.Icons.FILE_OPEN_OUTLINED,
                    words.say("Import a file"),
                    words.say("A backup, a spreadsheet as .xlsx or CSV, or a BG Stats export"),
                    transfer.pick_action(),
                ),
                row(
                    ft.Icons.LINK,
                    words.say("Paste a link"),
                    words.say("A night or a game that someone has sent you"),
                    partial(nav.open_dialog, PasteDialog),
                ),
                row(
                    ft.Icons.TABLE_CHART_OUTLINED,
                    words.say("Export rounds as CSV"),
                    words.say("For Excel: a row for each player and round"),
                    partial(transfer.save, "csv", words.language),
                ),
                _separators(look, transfer),
                _erase_button(look, nav, keeper),
            ]
        )
    status = _status(look, nav, transfer)
    if not ft.context.page.web and lacks_zenity():
        status.append(warning(palette, no_zenity_text(words)))
    parts = column(top, stacked(*status, spacing=6), body)
    return page_frame(look, parts, widest=720)


def _erase_button(look: Look, nav: Navigator, keeper: Keeper) -> ft.Control:
    words, label = look.words, look.words.say("Erase everything")

    async def go_ahead() -> None:
        await erase_everything(keeper)
        nav.go(routes.HOME)

    said = words.say(
        "Every game, player, note and season on this device is erased for good. Restoring an older "
        "backup here does not bring them back."
    )
    ask = partial(nav.open_dialog, ConfirmDialog, label, said, words.say("Erase it all"), go_ahead)
    erasing = button(
        look.palette, label, ask, icon=ft.Icons.DELETE_FOREVER, color=look.palette.danger
    )
    return ft.Container(erasing, padding=ft.Padding.only(top=24))


def _separators(look: Look, transfer: Transfer) -> ft.Control:
    words, palette = look.words, look.palette
    labels: dict[Separator, str] = {",": words.say("Commas"), ";": words.say("Semicolons")}
    each = [
        chip(palette, label, sign == transfer.separator, partial(transfer.separate_by, sign))
        for sign, label in labels.items()
    ]
    hint = words.say("If Excel puts each row in one cell, export again with the other:")
    return stacked(note(palette, hint), chips(each), spacing=4)


def _status(look: Look, nav: Navigator, transfer: Transfer) -> list[ft.Control]:
    words, palette = look.words, look.palette
    if transfer.problem:
        return [warning(palette, transfer.problem(words))]
    news = transfer.news(words)
    parts: list[ft.Control] = [prose(line, palette.text) for line in news]
    said = " ".join(news)
    if transfer.working:
        stage, share = transfer.working
        said = f"{stage_text(words, stage)} {percent(words, share)}"
        bar = ft.ProgressBar(share, bar_height=6, color=palette.accent, bgcolor=palette.surface)
        parts = [prose(said, palette.text), bar]
    if not parts:
        return []
    told = spoken(said, stacked(*parts, spacing=6), live=not transfer.working)
    status: list[ft.Control] = [
        ft.Container(told, bgcolor=palette.raised, border_radius=14, padding=14)
    ]
    if transfer.has_diverged:
        status.append(button(palette, words.say("Choose now"), partial(nav.go, routes.UNSETTLED)))
    return status
