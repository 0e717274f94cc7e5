"""A key as a link, and as a QR code."""

from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

import flet as ft

from companion.keeper.sharing import AccessKey, Sharing
from companion.ui.page import routes
from companion.ui.page.theme import INK

if TYPE_CHECKING:
    from segno import QRCode


def link_to(sharing: Sharing, key: AccessKey) -> str:
    return sharing.address + routes.entrance(key.secret)


def qr_code(link: str, side: float, label: str) -> ft.Control:
    return ft.Image(_png(link), width=side, height=side, border_radius=12, semantics_label=label)


def qr_of(link: str) -> "QRCode":
    # Imported late: phones have no segno, and a start without sharing need not wait for it.
    import segno

    return segno.make_qr(link)


@lru_cache(maxsize=4)
def _png(link: str) -> bytes:
    qr_of(link).save(picture := BytesIO(), kind="png", scale=12, border=3, dark=INK)
    return picture.getvalue()
