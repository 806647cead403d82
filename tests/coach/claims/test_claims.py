"""Every sentence of the coach's is a claim about the position, and none may be false."""

import pytest

import hearts_learn as hl
from hearts_learn.text import Message, has_message, message_ids
from tests.coach.claims.case import Case
from tests.coach.claims.checking import CHECKS, false_in, faults_in
from tests.coach.claims.decisions import case_of, cases_of
from tests.coach.claims.rare import RARE_POSITIONS
from tests.coach.claims.sentences import AREAS, source_of

QUICK, BATCHES, BATCH = 3, 5, 40  # in deals


def check_deals(numbers):
    """How many decisions they had."""
    faults, count = [], 0
    for number in numbers:
        for case in cases_of(number):
            count += 1
            where = f"deal {number}, {case.rules!r}, {case.view!r}"
            faults += [f"{fault.what}\n  {fault.sentence}\n  {where}" for fault in faults_in(case, set())]
    assert not faults, "\n".join(faults)
    return count


def test_every_message_has_a_check_and_every_check_a_message():
    messages = {message_id for area in AREAS for message_id in message_ids(area)}
    assert messages == {message_id for message_id in CHECKS if message_id.startswith(AREAS)}


def test_every_claim_for_a_card_has_its_sentence_against_another():
    """But for those that no other choice can be said to miss."""
    said = {message_id for message_id in message_ids("reason") if "{ $do }" in source_of(message_id)}
    alone = {"no-points-left", "takes-the-rest", "any-order", "throw-safe-hand"}
    alone |= {"duck-either", "over-either", "duck-no-hurry", "high-harmless", "lead-may-lose"}
    alone |= {"throw-from-long", "dummy-leave-cover", "over-middle", "stop-spare", "lead-over-own"}
    alone |= {"last-points", "over-lower", "win-either", "throw-never-again", "dummy-any"}
    assert {each for each in said if not has_message(f"{each}-worse")} == {f"reason-{key}" for key in alone}


@pytest.mark.parametrize("number", range(QUICK))
def test_nothing_false_is_said_in_a_deal(number):
    assert check_deals([number])


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_nothing_false_is_said_in_thousands_of_decisions(batch):
    assert check_deals(range(QUICK + batch * BATCH, QUICK + (batch + 1) * BATCH)) >= 3000 / BATCHES


@pytest.mark.slow
@pytest.mark.parametrize("view", RARE_POSITIONS, ids=repr)
def test_nothing_false_is_said_where_random_deals_seldom_go(view):
    assert not [*faults_in(case_of(view), set())]


@pytest.mark.parametrize(
    ("rules", "trick", "is_sure"),
    [
        ("classic", "KS 5S", True),
        (hl.Rules(packs=2), "KS 5S", False),  # the other king may cancel this one
        ("booster-nines", "KS 9S", False),  # the ace has to follow the queen
    ],
)
def test_a_sure_claim_passes_only_where_the_rules_make_it_sure(rules, trick, is_sure):
    advice = hl.advise(hl.position(rules, "AS QS 4H 9D", trick=trick), effort=0.05)
    case = Case(advice)
    claim = Message("reason-dump-under-worse", good=hl.Card("QS"), bad=hl.Card("AS"), winning=hl.Card("KS"))
    assert (not [*false_in(claim, case, set())]) == is_sure
