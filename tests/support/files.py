"""Files as other programs write them."""

import json
from io import BytesIO

from openpyxl import Workbook


def workbook(**sheets):
    book, content = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def seat(player, score=None, winner=False, **more):
    return {"playerRefId": player, "score": score, "winner": winner, "rank": 0} | more


def play(*seats, game=1, **more):
    return {"gameRefId": game, "playDate": "2026-01-09 10:00:00", "playerScores": seats} | more


def bg_stats(*plays):
    """Players 1 to 4 are Eva, Per, and two called Liv. Player 5 is anonymous."""
    names = ["Eva", "Per ", "Liv", "Liv", "Anonymous player"]
    players = [
        {"id": n, "uuid": f"P-{n}", "name": name, "isAnonymous": n == 5}
        for n, name in enumerate(names, 1)
    ]
    games = [
        {"id": 1, "name": "Quarry", "highestWins": True},
        {"id": 2, "name": "Minigolf", "highestWins": False},
        {"id": 3, "name": "Lifeboat", "highestWins": True, "cooperative": True},
    ]
    plays = [{"uuid": f"play-{n}"} | each for n, each in enumerate(plays)]
    return json.dumps({"players": players, "games": games, "plays": plays}).encode()
