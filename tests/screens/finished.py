"""Matches that have been played out, for the widgets that look back at one."""

from functools import cache

import hearts_learn as hl
from tests.screens.matches import played_until


@cache
def finished(rules="classic", deals=1, seed=3, names=None):
    """This many deals by beginners, or fewer if the match ends first."""
    match = hl.Match.new(rules, seed, names=names)
    while True:
        match = played_until(match, lambda match: match.deal.phase == "over", hl.bot("beginner"))
        if len(match.deals) == deals or match.winners:
            return match
        match = match.next_deal()
