import random
import subprocess
import sys
from dataclasses import replace

import pytest

import hearts_learn as hl
from hearts_learn.coach.bots import BOT_NAMES
from hearts_learn.screens.table.opponents import choose
from tests.coach.test_blunders import REPORTED, saved, view_of
from tests.rules.strategies import random_rules, random_states
from tests.screens.driving import move, picture, send

P, STEADY = hl.position, hl.bot("steady")
each_careful_bot = pytest.mark.parametrize("bot", [STEADY, hl.bot("strong")], ids=lambda bot: bot.name)

# Ben has won all four tricks, with Q♠ and a heart in them.
BEN_SHOOTS = "2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D"
# Ben has won one trick of four, and was given Q♠ in it.
BEN_IS_UNLUCKY = "2C 9C AC 5C KC 3C 6C TC AD 2D 5D 9D 3D 6D KD QS"


@each_careful_bot
@pytest.mark.parametrize(("hand", "stop"), [("♠642 ♥92 ♦87 ♣74", "9H"), ("♠642 ♥K92 ♦7 ♣74", "9H KH")])
def test_a_moon_is_stopped_while_that_is_cheap(bot, hand, stop):
    assert bot(P("classic", hand, "5H 4H 3H", history=BEN_SHOOTS)) in hl.Cards(stop)


def test_but_not_one_that_nobody_is_trying_for():
    view = P("classic", "♠642 ♥92 ♦87 ♣74", "5H 4H 3H", history=BEN_IS_UNLUCKY)
    assert "QS" in view.taken[1] and STEADY(view) == "2H"


def test_nor_one_that_would_win_us_the_match():
    rules = hl.variant("classic").but(moon="add")
    view = P(rules, "♠642 ♥92 ♦87 ♣74", "5H 4H 3H", history=BEN_SHOOTS, totals=(10, 60, 80, 50))
    assert STEADY(view) == "2H"


def test_the_heart_that_can_stop_a_moon_is_not_thrown_to_the_shooter():
    assert STEADY(P("classic", "♠J9642 ♥A2 ♦87", "QC 8C JC", history=BEN_SHOOTS)) != "AH"


def test_a_moon_that_is_there_for_the_taking_is_finished():
    # We have Q♠ and six hearts, and hold the three top ones.
    history = "2C 3C 4C AC AS QS 3S 4S AD 2D 3D 4D KD 2H 3H 5D QD 4H 5H 6D JD 6H 7H 7D 5S KS 6S 7S"
    view = P("classic", "♠2 ♥AKQ ♣K5", "9C 8H 6C", history=history)
    assert STEADY(view) == "KC"


@each_careful_bot
@pytest.mark.parametrize(
    ("totals", "gives_her"),
    [((60, 88, 20, 55), False), ((20, 88, 60, 55), True), ((60, 20, 88, 55), True), ((0, 0, 0, 0), True)],
)
def test_the_queen_does_not_end_a_match_that_is_then_lost(bot, totals, gives_her):
    assert (bot(P("classic", "♠Q8543 ♥A62 ♣74", "KD 3D 5D", totals=totals)) == "QS") == gives_her


@pytest.mark.parametrize(("totals", "card"), [((20, 99, 60, 55), "3H"), ((20, 40, 60, 55), "AS")])
def test_a_heart_ends_a_match_that_is_then_won(totals, card):
    assert STEADY(P("classic", "♠A ♥32 ♣9743", "KD 3D 5D", totals=totals)) == card


@pytest.mark.parametrize(("totals", "card"), [((60, 97, 20, 55), "KH"), ((20, 97, 60, 55), "2H")])
def test_points_are_taken_to_keep_a_match_alive(totals, card):
    assert STEADY(P("classic", "♠32 ♥K2 ♣43", "9H 4H 5H", totals=totals)) == card


@pytest.mark.parametrize(("totals", "card"), [((99, 40, 60, 55), "3D"), ((0, 0, 0, 0), "AD")])
def test_one_point_is_not_taken_where_it_loses_the_match(totals, card):
    assert STEADY(P("classic", "♠32 ♦A3 ♣43", "9D 4D 5H", totals=totals)) == card


@pytest.mark.parametrize(
    ("rules", "totals", "choice"),
    [
        ("classic", (0, 0, 0, 0), "add"),
        ("classic", (70, 80, 20, 50), "subtract"),
        ("classic", (30, 80, 20, 50), "add"),
        ("partnership-individual", (0, 0, 0, 0), "subtract"),
        ("partnership-individual", (10, 80, 10, 50), "add"),
    ],
)
def test_the_shooter_chooses_by_the_scoreboard(rules, totals, choice):
    match = hl.Match.new(hl.variant(rules).but(passing="hold"), totals=totals)
    suits = tuple(match.rules.pack.of_suit(suit) for suit in "CDHS")
    deal = type(match.deal).new(replace(match.deal.setup, hands=suits))
    while deal.phase == "play":
        deal = deal.act(deal.legal[0])
    assert STEADY(deal.view(0)) == choice


@pytest.mark.parametrize(
    ("hand", "given"),
    [
        ("♠J852 ♥K742 ♦85 ♣Q93", "8D 5D"),
        ("♠J852 ♥KJ42 ♦A953 ♣4", "4C"),
        ("♠AKQ ♥K742 ♦85 ♣Q973", "AS KS QS"),
    ],
)
def test_a_pass_empties_a_short_suit_unless_top_spades_must_go(hand, given):
    assert set(hl.Cards(given)) <= set(STEADY(P("classic", hand, passing="left")))


