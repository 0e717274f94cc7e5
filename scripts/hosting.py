"""A plain file host on loopback, for trying the offline site."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_: object) -> None:
        """A browser that is closed hangs up in the middle of a file."""


@contextmanager
def hosting(folder: Path, port: int = 0) -> Iterator[int]:
    """Gives the port."""
    with _Host(("127.0.0.1", port), partial(_Quiet, directory=str(folder))) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host.server_port
        finally:
            host.shutdown()
