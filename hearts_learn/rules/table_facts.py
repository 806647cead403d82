"""Reading what a person says of a deal: the pass, the bids, the charges and the totals."""

from hearts_learn.cards import Cards, read_cards
from hearts_learn.errors import RulesError
from hearts_learn.rules import decisions
from hearts_learn.rules.board import Board
from hearts_learn.rules.match import read_totals
from hearts_learn.rules.option_values import listed, pass_words
from hearts_learn.rules.options import Rules
from hearts_learn.rules.passing import directions_at
from hearts_learn.rules.scoring import match_winners
from hearts_learn.text import Joined, Message, quoted


def cannot(reason: str, /, **values: object) -> RulesError:
    return RulesError(Message(f"position-{reason}", **values))


def check_in_pack(rules: Rules, cards: Cards) -> None:
    if extra := read_cards(cards, rules.packs).without(rules.pack):
        raise cannot("removed", card=extra[0], some=extra[0] in rules.pack)


def read_live_totals(rules: Rules, totals: object) -> tuple[int, ...]:
    """Totals on which another deal is played."""
    numbers = read_totals(rules, totals)
    if match_winners(rules, numbers):
        raise cannot("match-over", total=max(numbers), target=rules.target)
    return numbers


def read_passing(rules: Rules, passing: object, is_needed: bool) -> tuple[str, tuple[str, ...]]:
    """The deal's pass and the dealer's call. `is_needed` says that cards changed hands."""
    words = [] if passing is None else pass_words(passing)
    ways = list(dict.fromkeys(way for way in rules.cycle if way not in ("hold", "call")))
    if words == [] and is_needed and len(ways) == 1 and "call" not in rules.cycle:
        words = ways
    if words in ([], ["hold"]):
        if is_needed:
            raise cannot("direction-needed")
        return "hold", ()
    if words and len(words) == 1 and words[0] in ways:
        return words[0], ()
    if "call" not in rules.cycle:
        raise cannot("no-such-pass", given=quoted(passing), known=Joined([*ways, "hold"], "or"))
    if words and len(words) == 1 and words[0] in directions_at(rules.players):
        passing = words * rules.pass_size
    return "call", tuple(decisions.read_call(_blank(rules), passing).split())


def read_passed(rules: Rules, cards: object) -> Cards:
    """Cards passed or received, or none if they are not told."""
    found = Cards("" if cards is None else cards)
    check_in_pack(rules, found)
    if len(found) not in (0, rules.pass_size):
        raise cannot("pass-size", size=rules.pass_size, cards=found)
    return found


def read_bids(rules: Rules, bids: object) -> tuple[int | None, ...]:
    if rules.dummy != "auction":
        if bids is not None and listed(bids, rules.players) != []:
            raise cannot("no-auction")
        return ()
    by_seat = [0] * rules.players if bids is None else listed(bids, rules.players)
    if by_seat is None or len(by_seat) != rules.players:
        raise cannot("by-seat", what="bids", players=rules.players, given=quoted(bids))
    return tuple(None if _is_undecided(bid) else decisions.read_bid(_blank(rules), bid) for bid in by_seat)


def read_charges(rules: Rules, charges: object, seat: int, hand: Cards) -> tuple[Cards | None, ...]:
    """By seat. Plain cards, with no seats, must be this seat's own."""
    if charges is None or isinstance(charges, str | Cards):
        own = read_charged(rules, charges)
        if others := own.without(hand):
            raise cannot("who-charged", card=others[0])
        charges = [own if each == seat else "" for each in range(rules.players)]
    by_seat = listed(charges, rules.players)
    if by_seat is not None and rules.charging == "none":
        read_charged(rules, by_seat)
        return ()
    if by_seat is None or len(by_seat) != rules.players:
        raise cannot("by-seat", what="charges", players=rules.players, given=quoted(charges))
    read_charged(rules, [card for cards in by_seat if not _is_undecided(cards) for card in Cards(cards)])
    return tuple(
        None if _is_undecided(cards) else decisions.read_charge(_blank(rules), Cards(cards), cards) for cards in by_seat
    )


def read_charged(rules: Rules, charges: object) -> Cards:
    """The charged cards, whoever showed them."""
    if isinstance(charges, list | tuple):
        charges = [card for cards in charges for card in Cards(cards)]
    cards = read_cards("" if charges is None else charges)
    if cards and rules.charging == "none":
        raise cannot("no-charging")
    for card in cards:
        decisions.read_charge(_blank(rules), cards, card)
    return cards


def _is_undecided(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip() in ("?", "؟"))


def _blank(rules: Rules) -> Board:
    return Board(rules, dealer=0, totals=())
