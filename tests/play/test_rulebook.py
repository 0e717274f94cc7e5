"""The rulebooks are whole in each language, follow the options, and can be searched."""

from dataclasses import fields, is_dataclass

import pytest

from companion.content import teaching
from companion.play.cards import cards
from companion.ui.drawing.figures import SIGNS
from companion.words.language import LANGUAGES
from tests.support.deals import NEIGHBOR, RING, TAUGHT
from tests.support.games import SHIPPED, every_choice_of_options


def texts_in(value):
    if is_dataclass(value):
        for field in fields(value):
            if field.name != "when":
                yield from texts_in(getattr(value, field.name))
    elif isinstance(value, tuple):
        for item in value:
            yield from texts_in(item)
    elif isinstance(value, dict) and value:
        yield value


@pytest.mark.parametrize(("definition", "taught"), TAUGHT)
def test_every_text_is_in_every_language(definition, taught):
    texts = list(texts_in((taught.rulebook, taught.lesson)))
    assert len(texts) > 100
    for text in texts:
        assert text.keys() == LANGUAGES.keys()
        assert text["en"] != text["sv"]


@pytest.mark.parametrize(("definition", "taught"), TAUGHT)
def test_every_picture_can_be_drawn(definition, taught):
    for passage in (*taught.rulebook.summary, *taught.rulebook.rules):
        assert all(figure.draw in SIGNS or cards(figure.draw) for figure in passage.picture)
    assert all(len(passage.picture) == 1 for passage in taught.rulebook.summary)


@pytest.mark.parametrize(("definition", "taught"), TAUGHT)
def test_under_any_options_each_question_has_one_answer(definition, taught):
    for options in every_choice_of_options(definition):
        rulebook = taught.rulebook.under(definition, options, 4)
        keys = [passage.key for passage in (*rulebook.rules, *rulebook.what_if)]
        assert len(keys) == len(set(keys))
        assert len(rulebook.summary) == 5


def says(taught, key, players=4, **options):
    return taught.rulebook.under(SHIPPED[taught.key], options, players).passage(key).text["en"]


def test_the_options_in_force_are_reflected():
    assert "Lives to start with: 5." in says(NEIGHBOR, "lives", lives=5)
    assert "nobody loses" in says(NEIGHBOR, "last-tie")
    assert "share the win" in says(NEIGHBOR, "last-tie", last_tie="shared")
    assert "have not won" in says(RING, "empty-hand")
    assert "They win" in says(RING, "empty-hand", empty_hand="wins")
    assert "After round 8." in says(RING, "ends", ends="rounds")
    assert "30 m" in says(RING, "ends", ends="target", target=30)


@pytest.mark.parametrize(
    ("taught", "language", "query", "first"),
    [
        (NEIGHBOR, "en", "MISDEAL", "misdeal"),
        (NEIGHBOR, "en", "ties", "tie"),
        (NEIGHBOR, "en", "what if the dealer turns up a king", "dealer-king"),
        (NEIGHBOR, "en", "tied", "tie"),
        (NEIGHBOR, "en", "same card", "tie"),
        (NEIGHBOR, "en", "trade", "turn"),
        (NEIGHBOR, "sv", "samma kort", "tie"),
        (NEIGHBOR, "sv", "dealer", "dealer"),
        (NEIGHBOR, "sv", "felgiv", "misdeal"),
        (NEIGHBOR, "sv", "samre kort", "dealer-worse"),
        (RING, "en", "stuck", "stuck"),
        (RING, "en", "second card", "second-card"),
        (RING, "sv", "tom hand", "empty-hand"),
        (RING, "sv", "direktträff sista", "direct-on-last"),
    ],
)
def test_a_search_puts_the_answer_first(taught, language, query, first):
    assert taught.rulebook.under(SHIPPED[taught.key], {}, 4).search(query, language)[0].key == first


@pytest.mark.parametrize("query", ["xyzzy", "(*", ""])
def test_a_search_can_find_nothing(query):
    assert RING.rulebook.search(query, "en") == []


@pytest.mark.parametrize("key", ["hearts", "../games/skittunnan", "every-game"])
def test_a_game_with_no_lesson_is_not_taught(key):
    assert teaching(key) is None
