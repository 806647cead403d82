"""What is kept of a review, and how it adds up."""

import json
from types import SimpleNamespace

import pytest

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.coach.reviews import DealReview
from hearts_learn.practice.costs import words
from hearts_learn.practice.costs.deals import deal_id, ids_in, note_deal
from hearts_learn.practice.costs.findings import KINDS, Findings, Slip, findings_of, read_findings
from hearts_learn.practice.costs.totals import ENOUGH_DEALS, RECENT_DEALS, Idea, costs_of
from hearts_learn.store import PastMatch, ReviewedDeal, this_learner
from hearts_learn.store.rows import LONGEST_FINDINGS
from hearts_learn.text import LANGUAGES
from tests.rules.strategies import random_match
from tests.screens.finished import finished
from tests.store.test_store import GOOD

# Each seat holds one suit, so whoever has the clubs wins every trick.
SUITS = ["♣AKQJT98765432", "♦AKQJT98765432", "♥AKQJT98765432", "♠AKQJT98765432"]


def found(*slips, small=0.0, **events):
    """Each slip is a kind, a concept and a loss."""
    losses = [sum(loss for each, _, loss in slips if each == kind) + small * (kind == "follow") for kind in KINDS]
    flags = dict.fromkeys(Findings._fields[2:], False) | events
    return Findings(tuple(losses), tuple(Slip(at, *slip) for at, slip in enumerate(slips)), **flags)


def rows_of(findings):
    return [
        ReviewedDeal(f"d{at}", 1e9 + 40_000 * at, f"h{at}", 1, 1, each.as_text()) for at, each in enumerate(findings)
    ]


def moon(rules="classic"):
    match = hl.loads(f'rules = "{rules}"\n[[deal]]\npass = "hold"\nhands = {json.dumps(SUITS)}')
    while match.deal.phase != "over":
        match = match.act(match.deal.legal[0] if match.deal.phase == "play" else "add")
    return match.deal


def events_in(deal, seat, *decisions):
    findings = findings_of(DealReview(1, decisions, 0, None, None, deal, decisions), seat)
    return {name for name, value in findings._asdict().items() if value is True}


def slip(chance, best, chosen, is_sound=False):
    """A decision at which the coach's choice and the player's had these chances of a moon."""

    def option(value):
        evidence = SimpleNamespace(**{"shoots": 0, "other_shoots": 0, chance: value})
        return SimpleNamespace(evidence=evidence, is_sound=is_sound)

    advice, view = SimpleNamespace(groups=[option(best)]), SimpleNamespace(phase="pass")
    return SimpleNamespace(advice=advice, option=option(chosen), view=view, loss=5, concept="judge_a_moon")


@pytest.mark.parametrize("rules", ["classic", "partnership", "partnership-individual"])
def test_a_moon_is_made_by_a_side_and_its_queen_is_no_queen_taken(rules):
    partner = "suffered_moon" if rules == "classic" else "made_moon"
    expected = [{"made_moon"}, {"suffered_moon"}, {partner}, {"suffered_moon"}]
    assert [events_in(moon(rules), seat) for seat in range(4)] == expected


def test_the_queen_is_taken_by_whoever_won_her_trick():
    deal = finished().deal
    (taker,) = (trick.winner for trick in deal.tricks if "QS" in trick)
    assert [events_in(deal, seat) for seat in range(4)] == [
        {"took_queen"} if seat == taker else set() for seat in range(4)
    ]


def test_a_moon_is_missed_or_allowed_only_by_a_slip_that_mattered():
    shot, plain = moon(), finished().deal
    for best, chosen, is_missed in [(0.5, 0.25, True), (0.49, 0, False), (0.9, 0.5, False)]:
        assert ("missed_moon" in events_in(plain, 0, slip("shoots", best, chosen))) == is_missed
    assert events_in(shot, 0, slip("shoots", 1, 0.1)) == {"made_moon"}
    for decision, is_allowed in [((0.1, 0.35), True), ((0.7, 0.8), False), ((0.1, 0.35, True), False)]:
        assert ("allowed_moon" in events_in(shot, 1, slip("other_shoots", *decision))) == is_allowed
    assert "allowed_moon" not in events_in(plain, 0, slip("other_shoots", 0, 0.9))


