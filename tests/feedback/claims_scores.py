"""What must be so for each message about a score or a match to be true."""

from tests.feedback.oracle import minus, of_suit


def item(part):
    """The oracle's name for a part of a score."""
    name = part.id.removeprefix("exercise-part-")
    return part.card if name == "card" else name


def gives(c, v, score):
    return v.number == int(c.answer[0]) == (c.sheet.before or 0) + score


def made_of(c, v):
    s = c.sheet
    parts = {*s.items, *s.afterwards, *["doubler"] * s.is_doubled, *["before"] * (s.before is not None)}
    return sorted(map(item, v.parts)) == sorted(parts) and v.count == len(parts)


def hearts(c, v):
    s = c.sheet
    costly = [card for card in of_suit(s.pile, "H") if s.worth([card])]
    return (v.count, v.points, v.charged) == (len(costly), s.items["hearts"], "AH" in s.charged)


def reward(c, v):
    return v.points == c.sheet.reward and v.sun == bool(c.given.get("sun"))


def special(name):
    def check(c, v):
        s = c.sheet
        return v.card in s.pile and v.charged == (v.card in s.charged) and v.points == -s.items[name]

    return check


def scoring(c):
    return [card for card in c.sheet.pile if c.sheet.worth([card]) or card in (c.rules.bonus, c.rules.doubler)]


def wrong_way(c, v):
    s, name = c.sheet, "bonus" if v.card == c.rules.bonus else "lone-doubler"
    return gives(c, v, s.score(name) - s.items[name] * (s.times if s.is_doubled else 1))


def shot(c, v):
    return c.sheet.shoots(c.sheet.seat)


def highest(c, v):
    return (v.top, v.target) == (max(c.totals), c.rules.target)


ABOUT_SCORES = {
    "step-hearts": lambda c, v: hearts(c, v) and v.count == len(of_suit(c.sheet.pile, "H")),
    "step-hearts-listed": lambda c, v: hearts(c, v) and v.each == [c.sheet.worth([card]) for card in v.cards],
    "step-card": lambda c, v: (
        c.sheet.pile.count(v.card) > v.again
        and (v.points, v.charged) == (c.sheet.worth([v.card]), v.card in c.sheet.charged)
    ),
    "step-moon-wipe": shot,
    "step-moon-wins": lambda c, v: shot(c, v) and c.rules.moon == "wins",
    "step-moon-subtract": lambda c, v: shot(c, v) and reward(c, v),
    "step-moon-add": lambda c, v: c.sheet.items["moon"] == v.points and reward(c, v) and v.teams == c.rules.teams,
    "step-reverse-wipe": lambda c, v: len(of_suit(c.sheet.pile, "H")) == 13 and v.queen == ("QS" in c.sheet.pile),
    "step-reverse-gain": lambda c, v: 2 * v.points == -c.sheet.items["moon"],
    "step-bonus": special("bonus"),
    "step-lone-doubler": special("lone-doubler"),
    "step-doubler": lambda c, v: (
        c.sheet.is_doubled
        and (v.card, v.charged) == (c.rules.doubler, c.sheet.times == 4)
        and (v.before, v.after) == (sum(c.sheet.items.values()), v.before * c.sheet.times)
    ),
    "step-bid": lambda c, v: v.points == c.sheet.afterwards["bid"],
    "step-no-tricks": lambda c, v: v.points == -c.sheet.afterwards["no-tricks"],
    "step-exact-target": lambda c, v: c.sheet.before + c.sheet.score() == c.rules.target and v.after == c.sheet.answer,
    "score-is": lambda c, v: v.score == c.sheet.score(),
    "new-total": lambda c, v: (v.before, v.total) == (c.sheet.before, c.sheet.before + c.sheet.score()),
    "nothing-counts": lambda c, v: not c.sheet.items and not c.sheet.afterwards,
    "made-of": made_of,
    "off": lambda c, v: v.number == int(c.answer[0]) and v.high == (v.number > c.sheet.answer),
    "left-out": lambda c, v: gives(c, v, c.sheet.score(without=item(v.part))),
    "forgot-total": lambda c, v: v.number == c.sheet.score() and c.sheet.before,
    "forgot-exact": lambda c, v: gives(c, v, c.sheet.score()) and v.number == c.rules.target,
    "forgot-sun": lambda c, v: (
        c.given["sun"] and gives(c, v, c.sheet.score() - c.sheet.reward // 2 * (-1 if shot(c, v) else 1))
    ),
    "forgot-partner": lambda c, v: c.rules.teams == "pooled" and gives(c, v, c.sheet.worth(c.sheet.piles[0])),
    "no-moon": lambda c, v: (
        sorted(v.cards) == sorted(minus(c.sheet.needed, [card for card in c.sheet.pile if card in c.sheet.needed]))
        and any(gives(c, v, moon) for moon in (0, -c.sheet.reward))
    ),
    "wrong-way": wrong_way,
    "only-doubled": lambda c, v: c.sheet.times == 4 and gives(c, v, c.sheet.score(times=2)),
    "one-twin": lambda c, v: c.sheet.pile.count(v.card) == 2 and gives(c, v, c.sheet.score() - c.sheet.worth([v.card])),
    "not-one-each": lambda c, v: (
        gives(c, v, len(scoring(c))) and v.card in c.sheet.pile and c.sheet.worth([v.card]) > 1
    ),
    "counted-all": lambda c, v: gives(c, v, len(c.sheet.pile)) and v.card in minus(c.sheet.pile, scoring(c)),
    "idea-score": lambda c, v: "moon" not in c.sheet.items,
    "idea-moon": lambda c, v: "moon" in c.sheet.items,
    "idea-match": lambda c, v: v.target == c.rules.target,
    "idea-match-deals": lambda c, v: v.target == c.rules.target and c.rules.max_deals,
    "match-last-deal": lambda c, v: c.is_over and max(c.totals) < v.target and v.deals == c.given["deal"],
    "match-over": lambda c, v: highest(c, v) and c.is_over,
    "match-short": lambda c, v: highest(c, v) and v.top < v.target,
    "match-tied": lambda c, v: highest(c, v) and v.top >= v.target and not c.is_over,
    "match-goes-on": lambda c, v: not c.is_over,
    "lowest-wins": lambda c, v: c.is_over and (v.total, v.shared) == (min(c.standings), len(c.lowest) > 1),
    "not-lowest": lambda c, v: v.total == c.standings[int(c.answer[0])] > min(c.standings),
}
