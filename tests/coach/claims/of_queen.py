"""What must be so for each reason about the queen, or a card that could capture her."""

from tests.coach.claims.case import LIKELY, NOISE
from tests.coach.claims.sentences import both, good, worse

THE_QUEEN = {
    both("dump-discard"): lambda c, v: (c.is_discard(v.good), c.cannot_win(v.good), c.is_costly(v.good)),
    good("dump-discard", "dump-dearer", "dump-likely", "dump-forced", "dump-doomed"): lambda c, v: (
        v.cost == c.cost(v.good)
    ),
    good("dump-discard"): lambda c, v: c.takers(v.good) <= c.rivals if v.sure else c.wins(v.good) <= LIKELY,
    worse("dump-discard"): lambda c, v: (c.cannot_win(v.bad), c.cost(v.good) >= 1.5 * c.cost(v.bad)),
    both("dump-under"): lambda c, v: (c.is_under(v.good), c.must_lose(v.good), c.is_costly(v.good)),
    worse("dump-under", "dump-likely", "dump-forced"): lambda c, v: c.cost(v.bad) < c.cost(v.good) or c.tops(v.bad),
    both("dump-dearer"): lambda c, v: (c.cannot_win(v.good), c.cost(v.good) > c.cost(v.bad), c.is_costly(v.bad)),
    both("dump-barer"): lambda c, v: (
        c.cannot_win(v.good),
        v.guards == c.guards(v.good),
        len(v.guards) < len(c.guards(v.bad)),
        c.is_costly(v.good) and c.is_costly(v.bad),
    ),
    both("dump-likely"): lambda c, v: (not c.tops(v.good), c.takes(v.good) <= LIKELY, c.is_costly(v.good)),
    good("dump-likely"): lambda c, v: v.void == c.is_discard(v.good),
    good("dump-forced"): lambda c, v: (c.above(v.good), not c.below(v.good), c.must_lose(v.good)),
    worse("dump-forced"): lambda c, v: (c.is_costly(v.good), c.takes(v.good) <= LIKELY),
    good("dump-hopeful"): lambda c, v: (
        {*v.above} == {*c.above(v.good)},
        v.chance(c.takes(v.good)),
        v.twin == (v.good in c.out),
    ),
    both("dump-hopeful"): lambda c, v: (
        c.is_costly(v.good),
        not v.best or c.fate(v.good, v.bad).wins >= c.takes(v.good) - NOISE,
    ),
    both("dump-cheapest"): lambda c, v: (
        all(c.tops(card) and c.cost(card) > c.cost(v.good) for card in c.legal if card != v.good),
        v.cost == c.cost(v.good) and c.is_costly(v.good),
    ),
    worse("dump-hopeful"): lambda c, v: v.best,
    good("dump-doomed"): lambda c, v: (
        c.takes(v.good) >= LIKELY,
        v.chance(c.fate(v.good, v.bad).wins),
        not v.then or (v.exit in c.kept and c.above(v.exit)),
    ),
    worse("dump-doomed"): lambda c, v: (
        c.fate(v.good, v.bad).wins >= LIKELY,
        c.cost(v.good) == max(map(c.cost, c.hand)),
    ),
    both(
        "shed-discard", "shed-under", "shed-last", "shed-passed", "shed-safe", "shed-charged", "shed-gamble"
    ): lambda c, v: (
        c.catches(v.good, v.prey),
        c.is_costly(v.prey),
    ),
    both("shed-discard"): lambda c, v: c.is_discard(v.good),
    both("shed-under"): lambda c, v: c.is_under(v.good),
    both("shed-last"): lambda c, v: (c.is_last(v.good), v.prey not in c.on_table),
    both("shed-passed"): lambda c, v: (c.was_passed(v.prey, v.who), v.who not in c.to_come, not c.may_land(v.prey)),
    both("shed-safe"): lambda c, v: (v.prey not in c.on_table, not c.may_land(v.prey)),
    both("shed-charged"): lambda c, v: (v.prey in c.view.charged, v.prey.suit not in c.board.suits_led),
    good("shed-gamble"): lambda c, v: (
        v.prey not in c.on_table,
        c.may_land(v.prey),
        v.risk(c.pays_now(v.prey, v.good)),
        not v.best or c.pays_with(v.good, v.prey, v.bad) >= c.pays_now(v.prey, v.good) - NOISE,
    ),
    worse("shed-gamble"): lambda c, v: (not (c.catches(v.bad, v.prey) and c.tops(v.bad)), c.is_cheap(v.bad)),
}

CHECKS = (THE_QUEEN,)
