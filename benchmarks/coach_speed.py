"""The coach's time and memory, and its playouts beside OpenSpiel's: python benchmarks/coach_speed.py"""

import random
import statistics
import subprocess
import sys
import time

import numpy as np
import pyspiel
from threadpoolctl import threadpool_limits

import hearts_learn as hl
from hearts_learn.coach.playout.dealing import at_first_lead, shuffled_deals
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import lowest, place_of
from hearts_learn.coach.playout.policy import policy_for

ROUNDS = 7
MEMORY = """
import psutil, hearts_learn as hl
match = hl.Match.new(seed=1)
before = psutil.Process().memory_info().rss
while (seat := match.deal.to_act) is not None:
    advice = hl.advise(match.view(seat))
    advice.reasons
    match = match.act(advice.best)
print(int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024 - before)
"""


def dealt(size=8000):
    game = game_of(hl.variant("classic"))
    return at_first_lead(game, *shuffled_deals(game, size, np.random.default_rng()), dealer=3)


def by_the_networks():
    policy_for((deals := dealt()).game).finish(deals)
    return len(deals)


def by_the_lowest_card():
    deals = dealt()
    while deals.rounds_left:
        deals.play(place_of(lowest(deals.legal())).astype(np.intp))
    return len(deals)


def openspiel_deals(size=600):
    game = pyspiel.load_game("hearts", {"pass_cards": False})
    for _ in range(size):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
    return size


def per_second(play):
    start = time.process_time()
    return play() / (time.process_time() - start)


def seconds_by_phase(rules, deals):
    """For every decision of `steady`'s deals, forced cards too, as a bot meets them."""
    expert, steady, seconds = hl.bot("expert"), hl.bot("steady"), {}
    for seed in range(deals):
        match = hl.Match.new(rules, seed)
        while (seat := match.deal.to_act) is not None:
            view, start = match.view(seat), time.process_time()
            expert(view)
            seconds.setdefault(view.phase, []).append(time.process_time() - start)
            match = match.act(steady(view))
    return {phase: statistics.fmean(each) for phase, each in seconds.items()}


def main():
    ways = (openspiel_deals, by_the_networks, by_the_lowest_card)
    theirs, ours, bare = map(max, zip(*([per_second(way) for way in ways] for _ in range(ROUNDS)), strict=True))
    print(f"Deals dealt and played out in a second by OpenSpiel, at random: {theirs:,.0f}")
    print(
        f"By the networks: {ours:,.0f} ({ours / theirs:.1f}×). By the lowest card: {bare:,.0f} ({bare / theirs:.1f}×)"
    )
    added = int(subprocess.check_output([sys.executable, "-c", MEMORY]))
    print(f"Peak memory added by a deal of hints, NumPy's own included: {added / 1e6:.0f} MB")
    classic = seconds_by_phase("classic", 8)
    card = classic["play"]
    print(f"Classic: a card {1000 * card:.0f} ms; a pass {classic['pass'] / card:.1f} cards' time")
    for name in list(hl.VARIANTS)[1:]:
        times = seconds_by_phase(name, 1)
        print(f"{name:24}", ", ".join(f"{phase} {each / card:.1f}×" for phase, each in times.items()), flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
