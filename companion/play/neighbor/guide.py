"""The guide to Screw your neighbor."""

from companion.play.deal import after
from companion.play.guide import Answer, Following, Prompt


def prompt(at: Following) -> Prompt:
    match at.phase:
        case "draw":
            return Prompt("draw_for_dealer", ("first-dealer", "draw-tie"))
        case "deal":
            draw: tuple[Answer, ...] = () if at.table.clock else ("draw_for_dealer",)
            return Prompt(
                "deal", ("deal", "order"), at.dealer, answers=(*draw, "next"), ways=("score",)
            )
        case "turns" if at.turn == at.dealer:
            answers: tuple[Answer, ...] = ("keep", "swap", "king_on_top")
            return Prompt(
                "dealers_choice", ("dealer", "dealer-worse"), at.turn, None, answers, ("score",)
            )
        case "turns":
            answers, neighbour = ("keep", "swap", "king_shown"), after(at.order, at.turn)
            return Prompt(
                "keep_or_swap", ("turn", "king", "ranks"), at.turn, neighbour, answers, ("score",)
            )
        case _:
            return Prompt("showdown", ("showdown", "last-tie"))


def answer(at: Following, answer: Answer) -> Following:
    if answer == "draw_for_dealer":
        return at.moved(phase="draw")
    if answer == "next":
        return at.moved(phase="turns", turn=at.order[0])
    # Whoever shows a king keeps it, and so has no turn.
    position = at.order.index(at.turn) + (2 if answer == "king_shown" else 1)
    if position >= len(at.order):
        return at.after_turn(answer, at.turn, "scoring")
    return at.after_turn(answer, at.order[position])


def point(at: Following, player: int) -> Following:
    """After the draw, the caller hands `player` the deal."""
    if at.phase == "draw":
        return at.moved(phase="deal")
    return at.moved(phase="turns", turn=player, last=None)
