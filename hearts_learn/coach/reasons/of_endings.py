"""What to say where the rest of the deal comes to the same, whatever is played."""

from hearts_learn.coach.reasons.contrast import ALWAYS, NEVER, Claim, Contrast


def settled(c: Contrast) -> Claim | None:
    """Ducking high, or winning high, is still the habit to teach."""
    here = c.here
    if not c.is_settled or c.aim == "shoot" or (c.is_follow and c.tops(c.good) == c.tops(c.bad) and c.good > c.bad):
        return None
    if not any(here.worth(card) for card in (*here.cards, *here.out, *here.on_table)):
        return c.claim("count_suits", "no-points-left")
    trace, rest = c.tracer.trace(c.good), here.cards.without(c.good)
    if c.takes >= ALWAYS and all(trace.fate(card).wins >= ALWAYS for card in rest):
        return c.claim("count_suits", "takes-the-rest")
    if c.takes < NEVER and all(not here.out_below(card) for card in rest):
        dead = sum(not here.out_in[card.suit] for card in rest)
        return c.claim("count_suits", "out-of-danger", cards="dead" if dead == len(rest) else "both" if dead else "low")
    is_safe = c.better.evidence.trick_points <= 0 and all(trace.fate(card).wins_points < NEVER for card in rest)
    return c.claim("count_suits", "same-either-way", safe=is_safe)
