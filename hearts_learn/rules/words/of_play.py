"""The sentences about a deal, from the seating to the last trick."""

from collections.abc import Iterator

from hearts_learn.cards import CLUBS, PACK, QUEEN_OF_SPADES, Cards
from hearts_learn.rules.decisions import HIGHEST_BID
from hearts_learn.rules.option_values import DIRECTIONS
from hearts_learn.rules.options import ACE_OF_HEARTS, Rules
from hearts_learn.rules.passing import directions_at
from hearts_learn.rules.words.statement import Statement, Writer, phrase, points, rule, ruling
from hearts_learn.text import Joined


def _table(rules: Rules) -> Iterator[Statement]:
    yield rule("players", players=rules.players) if rules.teams == "none" else rule("partners")
    yield rule("packs", packs=rules.packs, cards=len(PACK))
    if rules.removed:
        yield rule("removed", cards=Joined(Cards(rules.removed)))
    yield rule("ranks")
    yield rule("hands", cards=rules.cards_each, dummy=rules.dummy != "none")
    yield rule("clockwise" if rules.clockwise else "anticlockwise")
    names_a_side = rules.opening == "dealers_left" or rules.dummy == "auction" or set(rules.cycle) != {"hold"}
    if names_a_side and not rules.clockwise:
        yield rule("left-is-next")


def _dummy(rules: Rules) -> Iterator[Statement]:
    if rules.dummy == "shared":
        yield rule("shared-source")
        yield rule("shared-dummy")
        yield rule("shared-play")
    elif rules.dummy == "auction":
        yield rule("auction-source")
        yield rule("auction-dummy")
        yield rule("auction-bids", most=HIGHEST_BID)
        yield rule("auction-winner")
        yield rule("auction-seat")
        yield rule("auction-score", moon=rules.moon not in ("none", "reverse"))


def _passing(rules: Rules) -> Iterator[Statement]:
    ways = set(rules.cycle)
    if ways == {"hold"}:
        yield (ruling if rules.packs > 1 else rule)("no-pass")
        return
    yield rule("pass", size=rules.pass_size)
    if len(ways) > 1:
        yield rule("pass-cycle", ways=Joined([phrase(f"way-{way}") for way in rules.cycle]))
    elif ways <= set(DIRECTIONS):
        yield rule("pass-always", way=phrase(f"way-{rules.cycle[0]}"))
    if "scatter" in ways:
        yield rule("scatter", each=rules.pass_size // (rules.players - 1))
    if "call" in ways:
        directions = [phrase(f"way-{way}") for way in directions_at(rules.players)]
        yield rule("call", ways=Joined(directions, "or"))
    if ways & {"mix", "call"}:
        yield rule("mix")
        if rules.mix_kitty and rules.kitty_size:
            yield rule("mix-kitty")
    if rules.pass_optional:
        yield rule("pass-optional")
        yield ruling("pass-optional-when")


def _charging(rules: Rules) -> Iterator[Statement]:
    if not rules.chargeable:
        return
    yield rule(f"charge-{rules.charging}", cards=Joined(rules.chargeable))
    if ACE_OF_HEARTS in rules.chargeable:
        yield rule("charged-ace", card=ACE_OF_HEARTS)
    for card in rules.chargeable:
        if card == rules.doubler:
            yield rule("charged-doubler", card=card)
            if rules.lone_doubler:
                yield rule("charged-lone-doubler", card=card, points=points(2 * rules.lone_doubler))
        elif card == rules.bonus:
            yield rule("charged-bonus", card=card, points=points(2 * rules.bonus_points))
        elif card == QUEEN_OF_SPADES and card in rules.points:
            yield rule("charged-queen", card=card, points=points(2 * rules.points[card]))
    yield rule("charged-taker")
    yield rule("charged-held-back")
    if rules.dummy != "none":
        yield rule("charged-not-dummy")


def _opening(rules: Rules) -> Statement:
    clubs = rules.pack.of_suit(CLUBS)
    if rules.opening == "queen_taker":
        return rule("opening-queen-taker", queen=QUEEN_OF_SPADES)
    if rules.opening == "dealers_left" or not clubs:
        return rule("opening-dealers-left")
    if rules.kitty_size or rules.dummy == "shared" or clubs.count(clubs[0]) > 1:
        return rule("opening-lowest-club", twice=rules.packs > 1)
    return rule("opening-card", card=clubs[0])


def _play(rules: Rules) -> Iterator[Statement]:
    yield _opening(rules)
    yield rule("follow-suit")
    yield rule("trick-winner")
    if rules.hearts_lead == "any_time":
        yield (ruling if rules.packs > 1 else rule)("hearts-any-time")
    else:
        yield rule("hearts-when-broken")
        if rules.queen_breaks_hearts:
            yield rule("queen-breaks-hearts", queen=QUEEN_OF_SPADES)
        if rules.hearts_before_queen:
            yield rule("hearts-before-queen", queen=QUEEN_OF_SPADES)
    yield rule("first-trick-points" if rules.first_trick_points else "first-trick-no-points")
    if rules.forced_queen:
        yield rule("forced-queen", queen=QUEEN_OF_SPADES, higher=Joined(Cards("AS KS"), "or"))
    if rules.booster_nines:
        yield rule("booster")
        yield rule("booster-limits")
    if rules.packs > 1:
        yield rule("cancel")
        yield rule("cancel-all")
        yield rule("cancel-last")
        yield ruling("cancel-nobody")
        if rules.booster_nines:
            yield rule("cancel-booster")
        if rules.forced_queen:
            yield rule("cancel-forced-queen")


def _kitty(rules: Rules) -> Iterator[Statement]:
    if not rules.kitty_size:
        return
    yield rule("kitty", cards=rules.kitty_size)
    yield rule(f"kitty-{rules.kitty_to}")
    if rules.kitty_to == "first_points":
        yield ruling("kitty-unclaimed")
    if rules.kitty_exchange:
        yield rule("kitty-exchange", cards=rules.kitty_size)
    else:
        yield rule("kitty-scores")


WRITERS: dict[str, Writer] = {
    "table": _table,
    "dummy": _dummy,
    "passing": _passing,
    "charging": _charging,
    "play": _play,
    "kitty": _kitty,
}
