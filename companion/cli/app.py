"""`companion`: opens the app."""

import asyncio
import errno
import signal
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.cli.common import fail, sole_keeper
from companion.cli.share import hosts_to_share_on, print_invitation
from companion.keeper.sharing import Sharing
from companion.launch.network import LOOPBACK, address_of, listening
from companion.launch.run import Show, run_app
from companion.launch.stack import with_a_roomy_stack
from companion.store.location import announce
from companion.ui.page.services import Services
from companion.ui.parts.codes import link_to
from companion.words.language import Words

USUAL_PORT = 8552


def open_app(
    root: Path,
    words: Words,
    show: Show,
    port: int | None,
    language: str | None,
    share: bool,
    host: str | None,
) -> None:
    def on_ready(link: str) -> None:
        announce(root, address_of(listeners[0]))
        print(words.say("Table Companion is running at {address}", address=link))
        if sharing and (key := sharing.keys.get("watcher")):
            print_invitation(words, link_to(sharing, key))

    # Stopping by signal then unwinds as Ctrl+C does, and takes the window with it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        keeper = stack.enter_context(sole_keeper(root, words))
        hosts = hosts_to_share_on(words, host) if share else [LOOPBACK]
        listeners = _listeners(stack, words, hosts, port)
        transit = Path(stack.enter_context(TemporaryDirectory(prefix="table-companion-")))
        sharing = Sharing(address_of(listeners[-1]), keeper) if share else None
        services = Services(keeper, transit, language, sharing)
        with_a_roomy_stack(lambda: asyncio.run(run_app(services, listeners, show, words, on_ready)))


def _listeners(
    stack: ExitStack, words: Words, hosts: Sequence[str], port: int | None
) -> list[socket.socket]:
    try:
        return stack.enter_context(listening(hosts, USUAL_PORT if port is None else port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            problem = words.say("{address} is not an address of this machine.", address=hosts[-1])
        elif port is None:
            print(words.say("Port {port} is taken, so another is used.", port=USUAL_PORT))
            return _listeners(stack, words, hosts, 0)
        elif error.errno == errno.EADDRINUSE:
            problem = words.say("Port {port} is taken. Use --port 0 for any free one.", port=port)
        else:
            problem = words.say(
                "Can’t use port {port}: {reason}.", port=port, reason=error.strerror
            )
        fail(problem)
