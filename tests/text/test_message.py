import subprocess
import sys

import pytest

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import HeartsError
from hearts_learn.languages import language, read_language
from hearts_learn.text import Joined, Message, catalogue, direction, language_name, say, say_value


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


@pytest.mark.parametrize("name", ["Ben", "ben", "ben-2", "بهرام"])
def test_a_name_is_isolated_however_it_is_spelt(name):
    assert (say_value(name, "en"), say_value(name, "fa")) == (name, f"\u2068{name}\u2069")


def test_a_string_selects_a_variant_by_its_plain_value():
    said = {say("review-luck-amount", "fa", way=way, amount=1) for way in ("good", "bad", "even")}
    assert len(said) == 3


@pytest.mark.parametrize(
    ("locale", "name", "way", "listed"),
    [
        ("de_DE", "Deutsch", "ltr", "1,5 und 20"),
        ("ar_EG", "العربية", "rtl", "١٫٥ و٢٠"),
        ("bn_BD", "বাংলা", "ltr", "১.৫ এবং ২০"),
    ],
)
def test_a_languages_name_direction_digits_and_lists_take_one_line(monkeypatch, tmp_path, locale, name, way, listed):
    lang = locale[:2]
    monkeypatch.setitem(catalogue.LANGUAGES, lang, locale)
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    (tmp_path / lang).mkdir()
    (tmp_path / lang / "text.ftl").write_text("text-value = { $value }")
    assert (language_name(lang), direction(lang), Joined([1.5, 20]).say(lang)) == (name, way, listed)
    assert read_language(name) == lang


def test_cards_load_without_babel():
    code = "import sys, hearts_learn as hl; hl.Cards('QS 2H'); assert 'babel' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_lists():
    assert Joined(Cards("QS KS AS")).say() == "Q♠, K♠ and A♠"
    assert Joined([1, 2], "or").say("fa") == "۱ یا ۲"
    assert Joined([]).say() == ""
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
