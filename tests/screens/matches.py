"""Matches at the moments that the table's tests need, found by playing and never typed in."""

import hearts_learn as hl

STEADY = hl.bot("steady")


def played_until(match, is_there, bot=STEADY):
    """The first state of this deal that `is_there`, or None."""
    while not is_there(match):
        if match.deal.phase == "over":
            return None
        match = match.act(bot(match.view(match.deal.to_act)))
    return match


def first_where(rules, is_there, bot=STEADY, **options):
    """The first such state in the deals of seeds 0, 1, 2…"""
    found = (played_until(hl.Match.new(rules, seed, **options), is_there, bot) for seed in range(500))
    return next(filter(None, found))


def at_phase(rules, phase, **options):
    """Seat 0 is to decide in this phase."""
    return first_where(rules, lambda match: (match.deal.phase, match.deal.to_act) == (phase, 0), **options)


def mid_trick(rules, tricks=0):
    """Seat 0 is to play to a trick that nearly everyone has played to, after this many others."""

    def is_there(match):
        view = match.view(0)
        is_full = len(view.trick) >= view.rules.holders - 1 + view.rules.booster_nines * 2
        return bool(view.legal) and is_full and len(view.tricks) == tricks

    return first_where(rules, is_there, hl.bot("beginner"))