def test_so_about_half_of_the_hands_with_a_short_minor_suit_get_a_void():
    views = [view_of(hl.Match.new(seed=seed)) for seed in range(150)]
    short = [(view, [cards for suit in "CD" if 0 < len(cards := view.hand.of_suit(suit)) <= 2]) for view in views]
    voided = [any(set(cards) <= set(STEADY(view)) for cards in suits) for view, suits in short if suits]
    assert 0.4 < sum(voided) / len(voided) < 0.65


def test_a_top_spade_waits_while_the_queen_may_follow():
    assert STEADY(P("partnership", "♠K73 ♥AT75432 ♦Q ♣3", "JS 6S")) == "7S"


def test_the_bonus_card_is_not_led_under_a_higher_one():
    assert STEADY(P("omnibus", "♥Q98 ♦AJ ♣AQJ", gone="QD QS")) != "JD"


def test_a_top_spade_is_shed_while_a_charged_queen_may_not_be_played():
    history = "2C 9C 5C AC 3D 4D AD 5D"
    view = P("turbo", "♠K73 ♥AT75432 ♣3", "JS 6S", history=history, charges=("", "QS", "", ""))
    assert STEADY(view) == "KS"


@each_careful_bot
def test_a_reported_blunder_is_avoided(bot):
    wrong = [
        case for case in REPORTED if bot(hl.loads(case["record"]).view(case["seat"])) not in hl.Cards(case["good"])
    ]
    assert wrong == []


# These kinds have endings that only an exact count gets right.
MISSES_ALLOWED = {"keep_top_spade": 6, "stop_moon": 2}
SURE_KINDS = ["queen_under_king", "duck_under_queen", "dump_queen", "no_dead_lead", "take_jack", "spare_partner"]


@pytest.mark.long
@pytest.mark.parametrize("kind", [*SURE_KINDS, *MISSES_ALLOWED])
def test_so_is_its_kind(kind):
    cases = [(view_of(match), good) for match, good in saved(kind)]
    for name in ("steady", "strong"):
        missed = [view for view, good in cases if hl.bot(name)(view) not in good]
        assert len(missed) <= MISSES_ALLOWED.get(kind, 0), name
        assert all(len(view.hand) <= 4 for view in missed), name


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(3, 16))])
def test_strong_makes_a_legal_move_in_any_game(seed):
    for match in list(random_states(random_rules(random.Random(seed)), seed))[:-1]:
        assert match.act(hl.bot("strong", seed)(view_of(match))) != match


@pytest.mark.slow
def test_strong_beats_steady():
    assert hl.compare("strong", "steady", deals=200, progress=False).interval[0] > 0


def test_steady_needs_no_numpy():
    code = (
        "import sys, hearts_learn as hl; hl.bot('steady')(hl.position('classic', '2D 9D', '5D')); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "hearts_learn.coach.rules_of_thumb.steady" in modules and "numpy" not in modules


@pytest.mark.parametrize("level", BOT_NAMES)
def test_a_level_is_offered_plays_and_is_kept(level):
    table = hl.Table(hl.variant("classic").but(passing="hold"), seed=2, keep="levels")
    assert level in [each["value"] for each in picture(table)["settings"]["levels"]]
    send(table, "level", level=level)
    before = len(table.match.deal.steps)
    move(table)
    deal = table.match.deal
    moves = [(state, step) for state, step in zip(deal.states(), deal.steps, strict=False) if step.seat]
    moves = [(state, step) for state, step in moves if len(state.steps) > before]
    assert moves and all(hl.bot(level)(state.view(step.seat)) == step.action for state, step in moves)
    assert hl.Table(table.match.rules, seed=2, keep="levels").level == level


def cards_in(thing):
    """Every card that can be reached from it, but for the rules' own pack."""
    if isinstance(thing, hl.Card):
        return {thing}
    if isinstance(thing, str | hl.Rules):
        return set()
    parts = [*(thing if isinstance(thing, tuple | list | frozenset) else ()), *getattr(thing, "__dict__", {}).values()]
    return set().union(*map(cards_in, parts))


@pytest.mark.parametrize("rules", ["classic", "kitty", "turbo", "huse", "dummy"])
def test_a_bot_at_the_table_is_shown_none_of_the_players_cards(rules):
    shown = []
    for match in list(random_states(hl.variant(rules), 1))[:-1]:
        if match.deal.to_act != 0:
            choose(lambda view: shown.append(view) or STEADY(view), match)
            view, reached = shown[-1], cards_in(shown[-1])
            assert reached >= set(view.hand)
            assert reached & set(match.deal.hands[0]) <= {*view.passed, *view.charged}
    assert shown


@pytest.mark.parametrize("level", BOT_NAMES)
def test_so_its_choice_is_the_same_whatever_the_player_holds(level):
    match = hl.Match.new(seed=2)
    ours, first, second, third = match.deal.setup.hands
    for hands in [(second, first, ours, third), (third, first, second, ours)]:
        other = replace(match, deals=(type(match.deal).new(replace(match.deal.setup, hands=hands)),))
        assert choose(hl.bot(level), other.act(other.view(0).hand[:3])) == choose(hl.bot(level), match.act(ours[:3]))
