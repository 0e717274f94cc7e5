"""A Flet page with one button, served as the app is: the yardstick for the app's own times."""

import asyncio
import tempfile
from itertools import count
from pathlib import Path

import flet as ft

from companion.keeper.keeper import Keeper
from companion.launch.network import LOOPBACK, address_of, listening
from companion.launch.server import web_server
from companion.store.store import Store
from companion.ui.venue import Venue


async def main(page: ft.Page) -> None:
    taps, said = count(1), ft.Text("Not tapped")

    async def tap() -> None:
        said.value = f"Tapped {next(taps)} times"
        said.update()

    page.add(said, ft.FilledButton("Tap", on_click=tap))


with listening([LOOPBACK], 0) as listeners, tempfile.TemporaryDirectory() as folder:
    venue = Venue(Keeper(Store(Path(folder)), []), Path(folder))
    print(address_of(listeners[0]), flush=True)
    asyncio.run(web_server(main, listeners, venue).serve(listeners))
