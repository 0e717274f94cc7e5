"""What a backup would add and change."""

from functools import partial
from heapq import nlargest

import flet as ft

from companion.history.dates import date_of
from companion.history.identities import Pair
from companion.history.summary import Summary
from companion.keeper.keeper import Keeper
from companion.scoring.names import name_key
from companion.ui.page.look import Look
from companion.ui.screens.data.cards import cancel_or, card, question, statement
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.data.waiting import WaitingBackup
from companion.ui.widgets.frames import column
from companion.ui.widgets.labels import heading, note, warning
from companion.ui.widgets.layout import scrolling
from companion.words.exchange import arrival_texts, other_change_texts, player_texts
from companion.words.faults import damaged_texts
from companion.words.history import day_text, game_details, result_text, standings_text

_GAMES_SHOWN = 3


def backup_preview(
    look: Look, keeper: Keeper, transfer: Transfer, backup: WaitingBackup
) -> ft.Control:
    words, palette, planned = look.words, look.palette, backup.planned
    body = [heading(palette, backup.name)]
    body += [warning(palette, line) for line in damaged_texts(words, planned.damaged)]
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
        body += [heading(palette, titles[arrival]), *(_game(look, keeper, game) for game in latest)]
        if (more := len(games) - _GAMES_SHOWN) > 0:
            body.append(note(palette, words.say("and {n} more", n=more)))
    go = None if transfer.working else transfer.restore
    return column(scrolling(body), cancel_or(look, transfer, words.say("Restore"), go))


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


def _game(look: Look, keeper: Keeper, game: Summary) -> ft.Control:
    words, roster = look.words, keeper.roster
    outcome = words.say("Deleted") if game.shelf == "deleted" else result_text(words, game, roster)
    about = f"{day_text(words, date_of(game.played_at))} · {game_details(words, game)}"
    return card(look.palette, outcome, standings_text(words, game, roster), about)
