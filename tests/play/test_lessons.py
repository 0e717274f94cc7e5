"""Each lesson is played through its engine, so that it can't contradict the rules."""

import re
from contextlib import suppress

import pytest

from companion.play.cards import DECK
from companion.play.deal import Illegal
from companion.play.lesson import NotThat
from companion.play.scene import LEARNER
from companion.words.cards import card_name, suit_name
from companion.words.language import LANGUAGES, words_in
from tests.support.deals import TAUGHT

pytestmark = pytest.mark.parametrize(("definition", "taught"), TAUGHT)


def attempts(definition, taught):
    return [taught.lesson.attempt(index, definition) for index in range(len(taught.lesson.steps))]


def moments(attempt):
    while not attempt.is_done:
        yield attempt
        attempt = attempt.shown()


def test_every_move_is_legal_and_every_answer_is_the_engines(definition, taught):
    for attempt in attempts(definition, taught):
        done = attempt.finished()
        assert done.found == attempt.step.answer, attempt.step.title
        assert sorted(done.scene.deal.all_cards()) == sorted(DECK)


def test_the_learner_does_something_in_every_step(definition, taught):
    for attempt in attempts(definition, taught):
        assert any(not moment.others_move for moment in moments(attempt)), attempt.step.title


def test_every_wrong_try_has_its_reason(definition, taught):
    for attempt in attempts(definition, taught):
        for moment in moments(attempt):
            deal = moment.scene.deal
            has_choice = moment.is_asking or (deal.turn == LEARNER and len(deal.moves()) > 1)
            assert attempt.step.otherwise or not has_choice, attempt.step.title


def test_only_the_steps_own_move_or_seat_is_taken(definition, taught):
    for attempt in attempts(definition, taught):
        for moment in moments(attempt):
            taken = []
            tries = [(moment.moved, move) for move in moment.scene.deal.moves()]
            tries += [(moment.pointed_at, seat.player) for seat in moment.scene.table.seats]
            for action, choice in tries:
                with suppress(Illegal, NotThat):
                    action(choice)
                    taken.append(choice)
            assert taken == ([moment.next_move] if moment.next_move else list(attempt.step.answer))


def test_a_card_that_is_named_is_in_play_and_of_the_same_suit_in_swedish(definition, taught):
    english, named = words_in("en"), 0
    for attempt in attempts(definition, taught):
        step, deal = attempt.step, attempt.finished().scene.deal
        seen = {card for h in deal.happenings for card in (h.card, h.gave)}
        seen |= set(getattr(deal, "pile", ())[-1:])
        for text in (step.task, step.result):
            for card in DECK:
                if re.search(rf"\b{card_name(english, card)}", text["en"]):
                    named += 1
                    assert card in seen, text
                    assert suit_name(words_in("sv"), card.suit) in text["sv"].lower(), text
    assert named >= 3


def test_the_steps_cover_every_rule_that_is_not_our_own_ruling(definition, taught):
    rulebook = taught.rulebook.under(definition, definition.defaults, 4)
    passages = (*rulebook.rules, *rulebook.what_if)
    covered = {key for step in taught.lesson.steps for key in step.teaches}
    assert {passage.key for passage in passages if not passage.ours} <= covered
    assert covered <= {passage.key for passage in passages}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_is_read_in_under_three_minutes(definition, taught, language):
    texts = (text for step in taught.lesson.steps for text in (step.title, step.task, step.result))
    assert sum(len(text[language].split()) for text in texts) < 3 * 180
