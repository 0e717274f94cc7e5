"""The window and the fall-back to the browser, with stand-ins for the download and the client."""

import io
import sys
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.server import PATIENCE, Server, until

# Registers a page as Flet's client does, waits until the app calls it, and closes.
WORKING_CLIENT = f"""#!/bin/sh
exec "{sys.executable}" - "$@" <<'END'
import sys, msgpack
from websockets.sync.client import connect
with connect(sys.argv[1].replace("http", "ws") + "/ws", proxy=None) as socket:
    hello = {{"session_id": "", "page_name": "", "page": {{"route": "/"}}}}
    socket.send(b"\\0" + msgpack.packb([1, hello]))
    socket.recv(), socket.recv()
END
"""
OLD_TAB = WORKING_CLIENT.replace('{"route": "/"}', '{"route": "/", "web": True}')
BROKEN_CLIENT = "#!/bin/sh\nexit 127\n"


def archive_of(client):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        member = tarfile.TarInfo("flet/flet")
        member.size, member.mode = len(client.encode()), 0o755
        archive.addfile(member, io.BytesIO(client.encode()))
    return content.getvalue()


@contextmanager
def download(content, held_until=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if held_until:
                held_until.wait(PATIENCE)
            self.send_response(200 if content else 404)
            self.end_headers()
            self.wfile.write(content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as stand_in:
        threading.Thread(target=stand_in.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{stand_in.server_port}/client.tar.gz"
        stand_in.shutdown()


@pytest.fixture
def opened(tmp_path):
    """The file in which the stand-in browser notes what it was asked to open."""
    return tmp_path / "opened"


@pytest.fixture
def desktop(data, tmp_path, opened):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n')
    browser.chmod(0o755)

    def start(url, *arguments, display=":stand-in"):
        env = {"HOME": tmp_path, "TMPDIR": tmp_path, "BROWSER": browser, "DISPLAY": display}
        return Server(data, "--port", 0, *arguments, FLET_CLIENT_URL=url, no_proxy="*", **env)

    return start


def assert_falls_back(app, opened, why):
    assert why in app.wait_for("No window: .* Using the browser.")
    until(opened.exists)
    assert opened.read_text().strip() == app.address


def test_a_stalled_download_gives_the_browser_and_carries_on_for_next_time(
    desktop, opened, tmp_path
):
    released = threading.Event()
    with download(archive_of(WORKING_CLIENT), released) as url, desktop(url) as app:
        assert_falls_back(app, opened, "still being downloaded")
        released.set()
        until(lambda: list(tmp_path.glob(".flet/client/*/.last-used")))


def test_a_failed_download_says_why(desktop, opened):
    with download(b"") as url, desktop(url) as app:
        assert_falls_back(app, opened, "HTTP Error 404")


@pytest.mark.parametrize("client", [BROKEN_CLIENT, OLD_TAB], ids=["alone", "beside an old tab"])
def test_a_client_that_dies_gives_the_browser(desktop, opened, client):
    with download(archive_of(client)) as url, desktop(url) as app:
        assert_falls_back(app, opened, "did not open")


def test_without_a_display_the_browser_is_used(desktop, opened):
    with download(b"") as url, desktop(url, display="") as app:
        assert_falls_back(app, opened, "there is no display")


def test_closing_the_window_ends_the_app(desktop, opened):
    with download(archive_of(WORKING_CLIENT)) as url, desktop(url) as app:
        assert app.process.wait(PATIENCE) == 0
    assert "No window" not in app.output
    assert not opened.exists()


def test_web_goes_straight_to_the_browser(desktop, opened):
    with download(b"") as url, desktop(url, "--web") as app:
        until(opened.exists)
        assert "No window" not in app.output
