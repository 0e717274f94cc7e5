"""`companion history`: lists the stored games. It only reads, so it works beside the app."""

import json
import sys
from pathlib import Path

from companion.history.summary import Summary
from companion.store.store import Store
from companion.words.language import Words
from companion.words.refusals import notice_text
from companion.words.scores import outcome_text, rounds_text, score_text


def list_history(root: Path, words: Words, as_json: bool) -> None:
    store = Store(root, writable=False)
    games = store.games.everything()
    for notice in store.notices:
        print(f"companion: {notice_text(words, notice)}", file=sys.stderr)
    if as_json:
        print(json.dumps([_as_json(game) for game in games], indent=2))
    elif games:
        print("\n".join(_as_text(words, game) for game in games))
    else:
        print(words.say("No games yet. Run companion to start one."))


def _as_json(game: Summary) -> dict[str, object]:
    return {
        "id": game.id,
        "game": game.game,
        "status": game.status,
        "started": game.started_at.isoformat(timespec="seconds"),
        "played": game.played_at.isoformat(timespec="seconds"),
        "rounds": game.rounds,
        "dealer": game.dealer,
        "standings": [
            {"name": standing.person.name, "score": standing.score, "place": standing.place}
            for standing in game.standings
        ],
    }


def _as_text(words: Words, game: Summary) -> str:
    if game.status == "playing":
        state = words.say("In play, {name} deals", name=game.dealer)
    else:
        state = outcome_text(words, game.status, game.winners)
    heading = [f"{game.played_at:%Y-%m-%d %H:%M}", words.pick(game.names)]
    lines = ["  ".join([*heading, rounds_text(words, game.rounds), state])]
    for standing in sorted(game.standings, key=lambda standing: standing.place or 0):
        place = words.ordinal(standing.place) if standing.place else ""
        score = score_text(words, game.unit, standing.score)
        lines.append(f"{place:>6}  {standing.person.name}, {score}")
    return "\n".join(lines)
