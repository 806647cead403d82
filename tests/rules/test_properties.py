"""What holds for any playable options. tests/records/test_round_trip.py does the same for records."""

import pickle
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

import hearts_learn as hl
from hearts_learn.rules import Deal
from hearts_learn.rules.legality import RESTRICTIONS
from tests.rules.strategies import playable_rules, random_match, random_states, seeds


def every_card(deal):
    """Wherever it lies."""
    board = deal.board
    being_passed = [] if deal.received else [cards for cards in deal.passes if cards]
    is_cleared = not board.rounds_left and board.last_taker is not None
    on_the_table = [board.trick, () if is_cleared else board.trick.carried]
    untaken = deal.kitty if board.kitty_taker is None else ()
    return hl.Cards([*deal.hands, *being_passed, *on_the_table, *deal.piles, untaken]).sorted()


@settings(max_examples=100)
@given(playable_rules(), seeds())
def test_no_card_is_lost_or_doubled_there_is_always_an_action_and_the_deal_ends(rules, seed):
    plays = rules.cards_each * rules.holders
    most_steps = plays + 3 * rules.players + 3
    for match in random_states(rules, seed, deals=2):
        deal = match.deal
        assert every_card(deal) == rules.pack
        assert len(deal.steps) <= most_steps
        assert deal.to_act in ([None] if deal.phase == "over" else range(rules.players))
        assert bool(deal.legal) == (deal.phase == "play")
    assert (deal.phase, sum(map(len, deal.tricks)), any(deal.hands)) == ("over", plays, False)


@settings(max_examples=40)
@given(playable_rules(), seeds())
def test_legal_why_not_and_act_agree(rules, seed):
    playing = [match for match in random_states(rules, seed) if match.deal.phase == "play"]
    for match in playing[:6] + playing[6::7]:
        view = match.view(match.deal.to_act)
        assert view.legal == view.legal.unique() == match.deal.legal
        for card in view.cards_to_choose_from:
            refusal = view.why_not(card)
            if card in view.legal:
                assert (refusal, card in match.act(card).deal.board.played) == (None, True)
                continue
            with pytest.raises(hl.IllegalAction) as caught:
                match.act(card)
            assert (caught.value.rule, caught.value.message) == (refusal.rule, refusal.message)
            assert refusal.rule in RESTRICTIONS


@settings(max_examples=100)
@given(playable_rules(), seeds())
def test_the_ledger_adds_up_and_the_score_sheet_agrees(rules, seed):
    totals = [0] * rules.players
    for number, deal in enumerate(random_match(rules, seed, deals=2).deals, 1):
        scores, board = deal.scores, deal.board
        assert [sum(line.points for line in lines) for lines in scores.ledger] == list(scores)
        changes = [change.points if change else 0 for change in scores.adjustments]
        before, totals = totals, [sum(parts) for parts in zip(totals, scores, changes, strict=True)]
        assert list(scores.totals) == totals
        if board.last_taker is not None:
            sun = bool(scores.shooters) and {trick.taker for trick in deal.tricks} <= {None, *scores.shooters}
            told = {"charges": board.charged, "moon": deal.moon, "sun": sun, "bids": board.bids, "totals": before}
            told["no_tricks"] = [seat for seat in range(rules.players) if not deal.piles[seat]]
            sheet = hl.score(rules, deal.piles[: rules.players + (rules.dummy == "auction")], deal=number, **told)
            assert (sheet, sheet.ledger, sheet.winners) == (scores, scores.ledger, scores.winners)


def with_swapped(deal, one, other):
    """The deal had two cards been dealt the other way round, or None if its steps could not then have been taken."""

    def swap(cards):
        return hl.Cards([{one: other, other: one}.get(card, card) for card in cards])

    setup, mixed = deal.setup, deal.board.is_mix and deal.received
    hands, drawn = tuple(swap(hand).sorted() for hand in setup.hands), tuple(map(swap, mixed or ()))
    twin = Deal.new(replace(setup, hands=hands, kitty=swap(setup.kitty).sorted(), drawn=drawn))
    try:
        for step in deal.steps:
            twin = twin.act(swap(step.action) if step.phase in ("pass", "discard") else step.action)
    except hl.IllegalAction:
        return None
    # The cards as dealt decide the first leader, and everyone sees who that is.
    return twin if (twin.to_act, twin.board.leader) == (deal.to_act, deal.board.leader) else None


def seen_by(deal, seat):
    """Worked out from the rule book and not from the view, which is what is being tested."""
    rules, board = deal.rules, deal.board
    seen = [board.played, board.charged]
    if deal.phase != "call":
        seen += [deal.setup.hands[seat], deal.hands[seat], deal.received[seat] if deal.received else ()]
    if deal.phase not in ("call", "pass", "bid"):
        seen += deal.hands[rules.players :]
    if board.kitty_taker == seat or (board.kitty_taker == rules.players and rules.kitty_exchange):
        seen += [deal.kitty, deal.discards]
    return hl.Cards(seen)


@settings(max_examples=60)
@given(playable_rules(), seeds())
def test_a_view_is_the_same_when_unseen_cards_are_swapped(rules, seed):
    rng, by_phase, swaps = random.Random(seed), {}, 0
    for match in random_states(rules, seed):
        if match.deal.board.rounds_left:
            by_phase.setdefault(match.deal.phase, []).append(match.deal)
    for deal in [deal for deals in by_phase.values() for deal in (deals[0], *rng.choices(deals, k=3))]:
        seat = rng.randrange(rules.players)
        unseen = sorted(set(rules.pack) - set(seen_by(deal, seat)))
        for _ in range(20 if len(unseen) > 1 else 0):
            twin = with_swapped(deal, *rng.sample(unseen, 2))
            if twin and twin != deal:
                assert twin.view(seat) == deal.view(seat)
                swaps += 1
                break
    assert swaps or rules.holders == 2 or rules.cards_each < 3


def test_a_view_carries_no_seed_deal_or_other_hand():
    carried = pickle.dumps(hl.Match.new("classic", seed=987654321).view(0))
    assert not any(name in carried for name in (b"987654321", b"Setup", b"Deal", b"Match"))
