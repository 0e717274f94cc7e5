"""The server's guards, tried on a server of our own."""

import gzip
import socket

import msgpack
import pytest
from websockets.sync.client import connect

from tests.support.server import UPGRADE, Server, get


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data", "--no-open", "--port", 0) as running:
        yield running


def test_it_listens_on_one_loopback_address_only(server):
    socket.create_server(("127.0.0.2", server.port)).close()


@pytest.mark.parametrize(
    ("host", "status"),
    [("127.0.0.1:{}", 200), ("LocalHost:{}", 200), ("cards.invalid:{}", 403), ("localhost:1", 403)],
)
def test_only_its_own_host_names_are_answered(server, host, status):
    assert get(server, "/", Host=host.format(server.port))[0] == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://127.0.0.1:{}", 101),
        ("http://cards.invalid", 403),
        ("http://127.0.0.1:1", 403),
        ("null", 403),
    ],
)
def test_only_its_own_pages_may_open_the_socket(server, origin, status):
    assert get(server, "/ws", Origin=origin.format(server.port), **UPGRADE)[0] == status


def test_responses_are_compressed(server):
    _, headers, body = get(server, "/main.dart.js", **{"Accept-Encoding": "gzip"})
    assert headers["Content-Encoding"] == "gzip"
    assert len(body) < len(gzip.decompress(body)) / 2


def test_pages_may_load_nothing_from_other_hosts(server):
    _, headers, _ = get(server, "/")
    assert headers["Content-Security-Policy"].startswith("default-src 'self' ")
    assert "Access-Control-Allow-Origin" not in headers


def test_a_page_that_closes_while_it_is_being_sent_to_is_no_error(data):
    hello = {"session_id": "", "page_name": "", "page": {"route": "/"}}
    with Server(data, "--no-open", "--port", 0) as own:
        for _ in range(20):
            with connect(f"ws://127.0.0.1:{own.port}/ws", proxy=None) as page:
                page.send(b"\0" + msgpack.packb([1, hello]))
    assert "Traceback" not in own.output


def test_a_socket_that_closes_without_a_word_does_not_hold_up_stopping(data):
    with (
        Server(data, "--no-open", "--port", 0) as server,
        connect(f"ws://127.0.0.1:{server.port}/ws", proxy=None),
    ):
        pass
    assert "ERROR" not in server.output
