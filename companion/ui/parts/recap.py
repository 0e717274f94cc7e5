"""A night in a picture."""

from dataclasses import dataclass
from datetime import datetime

import flet as ft

from companion.history.nights import Night
from companion.history.roster import Roster
from companion.ui import APP_NAME
from companion.ui.page.theme import CREAM, FELT_SHADES, GOLD, ON_FELT_MUTED, RIM
from companion.ui.widgets.labels import prose, spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.history import champion_text, day_text, night_facts, recap_lines
from companion.words.language import Words


@dataclass(frozen=True)
class Recap:
    """A night in words, for a picture or a text."""

    title: str
    date: str
    champion: str
    facts: list[str]
    games: list[str]
    note: str

    @property
    def as_text(self) -> str:
        heading = ", ".join(filter(None, [self.title, self.date]))
        parts = "\n".join([heading, self.champion, *self.facts]), "\n".join(self.games), self.note
        return "\n\n".join(filter(None, parts))


def recap_of(
    words: Words,
    night: Night,
    roster: Roster,
    written: tuple[str, str],
    now: datetime,
    most: int = 6,
) -> Recap:
    """`written` is its title and note. It tells of the last few games, at `most`."""
    counted = [game for game in night.games if game.counts]
    games = recap_lines(words, counted[-most:], roster)
    if (more := len(counted) - most) > 0:
        games.append(words.say("and {n} more", n=more))
    champion, facts = champion_text(words, night, roster, now), night_facts(words, night, roster)
    return Recap(written[0], day_text(words, night.date), champion, facts, games, written[1])


def recap_card(recap: Recap) -> ft.Control:
    def lines(texts: list[str], color: str, size: float, bold: bool = False) -> list[ft.Control]:
        return [prose(line, color, size, bold=bold, centered=True) for line in texts if line]

    parts = stacked(
        *lines([recap.title], CREAM, 24, bold=True),
        *lines([recap.date], ON_FELT_MUTED if recap.title else CREAM, 16),
        ft.Icon(ft.Icons.EMOJI_EVENTS, GOLD, 52),
        *lines([recap.champion], GOLD, 21, bold=True),
        *lines(recap.facts, ON_FELT_MUTED, 14),
        ft.Divider(height=12, color="#44FFFFFF"),
        *lines(recap.games, CREAM, 15),
        *lines([recap.note and f"“{recap.note}”"], ON_FELT_MUTED, 15),
        ft.Container(
            text(APP_NAME, ON_FELT_MUTED, 11, centered=True), padding=ft.Padding.only(top=6)
        ),
        spacing=5,
    )
    return ft.Container(
        spoken(recap.as_text, parts),
        gradient=ft.RadialGradient(colors=list(FELT_SHADES), radius=1.2),
        border=ft.Border.all(6, RIM),
        border_radius=28,
        padding=16,
    )
