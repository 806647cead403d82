"""`expert` against OpenSpiel's ISMCTS bot, two seats each on duplicate deals without a pass.

python benchmarks/ismcts.py [PAIRS]
"""

import statistics
import sys
import time

import pyspiel

import hearts_learn as hl

SIMULATIONS = 1000
RULES = hl.variant("classic").but(passing="hold", first_trick_points=False, queen_breaks_hearts=True, moon="add")
GAME = pyspiel.load_game("hearts", {"pass_cards": False})
CARDS = [hl.Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]  # by OpenSpiel's action numbers


def dealt(match):
    state = GAME.new_initial_state()
    state.apply_action(state.legal_actions()[0])  # the direction of the pass: none
    for cards in zip(*(match.view(seat).hand for seat in range(4)), strict=True):
        for card in cards:
            state.apply_action(CARDS.index(card))
    return state


def scores(seed, ours, seconds):
    match, expert = hl.Match.new(RULES, seed), hl.bot("expert", seed)
    state = dealt(match)
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    rival = pyspiel.ISMCTSBot(
        seed, pyspiel.RandomRolloutEvaluator(1, seed), 20.0, SIMULATIONS, -1, policy, False, False
    )
    while (seat := match.deal.to_act) is not None:
        start = time.process_time()
        card = expert(match.view(seat)) if seat in ours else CARDS[rival.step(state)]
        seconds[seat in ours].append(time.process_time() - start)
        match = match.act(card)
        state.apply_action(CARDS.index(card))
    return match.deal.scores


def main(pairs):
    margins, seconds = [], {True: [], False: []}
    for seed in range(pairs):
        half = {0, seed % 3 + 1}
        saved = [
            -score if seat in ours else score
            for ours in (half, {0, 1, 2, 3} - half)
            for seat, score in enumerate(scores(seed, ours, seconds))
        ]
        margins.append(sum(saved) / 4)
    error = statistics.stdev(margins) / pairs**0.5
    ours, theirs = (1000 * statistics.fmean(seconds[side]) for side in (True, False))
    print(f"margin {statistics.fmean(margins):+.2f} ± {error:.2f} over {pairs} pairs")
    print(f"{ours:.0f} ms a card to ISMCTS's {theirs:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
