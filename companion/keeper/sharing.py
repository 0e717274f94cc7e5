"""The keys to a shared table, and the devices that came in with them. None of it is stored."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from companion.records.preferences import Theme
from companion.scoring.log import new_id

Role = Literal["host", "scorer", "watcher"]

_DEVICES_REMEMBERED = 500
# With no two that look alike, for typing into a TV. Twenty-six of them hold 128 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def _new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(26))


@dataclass(eq=False)
class AccessKey:
    """`name` tells one key from another where the secret must not go. `pages` are those open."""

    role: Role
    secret: str = field(default_factory=_new_secret, repr=False)
    name: str = field(default_factory=new_id)
    revoked: asyncio.Event = field(default_factory=asyncio.Event)
    pages: int = 0


@dataclass
class Device:
    """What was chosen on it. None follows the device itself; `person` is whose seat it shows."""

    id: str
    language: str | None = None
    theme: Theme | None = None
    person: str | None = None


@dataclass(frozen=True)
class Admission:
    key: AccessKey
    device: Device


class Sharing:
    """`address` is where guests reach the app."""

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
