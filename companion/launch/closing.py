"""Lets a page close at any moment.

Flet raises if it sends to a socket that is closing. It then never lets go of that page, or
leaves it frozen for the reload that follows. And it waits for ever on a socket that closes before
the page has introduced itself, or whose first frame is malformed.
"""

import asyncio
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.launch.flet_patches import drop_what_is_sent_to_closed_sockets

_LAST_REDRAW_SECONDS = 0.05
_LETTING_GO_SECONDS, _LISTENING_AGAIN_SECONDS = 1, 3


class GentleClose:
    """Middleware under which a page's socket can close at any moment."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        drop_what_is_sent_to_closed_sockets()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_after_last_redraw() -> Message:
            patience.reschedule(None)
            message = await receive()
            if is_closing := message["type"] == "websocket.disconnect":
                await asyncio.sleep(_LAST_REDRAW_SECONDS)
            seconds = _LETTING_GO_SECONDS if is_closing else _LISTENING_AGAIN_SECONDS
            patience.reschedule(asyncio.get_running_loop().time() + seconds)
            return message

        async def send_if_open(message: Message) -> None:
            with suppress(OSError):
                await send(message)

        if scope["type"] == "websocket":
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as patience:
                    await self._app(scope, receive_after_last_redraw, send_if_open)
        else:
            await self._app(scope, receive, send)
