"""Each clause of format 1. The fixtures must load, unedited, in every release."""

import pytest

import hearts_learn as hl
from tests.records.samples import FIXTURES, HANDS, MOON, PASSES, PLAYS, SAVED, TYPED, edited, record


def test_the_typed_fixture():
    match = hl.load(FIXTURES / "typed.toml")
    assert match.rules == hl.variant("omnibus").but(moon="subtract")
    assert match.names == ("Ava", "Ben", "Cy", "Di")
    assert (match.deals[0].scores, match.totals) == ((18, 4, 4, -10), (58, 16, 81, -10))
    assert (match.deal.setup.dealer, str(match.view(0).trick), match.deal.to_act) == (0, "3S 4S", 0)


def test_the_saved_fixture():
    match = hl.load(str(FIXTURES / "saved.toml"))
    assert (match.names, match.seed, match.rules.points["7C"]) == (("Ava", "نیک‌آهنگ", "Cy"), 5, 7)
    assert (match.deals[0].scores, match.totals) == ((23, -22, 18), (33, -2, 48))
    assert (match.deal.phase, match.deal.to_act) == ("pass", 0)


def test_the_moon_fixture():
    match = hl.load(FIXTURES / "moon.toml")
    assert (match.totals, match.winners) == ((80, 100, 86, 96), (0,))


def test_all_but_the_hands_may_be_left_out():
    match = hl.loads(f"[[deal]]\n{HANDS}")
    assert (match.rules, match.names, match.totals) == (hl.Rules(), (), (0, 0, 0, 0))
    assert (match.deal.setup.dealer, match.deal.setup.passing, match.deal.to_act) == (3, "left", 0)


def test_a_record_with_no_deal_is_dealt_from_its_seed():
    assert hl.loads('rules = "turbo"\nseed = 7') == hl.Match.new("turbo", seed=7)
    assert hl.loads('rules = "turbo"') == hl.loads('rules = "turbo"')


def test_the_seed_shuffles_what_is_still_to_come():
    match = hl.loads(record('pass = "hold"', PLAYS, 'moon = "add"', top="seed = 7"))
    from_seed = hl.loads(edited(MOON, "start = [80, 74, 60, 70]", ""))
    assert match.next_deal().deal.hands == from_seed.next_deal().deal.hands
    assert (
        match.next_deal().deal.hands != hl.loads(edited(hl.dumps(match), "seed = 7", "seed = 8")).next_deal().deal.hands
    )


def test_without_a_seed_the_first_hands_give_one():
    assert hl.loads(TYPED) == hl.loads(TYPED)
    # The number is pinned, so that such a record goes on with the same cards in every release.
    assert hl.loads(record()).seed == hl.loads(record(PASSES)).seed == 196944558867115
    assert hl.loads(record()).seed != hl.loads(TYPED).seed


@pytest.mark.parametrize("plays", ['"2C 2D 2H 2S 3C"', '["2C", "2D 2H 2S 3C", ""]', '[["2C", "2D", "2H", "2S"], "3C"]'])
def test_plays_may_be_split_anyhow_and_stop_in_a_trick(plays):
    deal = hl.loads(record('pass = "hold"', f"plays = {plays}")).deal
    assert ([str(trick) for trick in deal.tricks], str(deal.board.trick), deal.to_act) == (["2C 2D 2H 2S"], "3C", 1)


@pytest.mark.parametrize(
    ("lines", "to_act"),
    [
        ('passes = ["?", "?", "?", "?"]', 0),
        ('passes = ["2C 3C 4C", "?", "?", "?"]', 1),
        ('passes = ["2C 3C 4C", " ؟"]', 1),
        ('dealer = 1\npasses = ["?", "?", "2H 3H 4H", "2S 3S 4S"]', 0),
    ],
)
def test_a_question_mark_is_a_seat_that_has_not_decided(lines, to_act):
    deal = hl.loads(record(lines)).deal
    assert (deal.phase, deal.to_act) == ("pass", to_act)


def test_bids_and_charges_may_be_undecided_too():
    before_the_play = SAVED.partition("plays =")[0]
    deal = hl.loads(edited(before_the_play, '"AH", ""]', '"?", "?"]')).deal
    assert (deal.phase, deal.to_act, deal.board.charged) == ("charge", 1, ("JD",))
    deal = hl.loads(edited(SAVED.partition("charges =")[0], "[1, 0, 4]", '[1, 0, "?"]')).deal
    assert (deal.phase, deal.to_act) == ("bid", 2)


