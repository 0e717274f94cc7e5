"""A socket that closes under a page."""

import asyncio

import flet as ft
import flet_web.fastapi
import msgpack

from companion.launch.closing import GentleClose

HELLO = {"session_id": "", "page_name": "", "page": {"route": "/"}}
SOCKET = {"type": "websocket", "path": "/ws", "headers": [], "query_string": b""}


def test_a_page_can_be_redrawn_at_every_moment_while_its_socket_closes():
    async def scene():
        opened, incoming = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})
        hello = b"\0" + msgpack.packb([1, HELLO])
        incoming.put_nowait({"type": "websocket.receive", "bytes": hello})
        app = GentleClose(flet_web.fastapi.app(opened.put_nowait))
        serving = asyncio.create_task(app(dict(SOCKET), incoming.get, asyncio.Queue().put))
        page = await asyncio.wait_for(opened.get(), 60)
        page.add(count := ft.Text(0))
        incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
        while not serving.done():
            count.value += 1
            count.update()
            await asyncio.sleep(0)
        await serving

    asyncio.run(scene())
