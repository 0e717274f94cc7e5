"""Keeps other web sites out of the app, and the app away from other hosts."""

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

PAGE_POLICY = (
    "default-src 'self' blob: data:; "
    "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob:; "
    "style-src 'self' 'unsafe-inline'"
)


class Guard:
    """Middleware that checks Host against DNS rebinding, and Origin since any page has sockets.

    A request without an Origin passes: browsers always send one with a WebSocket, and the desktop
    window sends none.
    """

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = f"{PAGE_POLICY}; frame-ancestors 'none'"
                # Revalidated, so that an update never runs beside files cached from before it.
                headers["Cache-Control"] = "no-cache"
                del headers["Access-Control-Allow-Origin"]
            await send(message)

        if scope["type"] == "lifespan" or self._allows(Headers(scope=scope)):
            await self._app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse("Unknown Host or Origin", 403)(scope, receive, send)

    def _allows(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        return host in self._hosts and headers.get("origin") in (None, f"http://{host}")
