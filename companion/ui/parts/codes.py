"""A key as a link and as a QR code, and the card that leads to the codes."""

from functools import lru_cache, partial
from io import BytesIO
from typing import TYPE_CHECKING

import flet as ft

from companion.keeper.sharing import AccessKey, Sharing
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import INK
from companion.ui.widgets.buttons import large_row

if TYPE_CHECKING:
    from segno import QRCode


def link_to(sharing: Sharing, key: AccessKey) -> str:
    return sharing.address + routes.entrance(key.secret)


def qr_code(link: str, side: float, label: str) -> ft.Control:
    return ft.Image(_png(link), width=side, height=side, border_radius=12, semantics_label=label)


def qr_of(link: str) -> "QRCode":
    # Imported late, so that a start need not wait for it.
    import segno

    return segno.make_qr(link, error="L")


@lru_cache(maxsize=4)
def _png(link: str) -> bytes:
    qr_of(link).save(
        picture := BytesIO(), kind="png", scale=12 if len(link) < 200 else 6, border=3, dark=INK
    )
    return picture.getvalue()


def share_card(look: Look, nav: Navigator, sharing: Sharing) -> ft.Control:
    words, key = look.words, sharing.keys.get("watcher")
    return large_row(
        look.palette,
        qr_code(link_to(sharing, key), 132, words.say("QR code")) if key else ft.Icons.QR_CODE_2,
        words.say("Share the table"),
        words.say("Scan to watch the game live") if key else words.say("Nobody can watch now"),
        partial(nav.go, routes.SHARE),
    )
