"""Whatever a program passes to a public function, it gets a result or a HeartsError that can be read."""

import inspect
import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import hearts_learn as hl
from tests.rules.strategies import random_states

ODD = [
    *(None, True, -1, 3, 10**5000, 1.5, float("nan"), float("inf"), 1j, Decimal("NaN"), Fraction(1, 2), ...),
    *("", "?", "QS", "\0", "\ud800", b"QS", bytearray(b"QS"), object(), range(4), range(10**20)),
    *([], [None], [None] * 4, [[None]] * 4, [3] * 4, [{}] * 4, [[["QS"]]], {}, {None: None}, {"QS": None}, {3: 3}, {3}),
    *(np.array(3), np.array("QS"), np.array([]), np.array([1, 2, 3, 4]), np.zeros((4, 2)), np.array(["QS", "KS"])),
    *(np.int64(1), np.True_, np.float32("nan"), [np.array(3)] * 3, [np.array(3)] * 4, [np.zeros(2)] * 4),
]
HAND = "♣2345 ♦234 ♥234 ♠23Q"
LAST = hl.position("classic", "2D 3D", "4D")
IN_PHASE = {
    match.deal.phase: match
    for rules in (hl.variant("dummy").but(passing="call", charging="any", hand_size=4, kitty_exchange=True),)
    for match in random_states(rules, 1)
}
MATCH = IN_PHASE["over"]


def calls():
    """Each public function, with arguments that it accepts."""
    cards = hl.Cards(HAND)
    yield from (
        (function, {}) for function in (hl.Card, hl.Cards, hl.variant, hl.language, hl.load, hl.loads, hl.dumps)
    )
    yield from ((getattr(cards, name), {}) for name in ("of_suit", "without", "count", "__contains__", "__add__"))
    yield from ((function, {}) for function in (hl.Card("QS").__lt__, hl.Rules, hl.Rules().describe, hl.Match.new))
    yield from ((match.act, {}) for match in IN_PHASE.values())
    yield from ((function, {}) for function in (MATCH.view, LAST.why_not, hl.knowledge, hl.knowledge(LAST).chances))
    for rules in ("classic", "turbo", "dummy"):
        yield hl.position, {"rules": rules, "hand": "2D QS"}
        yield hl.score, {"rules": rules, "taken": ["QS", "rest", "", ""]}
    yield hl.position, {"rules": "dirty-nasty", "hand": HAND}
    yield hl.bot, {"name": "steady"}
    yield hl.bot("steady"), {}
    yield hl.advise, {"view": LAST, "effort": 0.01}
    advice = hl.advise(LAST, effort=0.01)
    yield from ((function, {}) for function in (advice.option, advice.grade, advice.why_worse))
    yield hl.review, {"match": hl.Match.new("classic", 1), "effort": 0.01}
    yield hl.compare, {"bot": "random", "other": "random", "rules": hl.Rules(hand_size=1, passing="hold"), "deals": 2}


def name_of(function):
    return getattr(function, "__qualname__", type(function).__name__)


def faults_of(function, usual, names=()):
    """Whatever else is raised when one argument, of those named or else of all, takes an odd value."""
    kinds = {name: parameter.kind for name, parameter in inspect.signature(function).parameters.items()}
    faults = {}
    for name, value in itertools.product(names or kinds, ODD):
        try:
            is_positional = kinds.get(name) is inspect.Parameter.POSITIONAL_ONLY
            function(value) if is_positional else function(**usual | {name: value})
        except hl.HeartsError as error:
            assert error.say("en").encode() and error.say("fa").encode()
        except Exception as error:
            faults[name, repr(error)[:90]] = type(value)
    return faults


@pytest.mark.parametrize(("function", "usual"), list(calls()), ids=lambda each: name_of(each) * callable(each))
def test_each_argument_with_each_odd_value(function, usual, monkeypatch):
    monkeypatch.setattr("joblib.cpu_count", lambda: 1)
    faults = faults_of(function, usual)
    assert not faults, faults
