import random
from dataclasses import replace

import pytest

import hearts_learn as hl
from hearts_learn.rules.clues import Clues
from tests.rules.strategies import random_action, random_rules, random_states
from tests.screens.matches import mid_trick

CLASSIC = hl.variant("classic")
ODD_RULES = {
    "exchange": hl.variant("kitty").but(kitty_exchange=True),
    "mixed kitty": hl.variant("kitty").but(passing="mix", mix_kitty=True, kitty_exchange=True),
    "optional pass": CLASSIC.but(pass_optional=True, unpassable="QS"),
    "dummy's kitty": hl.variant("dummy").but(hand_size=12, kitty_exchange=True),
    "two packs mixed": hl.variant("cancellation").but(passing="mix"),
}


def decisions(rules, seed, plays):
    """One view in each phase of a deal played at random, and this many in its play."""
    rng, by_phase = random.Random(seed), {}
    for match in random_states(rules, seed, deals=1 + seed % 2):
        if match.deal.to_act is not None:
            by_phase.setdefault(match.deal.phase, []).append(match.view(match.deal.to_act))
    return [
        view
        for phase, views in by_phase.items()
        for view in rng.sample(views, min(len(views), plays if phase == "play" else 1))
    ]


def at_the_decision(line):
    return list(line.states())[line.guess.step]


def check_lines(rules, seed, plays):
    for view in decisions(rules, seed, plays):
        action = random_action(view, random.Random(seed))
        line = hl.advise(view, effort=0.02).line(action)
        assert line.deal.phase == "over" and line.guess.start is None
        assert at_the_decision(line).view(view.seat) == view
        assert line.deal.steps[line.guess.step] == (view.seat, view.phase, view.read_action(action))
        if not line.deal.setup.queen_takers:
            assert hl.loads(hl.dumps(line)).deal.steps == line.deal.steps


@pytest.mark.parametrize("name", ["gong-zhu", "mixed kitty"])
def test_a_line_passes_through_its_view_and_its_action_to_the_end(name):
    check_lines(ODD_RULES.get(name) or hl.variant(name), seed=1, plays=1)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*hl.VARIANTS, *ODD_RULES])
def test_every_variant_has_lines(name):
    check_lines(ODD_RULES.get(name) or hl.variant(name), seed=3, plays=3)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_any_rules_have_lines(seed):
    check_lines(random_rules(random.Random(seed)), seed, plays=2)


def test_the_shooters_choice_has_a_line():
    hands = ["♣AKQJT98765432", "♦AKQJT98765432", "♥AKQJT98765432", "♠AKQJT98765432"]
    match = hl.loads(f'rules = "classic"\n[[deal]]\npass = "hold"\nhands = {hands}\n')
    while match.deal.phase == "play":
        match = match.act(match.deal.legal[0])
    advice = hl.advise(match.view(0))
    assert tuple(advice.line("add").deal.scores) == (0, 26, 26, 26)
    assert tuple(advice.line("subtract").deal.scores) == (-26, 0, 0, 0)


def test_no_average_is_shown_that_would_favour_the_worse_choice():
    advice = hl.advise(hl.position(CLASSIC, "AS QS 4H 9D", "2S KS 5S"), effort=0.05)
    best, worse = advice.groups
    assert advice.line("AS").guess.points == worse.points > best.points
    advice = replace(advice, groups=(best, replace(worse, points=best.points - 1)))
    assert advice.line("AS").guess.points is advice.line("QS", beside="AS").guess.points is None


