"""Scoring a deal that was played with real cards."""

from collections.abc import Sequence

from hearts_learn.cards import HEARTS, Cards, CardsLike
from hearts_learn.errors import IllegalAction, RulesError
from hearts_learn.rules.deal import read_seat
from hearts_learn.rules.decisions import read_moon_choice
from hearts_learn.rules.ledger import Scores
from hearts_learn.rules.match import read_deals_left, read_totals
from hearts_learn.rules.option_values import listed, read_switch
from hearts_learn.rules.options import Rules
from hearts_learn.rules.scoring import Outcome, is_scoring
from hearts_learn.rules.table_facts import cannot, check_in_pack, read_bids, read_charged
from hearts_learn.rules.variants import variant
from hearts_learn.text import Message, as_name, quoted

_REST = ("rest", "the_rest", "بقیه", "باقی")


def score(
    rules: Rules | str,
    taken: Sequence[CardsLike],
    *,
    charges: Sequence[CardsLike] | str | None = None,
    moon: str | None = None,
    sun: bool = False,
    bids: Sequence[int] | str | None = None,
    totals: Sequence[int] | str | None = None,
    no_tricks: Sequence[int] | str | None = None,
    deal: int = 1,
) -> Scores:
    """A score for each seat, with its `.ledger`, the new `.totals` and any `.winners`.

    `taken` is what each seat took, the kitty included. Cards that do not score may be left out, and "rest" stands
    for every card not listed. The auction dummy has what no one else has, or else a pile of its own after the seats'.

    `charges` are the charged cards, `moon` is the shooter's choice ("add" or "subtract"),
    `sun` says that the shooter won every trick, `bids` go by seat, and `totals` are those before the deal.
    `no_tricks` are the seats that won no trick; it is needed only if cards are left out and a pile is empty.
    `deal` is the deal's number, which matters under `max_deals`.

    >>> scores = hl.score("omnibus", ["QS JD", "rest", "", ""], totals=[20, 90, 30, 40])
    >>> scores, scores.totals, scores.winners
    ((3, 13, 0, 0), (23, 103, 30, 40), (0,))
    """
    rules = variant(rules)
    piles = read_piles(rules, taken)
    is_sun = read_switch("sun", sun)
    takers = frozenset(seat for seat, pile in enumerate(piles) if pile) if is_sun else _takers(rules, piles, no_tricks)
    before, charged = read_totals(rules, totals), read_charged(rules, charges)
    outcome = Outcome(
        rules, piles[: rules.players], before, takers, charged, _paid(rules, bids), read_deals_left(rules, deal)
    )
    if is_sun and not (outcome.shooters and takers <= set(outcome.shooters)):
        raise _error("no-sun")
    is_in_doubt = no_tricks is None and sum(map(len, piles)) < len(rules.pack) and not outcome.shooters
    if rules.no_tricks_bonus and is_in_doubt and not all(map(outcome.pile, range(rules.players))):
        raise _error("who-has-no-trick")
    choice = None if moon is None or (isinstance(moon, str) and not moon.strip()) else read_moon_choice(moon)
    if outcome.needs_choice and choice is None:
        raise IllegalAction(Message("score-choose", seat=outcome.shooters[0]), "moon_choice")
    if outcome.shooters and not outcome.needs_choice and choice not in (None, rules.moon):
        raise _error("no-choice", moon=rules.moon)
    return outcome.scores(choice if outcome.needs_choice else None)


def read_piles(rules: Rules, taken: object) -> tuple[Cards, ...]:
    sizes = (rules.players, rules.holders if rules.dummy == "auction" else rules.players)
    if not isinstance(taken, list | tuple) or isinstance(taken, Cards) or len(taken) not in sizes:
        raise _error("by-seat", players=rules.players, given=quoted(taken))
    takes_rest = [isinstance(cards, str) and as_name(cards) in _REST for cards in taken]
    if sum(takes_rest) > 1:
        raise _error("rest-twice")
    piles = [Cards("" if is_rest or cards is None else cards) for cards, is_rest in zip(taken, takes_rest, strict=True)]
    named = Cards([card for pile in piles for card in pile])
    check_in_pack(rules, named)
    rest = rules.pack.without(named)
    if any(takes_rest):
        piles[takes_rest.index(True)] = rest
    elif len(piles) == sizes[-1] and (missing := _that_score(rules, rest, piles)):
        raise _error("missing", cards=missing)
    return tuple(piles)


def _takers(rules: Rules, piles: tuple[Cards, ...], no_tricks: object) -> frozenset[int]:
    """The holders who won a trick. Only `sun` says that a shooter won them all, so one past the last is among them."""
    told = (
        [seat for seat in range(rules.players) if not piles[seat]]
        if no_tricks is None
        else listed(no_tricks, rules.players)
    )
    seats = {read_seat(rules, seat) for seat in ([no_tricks] if told is None else told)}
    if with_cards := [seat for seat in seats if piles[seat]]:
        raise _error("has-a-trick", seat=with_cards[0])
    return frozenset(range(rules.holders + 1)) - seats


def _that_score(rules: Rules, cards: Cards, piles: list[Cards]) -> Cards:
    # A heart worth nothing still decides a reverse moon, if all the others are with one scorer.
    with_hearts = {rules.scorer(seat) for seat, pile in enumerate(piles) if pile.of_suit(HEARTS)}
    deciding = cards.of_suit(HEARTS) if rules.moon == "reverse" and len(with_hearts) == 1 else ()
    return Cards([card for card in cards if is_scoring(rules, card) or card in deciding])


def _paid(rules: Rules, bids: object) -> tuple[int, ...]:
    """The highest bid is paid, and no other."""
    read = read_bids(rules, bids)
    made = [bid for bid in read if bid]
    if None in read:
        raise cannot("by-seat", what="bids", players=rules.players, given=quoted(bids))
    if len(set(made)) < len(made):
        raise cannot("bids-must-rise")
    return tuple(bid if bid and bid == max(made) else 0 for bid in read)


def _error(reason: str, /, **values: object) -> RulesError:
    return RulesError(Message(f"score-{reason}", **values))
