"""Which picture each kind of thing gets."""

from collections.abc import Sequence

from hearts_learn.cards import PACK, Card, Cards
from hearts_learn.draw.hands import card_image, fan
from hearts_learn.draw.markup import GOLD_TINT, Html, block, chip, heading, join, name, page
from hearts_learn.draw.positions import deal_html, view_html
from hearts_learn.draw.rule_sheet import description_html
from hearts_learn.draw.scores import match_html, scores_html
from hearts_learn.draw.tricks import trick_html
from hearts_learn.languages import read_language
from hearts_learn.rules import Deal, Match, Rules, Scores, Trick, View
from hearts_learn.rules.words import Description
from hearts_learn.study import Study
from hearts_learn.text import say

_MOST_CARDS = 2 * len(PACK)
_LONE_CARD_WIDTH = 120


def to_html(thing: object, lang: str | None = None, names: Sequence[str] = ()) -> str | None:
    """A picture that needs no kernel, script or style sheet; None for what has none. `names` go by seat."""
    lang = thing.lang if isinstance(thing, Description) else read_language(lang)
    body = _body(thing, lang, names)
    is_guessed = isinstance(thing, Match | Deal) and (thing.guess if isinstance(thing, Match) else thing.setup.guess)
    return None if body is None else str(page(lang, line_label(lang) if is_guessed else "", body))


def line_label(lang: str) -> Html:
    return block(chip(say("line-label", lang), GOLD_TINT))


def _body(thing: object, lang: str, names: Sequence[str]) -> str | None:
    match thing:
        case Card():
            return card_image(thing, lang, _LONE_CARD_WIDTH)
        case Cards() if len(thing) <= _MOST_CARDS:
            return fan(thing, lang)
        case Trick():
            return trick_html(thing, lang, names)
        case Rules():
            return description_html(thing.describe(lang=lang))
        case Description():
            return description_html(thing)
        case View():
            return view_html(thing, lang, names)
        case Study():
            title = heading(name(thing.title), 1.15) if thing.title else Html()
            return join([title, view_html(thing.view(), lang, names or thing.names)])
        case Deal():
            return deal_html(thing, lang, names)
        case Match():
            return match_html(thing, lang, names)
        case Scores():
            return scores_html(thing, lang, names)
    return _coachs_body(thing, lang)


def _coachs_body(thing: object, lang: str) -> str | None:
    # Only what the coach made can be the coach's, and asking any sooner would load NumPy to draw a card.
    if not type(thing).__module__.startswith("hearts_learn.coach."):
        return None
    from hearts_learn.coach.advice import Advice
    from hearts_learn.coach.reviews import MatchReview
    from hearts_learn.draw.advice import advice_html, review_html

    if isinstance(thing, MatchReview):
        return review_html(thing, lang)
    return advice_html(thing, lang) if isinstance(thing, Advice) else None
