import random
import re

import pytest

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS, REPORTS, title_of
from hearts_learn.text import has_message
from tests.rules.strategies import random_rules, random_states

QUEEN_UNDER_KING = hl.position("classic", hand="AS QS 4H 9D", trick="2S KS 5S")


def check_advice(match, seed):
    view = match.view(match.deal.to_act)
    advice = hl.advise(view, seed, effort=0.05)
    match.act(advice.best)
    losses = [option.loss for option in advice.options]
    assert losses == sorted(losses) and losses[0] == 0
    assert view.phase != "play" or sorted(option.action for option in advice.options) == sorted(view.legal)
    assert all(reason.concept in (*CONCEPTS, *REPORTS) for reason in advice.reasons)
    for sentence in (*advice.reasons, *advice.hints, advice.why_worse(advice.options[-1].action)):
        assert sentence.say("en") and not re.search("[a-z]{2}", sentence.say("fa"))


@pytest.mark.parametrize("game", [*hl.VARIANTS, *(pytest.param(n, marks=pytest.mark.long) for n in range(12))])
def test_every_kind_of_decision_gets_a_legal_answer_with_words_in_both_languages(game):
    rules = hl.variant(game) if game in hl.VARIANTS else random_rules(random.Random(game))
    states = [match for match in random_states(rules, 3) if match.deal.to_act is not None]
    for match in (*{match.deal.phase: match for match in states}.values(), *states[7::17]):
        check_advice(match, 1)


def test_the_same_view_and_seed_give_the_same_advice_whatever_the_other_hands_hold():
    first, second = (
        hl.Match.new(seed=5).view(0),
        hl.position("classic", hl.Match.new(seed=5).view(0).hand, passing="left"),
    )
    assert hl.advise(first, 3, effort=0.1).options == hl.advise(second, 3, effort=0.1).options
    assert hl.advise(first, 3, effort=0.1).options != hl.advise(first, 4, effort=0.1).options


def test_a_reason_names_the_cards_and_its_evidence():
    advice = hl.advise(QUEEN_UNDER_KING)
    assert (advice.best, advice.concept) == ("QS", "dump_the_queen")
    assert str(advice.reasons[0]).startswith("Play Q♠ now: K♠ is already winning this trick")
    assert "0% if you play Q♠" in str(advice.reasons[0])
    assert advice.grade("AS") == "blunder" and "Q♠ now" not in str(advice.why_worse("AS"))
    plan, where, card = (hint.say() for hint in advice.hints)
    assert (plan, where, card) == (str(advice.plan), "Stay under K♠.", str(advice.reasons[0]))
    assert "Q♠" not in "".join(hint.say() for hint in advice.lesson_hints[:2])
    assert "Q♠" in advice._repr_html_().replace("</span>", "") and "blunder" in advice._repr_html_()


def test_the_bonus_card_is_never_praised_for_losing_its_trick():
    advice = hl.advise(hl.position("omnibus", hand="JD AD 3D 4C", trick="5D"))
    assert advice.best == "JD"
    assert {reason.concept for reason in advice.reasons} == {"bonus_card"}


@pytest.mark.parametrize(("trick", "words"), [("3S 4S 5S", "Q♠ must win the trick"), ("3S", "% of the time")])
def test_a_reason_is_sure_only_where_the_rules_make_it_so(trick, words):
    assert words in str(hl.advise(hl.position("classic", hand="2S 6S 7S QS 4C 3D", trick=trick)).why_worse("QS"))


def test_even_where_it_makes_no_difference_a_partner_is_not_thrown_the_queen():
    gone = hl.Rules().pack.without("QS 9D 9C TC 2C 3S 4S 5S")
    advice = hl.advise(hl.position("partnership", hand="QS 9D", trick="9C TC 2C", gone=gone))
    assert (advice.best, advice.option("QS").loss) == ("9D", 0)


def test_equal_cards_are_grouped():
    advice = hl.advise(hl.position("classic", hand="5C 6C KC 9D", trick="7C 2C 3C"))
    assert advice.option("5C").equals == hl.Cards("6C") and advice.option("5C").loss == advice.option("6C").loss


def test_more_effort_makes_smaller_errors():
    view = hl.position("classic", hand="3C 9C 4D KD 5H 2S JS")
    rough, fine = (max(option.error for option in hl.advise(view, effort=effort).options) for effort in (0.1, 4))
    assert fine < rough / 2


@pytest.mark.parametrize(("totals", "throws_her"), [([80, 20, 30, 90], False), ([20, 80, 30, 90], True)])
def test_it_ends_the_match_only_when_it_is_winning(totals, throws_her):
    view = hl.position("classic", hand="QS 2S 3S 4S 9D", trick="2C 3C AC", totals=totals)
    assert (hl.advise(view).best == "QS") == throws_her


def test_it_shoots_a_sure_moon():
    hand = "AC KC QC AD KD QD AH KH QH JH AS KS QS"
    advice = hl.advise(hl.position(hl.variant("classic").but(passing="hold"), hand, trick="2C 3C 4C"))
    assert advice.options[0].evidence.shoots > 0.9


@pytest.mark.parametrize("effort", [0, -1, "much", None, True, float("nan"), 1e9])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(hl.RulesError, match="effort"):
        hl.advise(QUEEN_UNDER_KING, effort=effort)


def test_only_a_view_with_a_decision_gets_advice():
    with pytest.raises(hl.RulesError, match="view"):
        hl.advise(hl.Match.new(seed=1))
    with pytest.raises(hl.IllegalAction):
        hl.advise(hl.Match.new(seed=1).view(1))


def test_every_concept_has_its_words():
    for name, concept in CONCEPTS.items():
        assert concept.title.say() and concept.summary.say() and has_message(f"hint-{name.replace('_', '-')}")
    assert all(title_of(report).say() for report in REPORTS)
