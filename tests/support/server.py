"""The real `companion` command, run as its own process."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.forks import ForkedCommand

COMMAND = (sys.executable, "-m", "companion")
PATIENCE = 60
SHARING = ("--share", "--host", "127.0.0.1")
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGFibGUgY29tcGFuaW9uIQ==",
}


def environment(**changes):
    """Never a display or the developer's own data, so that no test opens a real window."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "COMPANION_DATA_DIR", "FLET_VIEW_PATH", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"LC_ALL": "C.UTF-8"} | {name: str(value) for name, value in changes.items()}


def started(arguments, command, **more):
    """Forked, unless there is a `command` to start from nothing."""
    arguments = [*map(str, arguments)]
    if command:
        return subprocess.Popen([*command, *arguments], **more)
    return ForkedCommand(arguments, **more)


def run(*arguments, command=None, **env):
    with TemporaryDirectory() as folder:
        out, err = Path(folder, "out"), Path(folder, "err")
        with out.open("wb") as stdout, err.open("wb") as stderr:
            process = started(
                arguments, command, stdout=stdout, stderr=stderr, env=environment(**env)
            )
        try:
            status = process.wait(PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(
            arguments, status, out.read_text("utf-8"), err.read_text("utf-8")
        )


def history(data):
    done = run("history", "--json", "--data-dir", data)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def get(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, data, *arguments, command=None, **env):
        self.data = data
        self._log = data.with_name(f"{data.name}-{time.monotonic_ns()}.log")
        with self._log.open("wb") as log:
            self.process = started(
                ["--data-dir", data, *arguments],
                command,
                stdout=log,
                stderr=log,
                env=environment(**env),
                cwd=data.parent,
            )
        self.address = self.wait_for(r"http://127\.0\.0\.1:\d+")
        self.port = int(self.address.rpartition(":")[2])

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def links(self):
        """The host's and the watchers', at a shared table."""
        self.wait_for(r"Guests .*\n")
        return re.findall(r"http://\S+/key/\S+", self.output)

    def wait_for(self, pattern):
        until(lambda: re.search(pattern, self.output) or self.process.poll() is not None)
        found = re.search(pattern, self.output)
        assert found, self.output
        return found[0]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