def test_passes_are_in_the_order_of_their_destinations():
    deal = hl.loads(record(edited(PASSES, "2C 3C 4C", "4C 2C 3C"), options='passing = "scatter"')).deal
    assert [str(cards.of_suit("C")) for cards in deal.received] == ["", "4C", "2C", "3C"]


def test_an_empty_pass_declines():
    deal = hl.loads(record(edited(PASSES, "2D 3D 4D", ""), options="pass_optional = true")).deal
    assert str(deal.received[2]) == "2C 3C 4C"


def test_plays_without_charges_mean_no_charge():
    assert hl.loads(record('pass = "hold"', top='rules = "turbo"')).deal.phase == "charge"
    deal = hl.loads(record('pass = "hold"', 'plays = "2C"', top='rules = "turbo"')).deal
    assert (deal.phase, deal.board.charges) == ("play", ((), (), (), ()))


@pytest.mark.parametrize(
    ("cycle", "typed", "following"),
    [
        ("left right across hold", "hold", ["left", "right"]),
        ("left hold right hold across", "hold", ["right", "hold"]),
        ("left right across", "hold", ["right", "across"]),
    ],
)
def test_hold_is_always_accepted_and_moves_the_cycle(cycle, typed, following):
    text = record(f'pass = "{typed}"', PLAYS, options=f'passing = "{cycle}"\nmoon = "none"')
    match = hl.loads(text)
    setup = match.next_deal().deal.setup
    assert [setup.passing, match.rules.cycle[setup.cycle_place + 1]] == following
    assert hl.loads(hl.dumps(match.next_deal())) == match.next_deal()


@pytest.mark.parametrize(("typed", "place"), [("left", 4), ("Right 2", 3), ("hold", 1), ("across", 5)])
def test_a_typed_pass_moves_the_cycle_to_its_next_turn(typed, place):
    options = 'passing = "left hold right right2 left across"\nmoon = "none"'
    text = record('pass = "hold"', PLAYS, "[[deal]]", HANDS, f'pass = "{typed}"', options=options)
    assert hl.loads(text).deal.setup.cycle_place == place


def test_the_deal_moves_on_from_a_typed_dealer():
    match = hl.loads(record("dealer = 1", 'pass = "hold"', PLAYS, "[[deal]]", HANDS, options='moon = "none"'))
    assert [deal.setup.dealer for deal in match.deals] == [1, 2]


def test_the_kitty_is_the_cards_that_no_one_holds():
    assert hl.loads(edited(SAVED, 'kitty = "JC KC 2H QS"', "")) == hl.loads(SAVED)


def test_received_overrules_the_seed():
    received = 'received = ["2S 3S 4S", "2C 3C 4C", "2D 3H 4H", "2H 3D 4D"]'
    match = hl.loads(record(PASSES, received, 'plays = "2C"', options='passing = "mix"'))
    assert [str(cards) for cards in match.deal.received] == ["2S 3S 4S", "2C 3C 4C", "2D 3H 4H", "3D 4D 2H"]
    assert list(match.states())[-2].act("2C") == match == hl.loads(hl.dumps(match))


def test_going_back_before_a_typed_mix_and_passing_other_cards_loses_none():
    received = 'received = ["2S 3S 4S", "2C 3C 4C", "2D 3D 4D", "2H 3H 4H"]'
    match = list(hl.loads(record(PASSES, received, options='passing = "mix"')).states())[-2].act("QS KS AS")
    assert hl.Cards([card for hand in match.deal.hands for card in hand]).sorted() == match.rules.pack
    assert hl.loads(hl.dumps(match)) == match


def test_a_record_may_stop_before_the_exchange_or_the_shooters_choice():
    first_trick = SAVED.partition('  "QS 5S')[0] + "]\n"
    assert hl.loads(first_trick).deal.phase == "discard"
    assert hl.loads(first_trick + 'discards = "TD 7H 9S AS"').deal.phase == "play"
    assert hl.loads(edited(MOON, 'moon = "add"', "")).deal.phase == "moon"
