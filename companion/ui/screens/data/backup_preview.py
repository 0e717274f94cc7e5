"""What a backup would add and change."""

from functools import partial
from heapq import nlargest

import flet as ft

from companion.history.identities import Pair
from companion.keeper.keeper import Keeper
from companion.scoring.names import name_key
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.screens.data.cards import cancel_or, game_card, question, statement
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.data.waiting import WaitingBackup
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import heading, note, warning
from companion.ui.widgets.layout import scrolling
from companion.words.exchange import arrival_texts, erasure_texts, other_change_texts, player_texts
from companion.words.faults import damaged_texts

_GAMES_SHOWN = 3


def backup_preview(
    look: Look, nav: Navigator, keeper: Keeper, transfer: Transfer, backup: WaitingBackup
) -> ft.Control:
    words, palette, planned = look.words, look.palette, backup.planned
    body = [heading(palette, backup.name)]
    body += [warning(palette, line) for line in damaged_texts(words, planned.damaged)]
    body += [warning(palette, line) for line in erasure_texts(words, planned)]
    arrivals = arrival_texts(words, planned)
    told = other_change_texts(words, planned) + player_texts(words, planned)
    body += [statement(palette, said, bold=True) for said, _ in arrivals] or [
        statement(palette, words.say("No game is added or changed."), bold=True)
    ]
    body += [statement(palette, line) for line in told]
    body += [
        _match(look, transfer, pair, pair.player.id in planned.apart) for pair in planned.matched
    ]
    titles = {
        "added": words.say("New games"),
        "updated": words.say("Updated games"),
        "diverged": words.say("Second versions, not counted until you choose"),
    }
    for _, arrival in arrivals:
        games = planned.arrived[arrival]
        latest = nlargest(_GAMES_SHOWN, games, key=lambda game: game.played_at)
        body += [
            heading(palette, titles[arrival]),
            *(game_card(look, keeper.roster, game) for game in latest),
        ]
        if (more := len(games) - _GAMES_SHOWN) > 0:
            body.append(note(palette, words.say("and {n} more", n=more)))

    async def restore() -> None:
        await transfer.restore()
        if backup.in_play and not (transfer.backup or transfer.has_diverged):
            transfer.cancel()
            nav.begin(routes.table(backup.in_play))

    label = words.say("Restore") if backup.restore.is_whole else words.say("Add")
    go = None if transfer.working else restore
    return column(scrolling(body), cancel_or(look, transfer, label, go))


def _match(look: Look, transfer: Transfer, pair: Pair, is_apart: bool) -> ft.Control:
    words, (name, other) = look.words, pair.names
    if name_key(name) == name_key(other):
        asked = words.say("Is {name} in the backup the same person as {name} here?", name=name)
    else:
        asked = words.say(
            "The backup takes {name} to be {other}. Is that so?", name=name, other=other
        )
    labels = {True: words.say("The same person"), False: words.say("Someone else")}
    return question(look.palette, asked, labels, not is_apart, partial(transfer.match, pair), name)
