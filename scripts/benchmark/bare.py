"""A Flet page with one button: the yardstick for the app's own times.

It has Flet's defaults, and is served as `launch.server` serves the app. Importing that would load
much of the app as well, and make the yardstick's start a fifth of a second slower than it is.
"""

import asyncio
from itertools import count

import flet as ft
import flet_web.fastapi
import uvicorn
from starlette.middleware.gzip import GZipMiddleware

from companion.launch.closing import GentleClose
from companion.launch.guard import Guard
from companion.launch.network import LOOPBACK, address_of, listening


async def main(page: ft.Page) -> None:
    taps, said = count(1), ft.Text("Not tapped")

    async def tap() -> None:
        said.value = f"Tapped {next(taps)} times"
        said.update()

    page.add(said, ft.FilledButton("Tap", on_click=tap))


site = flet_web.fastapi.FastAPI(openapi_url=None)
site.mount("/", flet_web.fastapi.app(main, no_cdn=True))
with listening([LOOPBACK], 0) as listeners:
    address = address_of(listeners[0])
    app = GZipMiddleware(GentleClose(site), compresslevel=3)
    config = uvicorn.Config(Guard(app, [address.removeprefix("http://")]), log_level="warning")
    print(address, flush=True)
    asyncio.run(uvicorn.Server(config).serve(listeners))
