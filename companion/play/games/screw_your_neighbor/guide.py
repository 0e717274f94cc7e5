"""The guide to Screw your neighbor."""

from companion.play.guide import Answer, GuideState, Prompt

_WAYS = ("score",)


def prompt(at: GuideState) -> Prompt:
    match at.phase:
        case "draw":
            return Prompt("draw_for_dealer", ("first-dealer", "draw-tie"))
        case "deal":
            draw = () if at.table.clock else ("draw_for_dealer",)
            answers = (*draw, "next")
            return Prompt("deal", ("deal", "order"), at.dealer, answers, _WAYS, draw, is_turn=False)
        case "turns" if at.turn == at.dealer:
            return _turn(at, "dealers_choice", ("dealer", "dealer-worse"), "king_on_top")
        case "turns":
            return _turn(at, "keep_or_swap", ("turn", "king", "ranks"), "king_shown")
        case _:
            return Prompt("showdown", ("showdown", "last-tie"))


def _turn(at: GuideState, kind: str, rules: tuple[str, ...], king: Answer) -> Prompt:
    return Prompt(kind, rules, at.turn, ("keep", "swap", king), _WAYS, rare=(king,))


def answer(at: GuideState, answer: Answer) -> GuideState:
    if answer == "draw_for_dealer":
        return at.moved(phase="draw")
    if answer == "next":
        return at.moved(phase="turns", turn=at.order[0])
    # Whoever shows a king keeps it, and so has no turn.
    position = at.order.index(at.turn) + (2 if answer == "king_shown" else 1)
    if position >= len(at.order):
        return at.after_turn(answer, at.turn, "scoring")
    return at.after_turn(answer, at.order[position])


def point(at: GuideState, player: int) -> GuideState:
    """After the draw, the caller hands `player` the deal."""
    if at.phase == "draw":
        return at.moved(phase="deal")
    return at.moved(phase="turns", turn=player, last=None)