@pytest.mark.parametrize(
    ("rules", "hand", "trick", "told"),
    [
        (CLASSIC, "AS QS 4H 9D", "2S KS 5S", {}),
        (CLASSIC, "♠AQ4 ♥K92 ♦873 ♣974", "", {"hearts_broken": False}),
        (CLASSIC, "AS 4H 9D 3C", "5D", {"passing": "left", "passed": "QS AH KH", "gone": "AH 2C"}),
        (CLASSIC.but(no_tricks_bonus=5), "2S 2H", "", {}),
        ("kitty", "♠AQ4 ♥K92 ♦873 ♣97", "5D", {"hearts_broken": False}),
        (ODD_RULES["exchange"], "AS 4H 9D 3C 5C 6C 7C", "", {"kitty": "3C 5C 6C 7C"}),
        (ODD_RULES["exchange"], "AS 4H 9D", "", {"kitty": "3C 5C 6C 7C", "discards": "3C 5C 6C 7C"}),
        ("huse", "AS 4H 9D", "", {}),
        ("turbo", "QS 4S 9D", "5S", {"charges": ["QS", "", "", ""]}),
    ],
)
def test_a_line_does_not_make_up_the_tricks_that_a_position_leaves_out(rules, hand, trick, told):
    view = hl.position(rules, hand, trick, **told)
    advice = hl.advise(view, effort=0.1)
    line = advice.line(advice.best)
    start = next(line.states())
    assert line.guess.step == 0 and line.deal.phase == "over" and start.view(0).hand == view.hand
    assert len(line.deal.tricks) == view.board.rounds_left
    assert all(not set(start.deal.hands[holder]) & Clues(view).lacks(holder) for holder in line.guess.hands)
    assert min(line.deal.scores) >= 0 or view.rules.bonus
    assert (line.deal.board.kitty_taker is not None) == (view.board.kitty_is_waiting or bool(view.kitty))
    with pytest.raises(hl.RecordError, match="earlier play that is not known"):
        hl.dumps(line)


@pytest.mark.parametrize(
    "told", [{}, {"passing": "left", "passed": "AS KC 5H"}, {"passing": "mix", "received": "6S 4S 2S"}]
)
def test_a_position_with_its_history_gives_a_whole_deal(told):
    history = "2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D"
    view = hl.position(CLASSIC.but(passing="left mix hold"), "♠642 ♥K92 ♦7 ♣74", "5H 4H 3H", history, **told)
    line = hl.advise(view, effort=0.1).line("KH")
    assert at_the_decision(line).deal.board == view.board and hl.loads(hl.dumps(line)) == line
    assert hl.dumps(line).startswith("# One possibility")


def test_a_line_knows_nothing_of_the_true_hands():
    match = mid_trick("classic", tricks=2)
    own, second, third, fourth = match.deal.hands
    swapped = replace(match, deals=(replace(match.deal, hands=(own, third, second, fourth)),))
    card = match.deal.legal[0]
    first, other = (hl.advise(each.view(0), effort=0.1).line(card) for each in (match, swapped))
    assert first == other and at_the_decision(first).deal.hands != match.deal.hands


def test_lines_that_are_compared_share_their_cards_and_show_the_difference():
    view = hl.position(CLASSIC, "KS 4S 9H 3H 8D 2D 5C", "5S")
    advice = hl.advise(view, effort=0.3)
    assert advice.best == "4S" and not advice.option("KS").is_sound
    for beside in (lambda card: None, {"KS": "4S", "4S": "KS"}.get):
        good, bad = (advice.line(card, beside(card)) for card in ("4S", "KS"))
        assert good.deal.setup == bad.deal.setup and good.deal.scores[0] < bad.deal.scores[0]


def test_a_line_is_no_freak():
    view = hl.position(CLASSIC, "KS 4S 3S 9H 3H 8D 2D 5C", "5S 6S")
    for seed in range(8):
        advice = hl.advise(view, seed, effort=0.1)
        assert 0.05 < advice.option("KS").evidence.takes_queen < 0.4
        assert "QS" not in advice.line("KS", beside="KS").view(0).taken[0]


def test_an_illegal_action_has_no_line():
    advice = hl.advise(hl.position(CLASSIC, "AS QS 4H 9D", "2S KS 5S"), effort=0.01)
    for actions in (["4H"], ["QS", "4H"]):
        with pytest.raises(hl.IllegalAction, match="spade"):
            advice.line(*actions)
