"""Lets a page close at any moment.

Flet raises if it sends to a socket that is closing. It then never lets go of that page, or
leaves it frozen for the reload that follows. And it waits for ever on a socket that closes before
the page has introduced itself.
"""

import asyncio
from contextlib import suppress

from flet.messaging.protocol import Message as FletMessage
from flet_web.fastapi import FletApp
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LAST_REDRAW_SECONDS = 0.05
_LETTING_GO_SECONDS = 1

_send_message = FletApp.send_message


def _send_or_drop(self: FletApp, message: FletMessage) -> None:
    """Flet discards a socket's queue a moment before it stops redrawing the page."""
    if vars(self)["_FletApp__send_queue"] is None:
        vars(self)["_FletApp__send_queue"] = asyncio.Queue()
    _send_message(self, message)


class GentleClose:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        FletApp.send_message = _send_or_drop  # type: ignore[method-assign]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_after_last_redraw() -> Message:
            message = await receive()
            if message["type"] == "websocket.disconnect":
                await asyncio.sleep(_LAST_REDRAW_SECONDS)
                patience.reschedule(asyncio.get_running_loop().time() + _LETTING_GO_SECONDS)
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
