"""What must be so for each message about cards, passes and tricks to be true. `c` is the case, and `v` its values."""

from itertools import combinations

from tests.feedback.case import data
from tests.feedback.oracle import minus, of_suit, rank, standing, top


def beyond(c, v):
    return [card for card in c.rivals(v.card) if (rank(card) > rank(v.card) if v.high else rank(card) < rank(v.card))]


def all_meet(c, met, cards):
    """Whether these cards all have the quality that a sentence gives them."""
    quality = {
        "shown": lambda card: card in c.t.hand,
        "legal": lambda card: card in c.t.legal,
        "lose": c.t.loses,
        "free": lambda card: not c.t.cost(card),
        "covered": lambda card: any(rank(other) > rank(card) for other in of_suit(c.t.hand, card[1])),
        "own": lambda card: card in c.stages[1],
    }[met]
    return bool(cards) and all(map(quality, cards))


def is_named(v):
    return v.name.suit == v.card[1] and v.name.rank.id == f"cards-rank-{rank(v.card)}"


def goes_to(c, v):
    return c.t.is_last and v.name == c.t.holder_of(top([*c.t.trick, v.card])) and v.points == c.t.cost(v.card)


def costs_total(c, v):
    total = c.t.view.totals[v.name]
    figures = (total, total + v.points, c.rules.target, total + v.points >= c.rules.target)
    return goes_to(c, v) and (v.total, v.after, v.target, v.ends) == figures


def cancelled_above(trick, card):
    return {each for each in of_suit(trick, card[1]) if trick.count(each) == 2 and rank(each) > rank(card)}


def takes(c, v):
    t = c.after
    holder = t.holder_of(v.card)
    taker = t.plays[-1][-2][0] if holder == c.rules.players and c.rules.dummy == "shared" else holder
    facts = (top(t.trick), t.led, taker, taker == 0, bool(cancelled_above(t.trick, v.card)))
    return (v.card, v.suit, v.name, v.you, v.cancelled) == facts


def told(c, v):
    return c.t.plays[-1][-1] == (v.name, v.card) and v.you == (v.name == 0) and v.suit == c.t.led


def missed(c):
    return [card for card in c.wanted if card not in c.answer]


def passes(c):
    return [each for each in combinations(c.t.hand, c.rules.pass_size) if c.fits(each)]


def played(c, v):
    trick = c.t.plays[v.trick - 1]
    return (v.name, v.card) in trick and trick[0][1][1] == v.suit == c.suit


def winning_moves(c, path):
    """After these moves of an ending: found from all its lines, and so without its search."""
    won = [telling.path for telling in c.made.tellings if telling.verdict and telling.verdict.is_right]
    return [line[len(path)][0] for line in won if line[: len(path)] == path]


def slip(c, v):
    path = c.telling.path
    return v.card == next(move for at, (move,) in enumerate(path) if move not in winning_moves(c, path[:at]))


def right_cards(c):
    return [*{*winning_moves(c, c.telling.path)}] if c.made.kind == "play_out" else c.wanted


def hint_suit(c, v):
    if c.made.kind == "choose_pass":
        return any({card[1] for card in each} == {*v.suit} for each in passes(c))
    return bool(of_suit(right_cards(c), v.suit))


def is_right(c, option):
    keys = [key for key, label in c.task.options.items() if data(label, c.rules) == option]
    answer = [str(seat) for seat in option] if c.task.control == "options" else keys or [option]
    return c.task.check(answer).is_right


def wrong_rank(c, v):
    ranks = [rank(card) for card in of_suit(c.wanted, v.card[1])]
    heights = {"high": rank(v.card) > max(ranks), "low": rank(v.card) < min(ranks)}
    return v.card not in c.wanted and heights.get(v.height, not any(heights.values()))


def under(rule):
    return lambda c, v: c.t.barred.get(v.card) == rule


