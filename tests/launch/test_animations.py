"""The browser animates a property that changes on a control that stays. Nothing waits for it."""

from contextlib import contextmanager

from scripts.wire import by_link
from tests.support.games import LIVES, METERS, lose, new_game, stored
from tests.support.server import Server


@contextmanager
def table_of(data, game, until="Record round"):
    stored(data, game)
    with Server(data, "--no-open", "--port", 0) as server, by_link(server.address) as page:
        page.open(f"/game/{game.id}").until(until)
        yield page


def changes(page):
    return {change[2] for change in page.heard[-1]["patch"][1:] if change[0] == 0}


def test_a_heart_falls_in_the_patch_that_shows_the_round(data):
    with table_of(data, new_game(LIVES, 4)) as page:
        assert page.having("animate_scale")
        page.click(page.button("B, "))
        page.until("loses a life")
        page.click(page.button("Record round"))
        page.until("Round 2")
        assert "scale" in changes(page)


def test_a_player_sinks_on_a_rope_that_grows(data):
    with table_of(data, new_game(METERS, 2)) as page:
        assert len(page.having("animate")) == 2
        for button, answer in (("A, ", "went out"), ("7", "7 this"), ("Record round", "Round 2")):
            page.click(page.button(button))
            page.until(answer)
        assert "height" in changes(page)


def test_the_cup_leaps_once_it_has_been_drawn(data):
    with table_of(data, lose(new_game(LIVES, 3, lives=1), 0, 1), until="C wins") as page:
        (cup,) = page.having("animate_scale")
        assert cup["scale"] < 1
        page.tell(page.having("on_size_change")[-1]["_i"], "size_change", {"w": 44, "h": 44})
        page.until("scale")
        assert {"scale", "rotate"} <= changes(page)
