"""A Flet page with one button, served as the app is: the yardstick for the app's own times."""

import asyncio
import tempfile
from pathlib import Path

import flet as ft

from companion.keeper.keeper import Keeper
from companion.launch.network import LOOPBACK, address_of, listening
from companion.launch.server import web_server
from companion.store.store import Store
from companion.ui.venue import Venue


async def main(page: ft.Page) -> None:
    page.add(ft.FilledButton("Tap"))


with listening([LOOPBACK], 0) as listeners, tempfile.TemporaryDirectory() as folder:
    venue = Venue(Keeper(Store(Path(folder)), []), Path(folder))
    print(address_of(listeners[0]), flush=True)
    asyncio.run(web_server(main, listeners, venue).serve(listeners))
