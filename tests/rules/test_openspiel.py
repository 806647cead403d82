"""The same deals here and in OpenSpiel's `hearts`: the same turn and legal cards at each step, and the same scores."""

import itertools
import random

import pytest

import hearts_learn as hl
from hearts_learn.cards import HEARTS, PACK
from hearts_learn.rules.legality import sift
from tests.rules.tables import dealt

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel is not installed")

# Its other option, can_lead_any_club, is not in our rule book.
SWITCHES = {
    "no_pts_on_first_trick": lambda on: {"first_trick_points": not on},
    "must_break_hearts": lambda on: {"hearts_lead": "when_broken" if on else "any_time"},
    "qs_breaks_hearts": lambda on: {"queen_breaks_hearts": on},
    "can_lead_hearts_instead_of_qs": lambda on: {"hearts_before_queen": on},
    "jd_bonus": lambda on: {"bonus": "JD" if on else ""},
}
SETTINGS = [dict(zip(SWITCHES, ons, strict=True)) for ons in itertools.product([False, True], repeat=len(SWITCHES))]
PASSES = ("hold", "left", "across", "right")
ACTIONS = {card: (card.rank - 2) * 4 + "CDHS".index(card.suit) for card in PACK}
# Shuffled hands seldom shoot the moon or run out of safe cards, so most deals give one seat what it takes to.
LEANINGS = {
    "fair": lambda card: 0,
    "high cards": lambda card: -card.rank / 4,
    "penalty cards": lambda card: -2 * (card.suit == HEARTS or card == "QS"),
    "a club and penalty cards": lambda card: -3 * (card in ("AC", "QS")) - 2 * (card.suit == HEARTS),
}


def test_the_cards_have_the_same_numbers():
    theirs = pyspiel.load_game("hearts").new_initial_state()
    theirs.apply_action(0)
    assert {hl.Card(theirs.action_to_string(number)): number for number in theirs.legal_actions()} == ACTIONS


def play_both(setting, passing, leaning, rng):
    """Our finished deal, and the rules that held some card back in it."""
    options = {option: value for name, on in setting.items() for option, value in SWITCHES[name](on).items()}
    setting = setting | {"avoid_all_tricks_bonus": rng.random() < 0.5}
    rules = hl.Rules(passing=passing, moon="add", no_tricks_bonus=5 * setting["avoid_all_tricks_bonus"], **options)
    pack = sorted(PACK, key=lambda card: LEANINGS[leaning](card) + rng.random())
    rest = rng.sample(pack[13:], 39)
    hands = rng.sample([pack[:13], rest[:13], rest[13:26], rest[26:]], 4)
    theirs = pyspiel.load_game("hearts", setting).new_initial_state()
    for action in (PASSES.index(passing), *(ACTIONS[card] for cards in zip(*hands, strict=True) for card in cards)):
        theirs.apply_action(action)

    ours, refusals = dealt(rules, hands).deal, set()
    while ours.phase != "over":
        view = ours.view(ours.to_act)
        choices = view.hand if ours.phase == "pass" else view.legal
        assert ours.to_act == theirs.current_player()
        assert sorted(map(ACTIONS.get, choices)) == sorted(theirs.legal_actions())
        refusals |= set(sift(view.board, view.hand)[1].values() if ours.phase == "play" else ())
        chosen = rng.sample(choices, rules.pass_size if ours.phase == "pass" else 1)
        ours = ours.act(chosen)
        for card in chosen:
            theirs.apply_action(ACTIONS[card])
    assert theirs.is_terminal()
    assert list(ours.scores) == [26 - reward for reward in theirs.returns()]
    return ours, refusals


@pytest.mark.parametrize("repeats", [1, pytest.param(10, marks=pytest.mark.slow)])
def test_every_setting_with_every_pass(repeats):
    rng = random.Random(repeats)
    played = [play_both(*case, rng) for case in itertools.product(SETTINGS, PASSES, list(LEANINGS) * repeats)]
    moons = {(deal.rules.passing, deal.rules.bonus) for deal, _ in played if deal.scores.shooters}
    assert moons == set(itertools.product(PASSES, ["", "JD"]))
    with_bonus = [deal for deal, _ in played if deal.rules.no_tricks_bonus and not all(deal.piles)]
    assert {bool(deal.scores.shooters) for deal in with_bonus} == {True, False}
    met = set().union(*(refusals for _, refusals in played))
    assert met == {"opening_card", "follow_suit", "hearts_not_broken", "no_points_first_trick"}
