import pytest

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import HeartsError
from hearts_learn.languages import language
from hearts_learn.text import Joined, Message, say, say_value


@pytest.mark.parametrize(
    ("points", "text"),
    [(0, "0 points"), (1, "1 point"), (1.04, "1 point"), (1.5, "1.5 points"), (-1, "−1 point"), (1000, "1000 points")],
)
def test_english_plurals(points, text):
    assert say("text-points", points=points) == text


def test_persian_has_its_own_digits_and_keeps_a_sign_on_the_left():
    assert say("text-points", "fa", points=26) == "۲۶ امتیاز"
    assert say_value(-10.5, "fa") == "\u2066−۱۰٫۵\u2069"


def test_cards_and_names_are_isolated_in_persian_only():
    assert say_value(Cards("QS TH"), "en") == "Q♠ 10♥"
    assert say_value(Cards("QS TH"), "fa") == "\u2066Q♠ 10♥\u2069"
    assert say_value("Ava", "fa") == "\u2068Ava\u2069"


def test_lists():
    assert Joined(Cards("QS KS AS")).say() == "Q♠, K♠ and A♠"
    assert Joined([1, 2], "or").say("fa") == "۱ یا ۲"
    assert Joined([3]).say() == "3"


@pytest.mark.parametrize("typed", ["fa", "FA", "fa-IR", "Persian", "فارسی"])
def test_a_message_follows_the_language_at_the_time_it_is_read(typed):
    name = Card("QS").name
    assert str(name) == "queen of spades"
    language(typed)
    assert str(name) == "بی‌بی پیک"


def test_an_unknown_language_is_refused():
    with pytest.raises(HeartsError, match=r"“de”.*en and fa"):
        language("de")


def test_a_missing_value_is_not_passed_over():
    with pytest.raises(LookupError, match="points"):
        Message("text-points").say()
