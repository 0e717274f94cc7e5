"""The keys to a shared table, and the devices that came in with them."""

import asyncio
import secrets
from dataclasses import dataclass, field, replace
from datetime import timedelta
from hashlib import sha256
from typing import Literal

from companion.history.dates import NIGHT_GAP
from companion.keeper.keeper import Keeper
from companion.keeper.saving import if_possible
from companion.records.preferences import Theme, View
from companion.records.sharing import KeptDevice, KeptKey, SharedTable
from companion.scoring.log import new_id

Role = Literal["host", "scorer", "watcher"]

_DEVICES_REMEMBERED = 500
_NOW_AND_THEN = timedelta(minutes=10)
# With no two that look alike, for typing into a TV. Twenty-six of them hold 128 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def _new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(26))


def _hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(eq=False)
class AccessKey:
    """What lets a page in, with a `role`. `pages` are those open.

    `name` tells one key from another where the secret must not go. The secrets that it had
    before a restart still hold, and are known only by their `earlier` hashes.
    """

    role: Role
    secret: str = field(default_factory=_new_secret, repr=False)
    name: str = field(default_factory=new_id)
    revoked: asyncio.Event = field(default_factory=asyncio.Event)
    pages: int = 0
    earlier: tuple[str, ...] = ()

    @property
    def hashes(self) -> tuple[str, ...]:
        return (*self.earlier, _hashed(self.secret))


@dataclass
class Device:
    """A browser, and what was chosen in it. `person` is whose seat it shows.

    `voices` are the languages that it can speak without sending the words anywhere.
    `taps` counts what it has entered itself, as pages of the host share their drafts.
    `games` are those that it has kept the score of as a guest, the present one first.
    """

    id: str
    language: str | None = None
    theme: Theme | None = None
    person: str | None = None
    view: View = field(default_factory=View)
    voices: tuple[str, ...] = ()
    is_turning: bool = False
    taps: int = 0
    games: tuple[str, ...] = ()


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
    """A shared table, which guests reach at `address`. It outlasts a restart that night."""

    def __init__(self, address: str, keeper: Keeper) -> None:
        self.address, self._keeper = address, keeper
        self.keys: dict[Role, AccessKey] = {"host": AccessKey("host")}
        self._devices: dict[str, Device] = {}
        self._kept = kept = keeper.store.shared_table()
        if kept and abs(keeper.now() - kept.at) < NIGHT_GAP:
            self._carry_on(kept)
        else:
            self.keys["watcher"] = AccessKey("watcher")
        self.keep()
        keeper.subscribe(self.keep)

    def key_with(self, secret: str) -> AccessKey | None:
        offered = _hashed(secret)
        return next((key for key in self.keys.values() if offered in key.hashes), None)

    def device(self, device_id: str) -> Device:
        self._devices[device_id] = device = self._devices.pop(device_id, Device(device_id))
        if len(self._devices) > _DEVICES_REMEMBERED:
            del self._devices[next(iter(self._devices))]
        return device

    def invite(self, role: Role) -> None:
        self.keys.setdefault(role, AccessKey(role))
        self._keeper.notify()

    def revoke(self, role: Role) -> None:
        if key := self.keys.pop(role, None):
            key.revoked.set()
        self._keeper.notify()

    def count_page(self, key: AccessKey, change: int) -> None:
        key.pages += change
        self._keeper.notify()

    def keep(self) -> None:
        """Written when something has changed, and now and then to show that the night goes on."""
        keeper, kept = self._keeper, self._kept
        keys = (KeptKey(r, key.hashes) for r, key in self.keys.items() if r != "host")
        chosen = (d for d in self._devices.values() if d.language or d.theme or d.person or d.games)
        devices = (KeptDevice(d.id, d.language, d.theme, d.person, d.games) for d in chosen)
        game = keeper.on_the_table()
        table = SharedTable(keeper.now(), tuple(keys), tuple(devices), game.id if game else None)
        if (
            not kept
            or replace(table, at=kept.at) != kept
            or abs(table.at - kept.at) > _NOW_AND_THEN
        ):
            with if_possible("the shared table"):
                keeper.store.save_shared_table(table)
                self._kept = table

    def _carry_on(self, kept: SharedTable) -> None:
        self.keys |= {key.role: AccessKey(key.role, earlier=key.hashes) for key in kept.keys}
        for each in kept.devices:
            self._devices[each.id] = Device(
                each.id, each.language, each.theme, each.person, games=each.games
            )
        if game := self._keeper.game(kept.on_the_table or ""):
            self._keeper.put_on_the_table(game)
