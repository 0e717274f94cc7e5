"""`companion --share`: choosing the address, and showing the guests' code."""

import sys

from companion.cli.common import fail
from companion.launch.network import LOOPBACK, local_addresses
from companion.ui.parts.codes import qr_of
from companion.words.language import Words


def hosts_to_share_on(words: Words, named: str | None) -> list[str]:
    """The host's own comes first, and the guests' last."""
    if named:
        return [named]
    found = local_addresses()
    if not found:
        fail(words.say("This machine is on no local network. Join one, or start a hotspot."))
    return [LOOPBACK, _choose(words, found) if len(found) > 1 else next(iter(found))]


def print_invitation(words: Words, link: str) -> None:
    print(
        words.say("That link is yours alone. Guests can scan this code, or open {link}", link=link)
    )
    qr_of(link).terminal(compact=True, border=2)


def _choose(words: Words, found: dict[str, str]) -> str:
    listed = [f"{address} ({interface})" for address, interface in found.items()]
    if not sys.stdin or not sys.stdin.isatty():
        several = words.say(
            "There are several networks. Name the guests’ with --host: {addresses}",
            addresses=", ".join(listed),
        )
        fail(several)
    for number, line in enumerate(listed, 1):
        print(f"{number}. {line}")
    answers = {str(n): address for n, address in enumerate(found, 1)} | {a: a for a in found}
    while True:
        try:
            answer = input(words.say("Which network are the guests on?") + " ").strip()
        except EOFError:
            fail(words.say("No network was chosen."))
        if answer in answers:
            return answers[answer]