def test_the_longest_findings_fit_the_store():
    decision = slip("shoots", 0, 0)
    decision.loss, decision.concept = 1234.5678, max(CONCEPTS, key=len)
    text = findings_of(DealReview(1, (decision,) * 200, 0, None, None, moon(), ()), 0).as_text()
    assert len(text.replace('"pass"', '"discard"')) <= LONGEST_FINDINGS and read_findings(text).as_text() == text


@pytest.mark.parametrize(
    "change", [{"losses": [1]}, {"losses": [float("nan")] * 5}, {"slips": [[0, "lead"]]}, {"made_moon": 1}]
)
def test_findings_that_are_none_are_passed_over(change):
    good = rows_of([found(small=1)] * 3)
    bad = [good[0]._replace(findings=json.dumps(found()._asdict() | change)), good[1]._replace(findings="[" * 2000)]
    assert [each.id for each in costs_of([*bad, good[2]]).deals] == ["d2"]


def test_habits_are_the_costliest_slips_that_recur_and_need_enough_deals():
    deals = [
        found(("lead", "dead_suit", 50), ("lead", "dead_suit", 50), ("lead", "dead_suit", 50)),
        *[found(("lead", "keep_an_exit", 4), ("follow", "keep_an_exit", 2), ("lead", "figures", 9))] * 3,
        *[found(("pass", "make_a_void", 2), ("follow", "duck_high", 1), ("lead", "lead_low", 0.5))] * 4,
        *[found(small=0.5, took_queen=True)] * (ENOUGH_DEALS - 8),
    ]
    costs, fewer = costs_of(rows_of(deals)), costs_of(rows_of(deals[:-1]))
    assert [idea.concept for idea in costs.habits] == ["keep_an_exit", "make_a_void", "duck_high"]
    assert str(words.evidence(costs.habits[0], costs)).endswith(
        "0.9 points a deal, mostly when you lead: 6 slips in 3 of 20 deals."
    )
    assert costs.by_kind == pytest.approx({"pass": 0.4, "lead": 9.55, "follow": 0.8, "discard": 0, "other": 0})
    assert costs.unnamed_loss == pytest.approx((27 + 6) / 20) and costs.events == {"took_queen": 12}
    assert words.about_habits(costs) is None and not fewer.habits and "review 1 more" in str(words.about_habits(fewer))
    assert str(words.about_habits(costs_of(rows_of([found()] * ENOUGH_DEALS)))).startswith("No slip keeps")


def test_an_old_habit_drops_out():
    costs = costs_of(rows_of([found(("lead", "dead_suit", 9))] * 30 + [found(small=1)] * RECENT_DEALS))
    assert (len(costs.deals), costs.ideas, costs.loss) == (130, [], 1) and "last 100" in str(words.summary(costs)[0])


@pytest.mark.parametrize(("later", "way"), [((0, 6), "better"), ((0, 14), "unclear"), ((10, 20), "worse")])
def test_a_change_is_claimed_only_beyond_the_noise(later, way):
    deals = [found(small=loss) for loss in (2, 14) * 10 + later * 10]
    assert costs_of(rows_of(deals)).trend == (way, 20, 8, sum(later) / 2)
    assert costs_of(rows_of(deals[1:])).trend is None


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_concept_has_a_habit_of_its_own(lang):
    assert len({words.habit_name(Idea(name, 1, ())).say(lang) for name in CONCEPTS}) == len(CONCEPTS)


def ids_of(match):
    return tuple(deal_id(deal.view(0)) for deal in match.deals)


def test_a_released_match_names_its_deals_without_being_replayed():
    past = PastMatch(**GOOD["matches"][0])
    assert ids_in(past) == ids_of(hl.loads(past.record))


@pytest.mark.parametrize("name", hl.VARIANTS)
def test_a_deal_apart_from_its_match_is_the_same_deal(name):
    match = random_match(hl.variant(name).but(max_deals=3, target=10_000), seed=2, deals=2)
    note_deal(this_learner(), match, 1, is_whole=True)
    (past,) = this_learner().deals()
    alone = hl.loads(past.deal)
    assert (past.number, past.score, past.id) == (2, match.deal.scores[1], ids_of(match)[1]) and ids_of(alone) == (
        past.id,
    )
    assert alone.deal.steps == match.deal.steps and alone.totals == match.totals and alone.deal.board.deals_left == 1
    assert ids_in(PastMatch("m", 1, hl.dumps(match), 0, name, 0, 1)) == ids_of(match)
