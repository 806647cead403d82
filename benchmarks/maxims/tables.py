"""Each function gives a table's heading, and then its rows."""

from statistics import fmean

import numpy as np

from benchmarks.maxims.coached_passes import coached_passes
from benchmarks.maxims.moons import moons
from benchmarks.maxims.of_passing import BOOKS, QUESTIONS
from benchmarks.maxims.of_play import MAXIMS
from benchmarks.maxims.positions import graded
from benchmarks.maxims.twins import WAYS, deals_with, gap, pass_from, played
from hearts_learn.coach.playout.masks import lowest

POSITIONS, HANDS, TWINS, DEALS = 200, 900, 10_000, 30_000  # the last two for each direction of passing


def signed(number):
    return f"{round(number, 1) + 0:+.1f}".replace("-", "−")


def together(cards):
    return np.bitwise_or.reduce(cards)


def sending_saves(question):
    """For each direction."""
    hands = deals_with(question, TWINS, np.random.default_rng(0))
    hand, cards = hands[0, 0], question(hands[0, 0])
    for way in WAYS:
        kept, sent = pass_from(hand, way, keep=lowest(cards)), pass_from(hand, way, send=cards)
        yield gap([played(hands, way, kept)], [played(hands, way, sent)])[0]


def passing(folder):
    yield "cards", "the coach passes them", *WAYS
    hands, passes = coached_passes(HANDS, folder)
    for name, question in QUESTIONS.items():
        cards = question(hands)
        sent = f"{np.count_nonzero(cards * (passes & cards == cards))} of {np.count_nonzero(cards)}"
        yield name, sent, *map(signed, sending_saves(question))


def play(folder):
    yield "lesson", "maxim", "positions", "sound", "saves"
    for maxim in MAXIMS:
        found = list(graded(maxim, POSITIONS, folder))
        cases = {f"… {name}": [each for each in found if fits(each[0])] for name, fits in maxim.cases.items()}
        for name, some in {maxim.name: found, **cases}.items():
            _, saved, is_sound = zip(*some, strict=True)
            yield maxim.lesson, name, len(some), f"{fmean(is_sound):.0%}", signed(fmean(saved))


def shooting(folder):
    yield "after the pass", "hands", "shoot"
    for name, shot in moons(DEALS).items():
        yield name, f"{len(shot):,}", f"{shot.mean():.0%}"


def by_the_book(rule, is_careless):
    """The outcomes of obeying it and of breaking it, on the hands where the networks break it."""
    obeyed, broken = [], []
    for way in WAYS:

        def is_broken(hand, way=way):
            return (hand & rule.about != 0) & rule.is_broken_by(together(pass_from(hand, way)))

        hands = deals_with(is_broken, TWINS, np.random.default_rng(0))
        obeyed.append(played(hands, way, pass_from(hands[0, 0], way, rule.send, rule.keep), is_careless))
        broken.append(played(hands, way, pass_from(hands[0, 0], way), is_careless))
    return obeyed, broken


def books(folder):
    yield "rule", "the coach breaks it", "breaking saves", "against careless players", "the receiver shoots"
    hands, passes = coached_passes(HANDS, folder)
    for name, rule in BOOKS.items():
        breaks = rule.is_broken_by(passes[hands & rule.about != 0])
        strong, careless = by_the_book(rule, False), by_the_book(rule, True)
        shots = [f"{fmean(each.receiver_shoots.mean() for each in outcomes):.1%}" for outcomes in strong]
        saved = [signed(gap(*outcomes)[0]) for outcomes in (strong, careless)]
        yield name, f"{breaks.sum()} of {len(breaks)}", *saved, " → ".join(shots)


TABLES = {"passing": passing, "play": play, "moons": shooting, "books": books}
