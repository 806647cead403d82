"""Fixed answers: what a learner could give every time, without thinking about the cards."""

from collections import Counter

import hearts_learn as hl
from hearts_learn.rules.decisions import allowed_bids

MOST_SHARE = 0.6


def best_guess(wins):
    """The fixed answer that does best over these puzzles' `guesses_that_win`, and the share that it wins."""
    total = Counter()
    for each in wins:
        total.update(each)
    name, won = max(total.items(), key=lambda item: item[1], default=("", 0))
    return name, round(won / max(len(wins), 1), 9)


def guesses_that_win(puzzle):
    """Each fixed answer that is right here, with its chance: "highest" is right half of the time with two aces."""
    view = puzzle.view
    if view.phase == "pass":
        by_rank, size = sorted(view.hand, key=lambda card: card.rank), view.rules.pass_size
        ends = {"lowest": by_rank[:size], "highest": by_rank[-size:]}
        wins = {name: 1.0 for name, cards in ends.items() if puzzle.has_feature(hl.Cards(cards))}
        return wins | {f"send {puzzle.send}" if puzzle.send else f"keep {puzzle.keep}": 1.0}
    wins = {f"{view.phase} {answer or 'nothing'}": 1.0 for answer in puzzle.answers}
    for name, actions in _by_place(view).items():
        if share := sum(str(action) in puzzle.answers for action in actions) / len(actions):
            wins[name] = share
    return wins


def _by_place(view):
    if view.phase == "bid":
        return {"the least bid": allowed_bids(view.board)[1:2]}
    if view.phase == "charge":
        return {"charge something": [card for card in view.rules.chargeable if card in view.hand]}
    if view.phase != "play":
        return {}
    cards, ranks = view.legal.sorted(), [card.rank for card in view.legal]
    return {
        "lowest": [card for card in cards if card.rank == min(ranks)],
        "highest": [card for card in cards if card.rank == max(ranks)],
        "first": cards[:1],
        "last": cards[-1:],
    }
