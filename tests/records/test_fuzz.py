"""Whatever a file holds, the reader gives a match or a RecordError that can be read in both languages."""

import copy
import datetime
import functools
import random
import tomllib

import pytest
import tomli_w

import hearts_learn as hl
from hearts_learn.records.keys import KEYS
from tests.records.samples import FIXTURES, MOON, SAVED, TYPED, refusal

SAMPLES = [TYPED, SAVED, MOON]
PIECES = [*"\"'[]{}=,.#\\\n\r\t\0 ?-_0“♠۷²\u200f\ud800", '"""', "'''", "[[deal]]", "QS", "1e999", "0x", "\\u0000"]
VALUES = [
    *("", "?", "QS", "hold", "mix", "add", "none", "♠", "{ $x }", 0, -1, 3, 10**50, 1.5, float("nan"), True, False),
    *([], [[]], [[["QS"]]], ["?"], [{}] * 4, [1, 2, 3], [""] * 3, [""] * 4, [True] * 4, {}, {"QS": "x"}, {"": 1}),
    *(datetime.date(2020, 1, 1), datetime.time(1, 2)),
]


reloaded = functools.cache(hl.loads)  # most damage that is forgiven leaves the same match


def is_read(text):
    try:
        match = hl.loads(text)
    except hl.RecordError as error:
        assert 0 < len(error.say("en")) < 1000
        assert error.say("fa")
        return False
    assert reloaded(hl.dumps(match)) == match
    return True


def test_damaged_text():
    rng, outcomes = random.Random(1), set()
    for _ in range(1200):
        text = rng.choice(SAMPLES)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(["", *PIECES]) + text[at + rng.choice([0, 0, 1, 3, 40, 9999]) :]
        outcomes.add(is_read(text))
    assert outcomes == {True, False}


@pytest.mark.parametrize("part", ["top", "deal", "options"])
def test_every_key_with_every_kind_of_value(part):
    document = tomllib.loads(SAVED)
    del document["deal"][1]
    if part == "options":  # an option is read before any card is played, and the plays are most of the time
        document["deal"][0] = {
            key: document["deal"][0][key] for key in ("hands", "dummy") if key in document["deal"][0]
        }
    for key in KEYS[part]:
        outcomes = set()
        for value in VALUES:
            changed = copy.deepcopy(document)
            {"top": changed, "options": changed["options"], "deal": changed["deal"][0]}[part][key] = value
            outcomes.add(is_read(tomli_w.dumps(changed)))
        assert False in outcomes


@pytest.mark.slow
@pytest.mark.parametrize("part", ["top", "deal", "branch", "earlier"])
def test_every_key_of_a_study_with_every_kind_of_value(part):
    for key in KEYS[part]:
        outcomes = set()
        for value in VALUES:
            changed = tomllib.loads((FIXTURES / "one-seat.toml").read_text(encoding="utf-8"))
            deal = changed["deal"][0]
            table = deal.setdefault("earlier", {}) if part == "earlier" else deal["branch"][0]
            {"top": changed, "deal": deal}.get(part, table)[key] = value
            outcomes.add(is_read(tomli_w.dumps(changed)))
        assert False in outcomes


@pytest.mark.slow
def test_every_key_beside_only_the_plays_with_every_kind_of_value():
    text, outcomes = (FIXTURES / "plays-only.toml").read_text(encoding="utf-8"), set()
    for top in ({}, {"seat": 1}):
        for key in KEYS["deal"]:
            for value in VALUES:
                outcomes.add(is_read(tomli_w.dumps(top | {"deal": [tomllib.loads(text)["deal"][0] | {key: value}]})))
    assert outcomes == {True, False}


def test_damaged_bytes():
    rng, outcomes = random.Random(2), set()
    for _ in range(300):
        data = rng.choice(SAMPLES).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]))
        at = rng.choice([0, rng.randrange(len(data))])
        outcomes.add(is_read(data[:at] + rng.randbytes(rng.randint(0, 4)) + data[at + rng.choice([0, 1, 9999]) :]))
    assert outcomes == {True, False}


BIG = 100_000
EXTREMES = {
    "nested lists": "names = " + "[" * BIG,
    "nested tables": "options = " + "{a=" * BIG,
    "a dotted key": "a" + ".a" * BIG + " = 1",
    "a dotted heading": "[" + '"a".' * BIG + "a]",
    "a long number": "seed = " + "9" * BIG,
    "a long hexadecimal number": "format = 0x" + "f" * BIG,
    "such a number in a list": "start = [0x" + "f" * BIG + "]",
    "such a number as an option": "options.target = 0x" + "f" * BIG,
    "open strings": 'a = """' + '\\"""' * BIG + "\\",
    "spaces": " " * BIG + "x",
    "words": "a " * BIG,
    "a long key": "a" * BIG + " = 1",
    "a huge hand": f'[[deal]]\nhands = ["{"2C " * BIG}", "", "", ""]',
    "endless plays": MOON.replace('"AC AD AH AS"', f'"{"2C " * BIG}"'),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_extremes_get_a_short_refusal(name):
    assert len(refusal(EXTREMES[name])) < 400
