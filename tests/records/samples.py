"""The format 1 fixtures, and small edits of them."""

from pathlib import Path

import pytest

import hearts_learn as hl

FIXTURES = Path(__file__).parent / "fixtures"
TYPED, SAVED, MOON = ((FIXTURES / f"{name}.toml").read_text(encoding="utf-8") for name in ("typed", "saved", "moon"))
# One suit to a seat, so that seat 0 leads and wins every trick.
HANDS = 'hands = ["♣23456789TJQKA", "♦23456789TJQKA", "♥23456789TJQKA", "♠23456789TJQKA"]'
PLAYS = 'plays = "' + " ".join(rank + suit for rank in "23456789TJQKA" for suit in "CDHS") + '"'
PASSES = 'passes = ["2C 3C 4C", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S"]'


def record(*deal, top="", options=""):
    return "\n".join([top, "[options]", options, "[[deal]]", HANDS, *deal, ""])


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def refusal(text):
    """The English message, having checked that there is a Persian one too."""
    with pytest.raises(hl.RecordError) as caught:
        hl.loads(text)
    assert caught.value.say("fa") != caught.value.say("en")
    return str(caught.value)
