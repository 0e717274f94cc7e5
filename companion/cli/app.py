"""`companion`: opens the app."""

import asyncio
import errno
import signal
import socket
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.cli.common import fail, sole_keeper
from companion.launch.run import Show, run_app
from companion.launch.server import listen
from companion.store.location import announce
from companion.words.language import Words

USUAL_PORT = 8552


def open_app(root: Path, words: Words, show: Show, port: int | None, language: str | None) -> None:
    def on_ready(address: str) -> None:
        announce(root, address)
        print(words.say("Table Companion is running at {address}", address=address))

    # Stopping by signal then unwinds as Ctrl+C does, and takes the window with it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        sole_keeper(root, words) as keeper,
        _listener(words, port) as listener,
        TemporaryDirectory(prefix="table-companion-") as transit,
    ):
        asyncio.run(run_app(keeper, listener, Path(transit), show, language, words, on_ready))


def _listener(words: Words, port: int | None) -> socket.socket:
    try:
        return listen(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            print(words.say("Port {port} is taken, so another is used.", port=USUAL_PORT))
            return listen(0)
        if error.errno == errno.EADDRINUSE:
            problem = words.say("Port {port} is taken. Use --port 0 for any free one.", port=port)
        else:
            problem = words.say(
                "Can’t use port {port}: {reason}.", port=port, reason=error.strerror
            )
        fail(problem)
