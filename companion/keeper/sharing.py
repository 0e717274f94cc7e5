"""The keys to a shared table, and the devices that came in with them. None of it is stored."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from companion.records.preferences import Theme, View
from companion.scoring.log import new_id

Role = Literal["host", "scorer", "watcher"]

_DEVICES_REMEMBERED = 500
# With no two that look alike, for typing into a TV. Twenty-six of them hold 128 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def _new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(26))


@dataclass(eq=False)
class AccessKey:
    """What lets a page in, with a `role`. `pages` are those open.

    `name` tells one key from another where the secret must not go.
    """

    role: Role
    secret: str = field(default_factory=_new_secret, repr=False)
    name: str = field(default_factory=new_id)
    revoked: asyncio.Event = field(default_factory=asyncio.Event)
    pages: int = 0


@dataclass
class Device:
    """A browser, and what was chosen in it. `person` is whose seat it shows.

    `voices` are the languages that it can speak without sending the words anywhere.
    `taps` counts what it has entered itself, as pages of the host share their drafts.
    """

    id: str
    language: str | None = None
    theme: Theme | None = None
    person: str | None = None
    view: View = field(default_factory=View)
    voices: tuple[str, ...] = ()
    is_turning: bool = False
    taps: int = 0


@dataclass(frozen=True)
class Admission:
    """A page's right to be here: the key that it came in with, on which device."""

    key: AccessKey
    device: Device

    @property
    def role(self) -> Role | None:
        """None once the key has been revoked."""
        return None if self.key.revoked.is_set() else self.key.role


class Sharing:
    """A shared table, which guests reach at `address`."""

    def __init__(self, address: str, notify: Callable[[], None]) -> None:
        self.address = address
        self.keys: dict[Role, AccessKey] = {
            "host": AccessKey("host"),
            "watcher": AccessKey("watcher"),
        }
        self._notify = notify
        self._devices: dict[str, Device] = {}

    def key_with(self, secret: str) -> AccessKey | None:
        offered = secret.encode(errors="replace")
        fitting = (
            k for k in self.keys.values() if secrets.compare_digest(k.secret.encode(), offered)
        )
        return next(fitting, None)

    def device(self, device_id: str) -> Device:
        self._devices[device_id] = device = self._devices.pop(device_id, Device(device_id))
        if len(self._devices) > _DEVICES_REMEMBERED:
            del self._devices[next(iter(self._devices))]
        return device

    def invite(self, role: Role) -> None:
        self.keys.setdefault(role, AccessKey(role))
        self._notify()

    def revoke(self, role: Role) -> None:
        if key := self.keys.pop(role, None):
            key.revoked.set()
        self._notify()

    def count_page(self, key: AccessKey, change: int) -> None:
        key.pages += change
        self._notify()