def bites(rule):
    return lambda c, v: rule in c.t.barred.values()


def aims_at(*goals):
    return lambda c, v: c.goals[0] in goals


ABOUT_CARDS = {
    "rules-hearts-not-broken": lambda c, v: under("unbroken")(c, v) and v.queen_breaks == c.t.breaks("QS"),
    "rules-no-points-first-trick": under("calm"),
    "rules-charged-card": lambda c, v: under("charged")(c, v) and v.suit == v.card[1],
    "must-follow": lambda c, v: under("follow")(c, v) and v.suit == c.t.led and v.own == (not c.scene.hand_label),
    "opening-card": under("opening"),
    "forced-queen": under("forced"),
    "follows": lambda c, v: v.card[1] == v.suit == c.t.led and v.card in c.t.legal,
    "cannot-follow": lambda c, v: v.suit == c.t.led and not of_suit(c.t.hand, v.suit) and v.card in c.t.legal,
    "opens": lambda c, v: c.t.is_first and v.card == min(of_suit(c.t.hand, "C"), key=rank),
    "leads": lambda c, v: not c.t.trick and v.card in c.t.legal,
    "of-suit": lambda c, v: is_named(v),
    "other-suit": lambda c, v: is_named(v) and v.card[1] != v.suit == c.wanted[0][1],
    "outranked": lambda c, v: v.count == len(beyond(c, v)) > 0 and c.rivals(v.card) == c.t.hand,
    "fits-but-outranked": lambda c, v: beyond(c, v) and all_meet(c, v.met, [v.card, *beyond(c, v)]),
    "costs": lambda c, v: v.points == c.t.cost(v.card) and v.card not in (c.rules.bonus, c.rules.doubler),
    "not-a-penalty": lambda c, v: v.card in (c.rules.bonus, c.rules.doubler) and not c.t.cost(v.card),
    "costs-partner": lambda c, v: goes_to(c, v) and c.rules.teams != "none" and v.name == 2,
    "costs-opponent": lambda c, v: goes_to(c, v) and v.name in (1, 3),
    "costs-total": costs_total,
    "another-costs-more": lambda c, v: all_meet(
        c, v.met, [card for card in c.rivals(c.answer[0]) if c.t.cost(card) > c.t.cost(c.answer[0])]
    ),
    "off-suit": lambda c, v: v.card[1] != v.suit == c.t.led,
    "cancelled": lambda c, v: [*c.t.trick, *c.answer * (c.made.kind == "choose_card")].count(v.card) == 2,
    "stays-under": lambda c, v: v.best in standing(c.t.trick) and v.card[1] == c.t.led and rank(v.card) < rank(v.best),
    "unsure": lambda c, v: (
        not c.t.loses(v.card)
        and not c.t.is_last
        and v.other in of_suit(c.t.out, v.card[1])
        and rank(v.other) >= rank(v.card)
    ),
    "tops": lambda c, v: (
        c.t.wins(v.card) and v.suit == v.card[1] and v.cancelled == bool(cancelled_above(c.t.trick, v.card))
    ),
    "breaks": lambda c, v: v.card in c.t.legal and v.breaks == (c.t.breaks(v.card) and not c.t.is_broken),
    "guard": lambda c, v: (
        v.place
        == ("outside" if v.card[1] != "S" else {"Q": "queen", "K": "above", "A": "above"}.get(v.card[0], "below"))
    ),
    "lowest-of-suit": lambda c, v: (
        v.card == min(of_suit(c.t.hand, v.suit), key=rank) and v.worst == (v.card in c.wanted)
    ),
    "covered": lambda c, v: v.top in of_suit(c.t.hand, v.card[1]) and rank(v.top) > rank(v.card),
    "not-covered": lambda c, v: v.card == max(of_suit(c.t.hand, v.card[1]), key=rank),
    "loser": lambda c, v: v.count == sum(rank(card) > rank(v.card) for card in of_suit(c.t.out, v.suit)),
    "not-wanted": lambda c, v: not c.accepts(c.answer),
    "wrong-suit": lambda c, v: v.card[1] == v.suit and not of_suit(c.wanted, v.suit),
    "wrong-rank": wrong_rank,
    "more-extra": lambda c, v: v.count == len({*c.answer} - {*c.wanted}) - 1,
    "missed": lambda c, v: {*c.answer} < {*c.wanted} and v.card in missed(c) and v.count == len(missed(c)),
    "missed-one": lambda c, v: {*c.answer} < {*c.wanted} and len(missed(c)) == 1,
    "look-again": lambda c, v: v.suit == missed(c)[0][1],
    # Tricks
    "takes": takes,
    "twins-cancel": lambda c, v: {*v.cards} == cancelled_above(c.t.trick, top(c.t.trick)) and v.count == len(v.cards),
    "played-for-dummy": lambda c, v: c.t.plays[-1][-1] == (c.rules.players, v.card) and c.t.plays[-1][-2][0] == v.name,
    "nobody-takes": lambda c, v: v.suit == c.t.led and not standing(c.t.trick),
    "somebody-takes": lambda c, v: v.suit == c.t.led and standing(c.t.trick),
    "beaten": lambda c, v: v.card in standing(c.t.trick) and v.card != top(c.t.trick),
    "told-leads": lambda c, v: told(c, v) and len(c.t.trick) == 1,
    "told-follows": lambda c, v: told(c, v) and v.card[1] == v.suit,
    "told-discards": lambda c, v: told(c, v) and v.card[1] != v.suit,
    "told-boosted": lambda c, v: c.rules.booster_nines and v.card == f"9{c.t.led}" and v.card in c.t.trick,
    # Passes
    "keeps-top-spade": lambda c, v: v.cards and {*v.cards} == {"QS", "KS", "AS"} & {*c.kept},
    "passes-low-spade": lambda c, v: v.cards == [card for card in of_suit(c.answer, "S") if rank(card) < 12] != [],
    "passes-low-card": lambda c, v: (
        v.card in of_suit(c.answer, v.suit) and rank(v.card) < 5 and of_suit(c.kept, v.suit)
    ),
    "passes-queen": lambda c, v: "QS" in c.answer and v.guards == sum(rank(s) < 12 for s in of_suit(c.t.hand, "S")),
    "no-void": lambda c, v: all(of_suit(c.kept, card[1]) for card in c.answer) and v.cards == of_suit(c.kept, v.suit),
    "makes-void": lambda c, v: of_suit(c.answer, v.suit) and not of_suit(c.kept, v.suit),
    "keeps-higher": lambda c, v: v.low in c.answer and v.high in c.kept and rank(v.high) > rank(v.low),
    "never-passed": lambda c, v: {*v.cards} <= {*c.answer} and not any({*v.cards} & {*each} for each in passes(c)),
    "always-passed": lambda c, v: any(all(card in each for each in passes(c)) for card in of_suit(c.kept, v.suit)),
    "not-together": lambda c, v: {*c.answer} <= {card for each in passes(c) for card in each},
    "cycle": lambda c, v: [each.way for each in v.ways] == c.rules.passing.split() and v.length == len(v.ways),
    "deal-passes": lambda c, v: (v.deal, v.goes.way) == (c.given["deal"], c.way),
    "deal-repeats": lambda c, v: (
        v.like < v.deal == c.given["deal"] and v.goes.way == c.way == c.rules.passing.split()[v.like - 1]
    ),
    "there-is-a-pass": lambda c, v: v.deal == c.given["deal"] and c.way != "hold",
    "sits": lambda c, v: v.name == c.seat_at(v.way) != c.seat_at(c.way) and v.deal == c.given["deal"],
    # Counting
    "showed-out": lambda c, v: played(c, v) and v.card[1] != v.suit,
    "followed": lambda c, v: played(c, v) and v.card[1] == v.suit and v.name not in c.shown_out,
    "void-missed": lambda c, v: any(
        card[1] != v.suit == c.t.plays[v.trick - 1][0][1][1] and str(seat) not in c.answer
        for seat, card in c.t.plays[v.trick - 1]
    ),
    "is-out": lambda c, v: v.card in c.unseen,
    "is-yours": lambda c, v: v.card in c.t.rows[-1],
    "was-played": lambda c, v: v.card in [*c.t.history, c.t.trick][v.trick - 1],
    "count-out": lambda c, v: (v.suit, v.whole, v.count, v.seen) == (c.suit, 13, len(c.unseen), 13 - len(c.unseen)),
    # Endings
    "took": lambda c, v: (
        sorted(v.cards) == c.points_of(lambda taker: taker == 0) and v.points == sum(map(c.t.cost, v.cards))
    ),
    "moon-stopped": lambda c, v: (
        v.name == (c.given["shooter"] or 0) and sorted(v.cards) == c.points_of(lambda taker: taker != v.name) != []
    ),
    "moon-made": lambda c, v: (
        v.name == (c.given["shooter"] or 0) and not c.after.hand and not c.points_of(lambda taker: taker != v.name)
    ),
    "slip": slip,
    "too-late": lambda c, v: not right_cards(c),
    # Hints. One that states no fact must at least be about this question.
    "hint-suit": hint_suit,
    "hint-card": lambda c, v: v.card in right_cards(c),
    "hint-not-card": lambda c, v: v.card in minus(c.t.hand, right_cards(c)),
    "hint-pass": lambda c, v: c.fits(v.cards),
    "hint-count": lambda c, v: v.count == len(c.wanted) and {*v.suits} == {card[1] for card in c.wanted},
    "hint-mark": lambda c, v: {*v.cards} == {*c.wanted},
    "hint-led": lambda c, v: v.card == c.t.trick[0] and v.suit == c.t.led,
    "hint-tricks": lambda c, v: v.tricks == [n for n, trick in enumerate(c.t.history, 1) if trick[0][1] == v.suit],
    "hint-not": lambda c, v: not is_right(c, v.option),
    "hint-option": lambda c, v: is_right(c, v.option),
    "idea-legal": lambda c, v: c.goals[0] == "legal" and {*c.t.barred.values()} <= {"follow"},
    "idea-opening-card": bites("opening"),
    "idea-hearts-not-broken": bites("unbroken"),
    "idea-no-points-first-trick": bites("calm"),
    "idea-charged-card": bites("charged"),
    "idea-forced-queen": bites("forced"),
    "idea-suit": aims_at("spades", "hearts"),
    "idea-rank": aims_at("highest", "lowest"),
    "idea-allowed-rank": aims_at("highest", "lowest"),
    "idea-points": aims_at("penalty", "most points"),
    "idea-free": aims_at("no points"),
    "idea-win": aims_at("win"),
    "idea-lose": aims_at("lose"),
    "idea-break": aims_at("break hearts"),
    "idea-guard": aims_at("guard"),
    "idea-worst-suit": aims_at("worst suit"),
    "idea-covered": aims_at("covered"),
    "idea-loser": aims_at("loser"),
    "idea-top-spades": aims_at("top spades"),
    "idea-low-spades": aims_at("keep low spades"),
    "idea-void": aims_at("void"),
    "idea-few-points": aims_at("no points", "fewest points"),
    "idea-stop": aims_at("stop the moon"),
    "idea-shoot": aims_at("shoot the moon"),
    "idea-own": lambda c, v: c.made.kind == "choose" or callable(c.goals[0]),
    "idea-winner": lambda c, v: v.packs == c.rules.packs,
    "idea-shown-out": lambda c, v: c.made.kind == "who_is_void",
    "idea-out": lambda c, v: c.made.kind == "still_out",
}
