"""Clues that follow from the rules alone: a play that would have been illegal, a card that was traced, and counting."""

from collections import defaultdict
from collections.abc import Iterator

from hearts_learn.cards import HEARTS, QUEEN, QUEEN_OF_SPADES, SUITS, Card, Cards, suit_name
from hearts_learn.coach.reading.clue import Clue
from hearts_learn.coach.reading.reader import Reader
from hearts_learn.coach.reasons.phrases import counted
from hearts_learn.rules.clues import FACE_DOWN, UNKNOWN_TRICKS, Sign
from hearts_learn.rules.scoring import moon_cards
from hearts_learn.text import Joined


def certain_clues(reader: Reader) -> Iterator[Clue]:
    for holder in reader.hidden:
        yield from _restricted(reader, holder)
    for find in (_traced, _key_cards, _suits, _kitty, _dummy, _moon):
        yield from find(reader)


def _restricted(reader: Reader, holder: int) -> Iterator[Clue]:
    """From the first play that shows each thing. Only what still rules out some card is worth saying."""
    told: set[Card] = set()
    for sign in reader.clues.signs(holder):
        if sign.step < max(reader.clues.since(holder), 0):
            continue
        for rule in dict.fromkeys(sign.lacked.values()):
            lacked = {card for card in reader.out if sign.lacked.get(card) == rule}
            if lacked - told and (clue := _from_sign(reader, holder, sign, rule, lacked)):
                told |= lacked
                yield clue


def _from_sign(reader: Reader, holder: int, sign: Sign, rule: str, lacked: set[Card]) -> Clue | None:
    def clue(kind: str, use: float, **values: object) -> Clue:
        return Clue(reader.view, kind, holder, sign.trick + 1, sign.card, values=values, use=use)

    suit = next(iter(lacked)).suit
    possible = [card for card in reader.rules.pack if card not in sign.lacked]
    if rule == "follow_suit":
        return clue("void", 2 + 4.5 * reader.urgency(holder, suit), suit=suit_name(suit))
    if rule == "forced_queen":
        return clue("forced_queen", 6)
    if rule == "charged_card":
        return clue("charged_alone", 2 + 4.5 * reader.urgency(holder, suit), suit=suit_name(suit))
    if rule == "hearts_not_broken" and all(card.suit == HEARTS or card == QUEEN_OF_SPADES for card in possible):
        return clue("only_hearts", 10, queen=QUEEN_OF_SPADES in possible and QUEEN_OF_SPADES in reader.out)
    if rule == "no_points_first_trick":
        if all(card in reader.rules.points for card in possible):
            return clue("only_points", 10)
        if all(card in reader.rules.points for card in possible if card.suit == sign.card.suit):
            return clue("only_points_in_suit", 6, suit=suit_name(sign.card.suit))
    return None


def _unless(places: set[int]) -> str:
    """Where else a card can be, that no other player can hold."""
    return "gone" if UNKNOWN_TRICKS in places else "down" if FACE_DOWN in places else "sure"


def _traced(reader: Reader) -> Iterator[Clue]:
    board, groups = reader.board, defaultdict[tuple[str, int, str], list[Card]](list)
    for card, places, owner in reader.unseen:
        if owner is not None and owner in places:
            is_charged = card in board.charged
            if is_charged or card in reader.view.passed:
                groups["charged" if is_charged else "passed", owner, _unless(set(places))].append(card)
    for (kind, owner, unless), found in groups.items():
        cards = Cards(found).sorted()
        use = 9 if set(cards) & set(reader.key_cards) else 2 + max(reader.urgency(owner, c.suit) for c in cards) * 2
        values = {"cards": Joined(cards), "count": len(cards), "unless": unless}
        yield Clue(reader.view, kind, owner, values=values, use=use if unless == "sure" else use / 2)


def _sole_holder(reader: Reader, cards: Cards) -> tuple[int, str] | None:
    """The only one who can hold any of these, unless nobody else has unseen cards anyway."""
    places = reader.places_of(cards)
    holders, unless = places & set(reader.hidden), _unless(places)
    if len(holders) != 1 or (len(reader.hidden) == 1 and unless != "sure"):
        return None
    return holders.pop(), unless


def _key_cards(reader: Reader) -> Iterator[Clue]:
    traced = {item.card for item in reader.unseen if item.owner is not None}
    for card in reader.key_cards:
        is_in_sight = card in reader.view.hand + reader.view.dummy  # its twin, from a second pack
        if card not in traced and not is_in_sight and (found := _sole_holder(reader, Cards(card))):
            yield Clue(reader.view, "only_holder", found[0], values={"key": card, "unless": found[1]}, use=9.5)


def _suits(reader: Reader) -> Iterator[Clue]:
    view = reader.view
    for suit in SUITS:
        out, named = reader.out.of_suit(suit), {"suit": suit_name(suit)}
        places = reader.places_of(out)
        if not places & set(reader.hidden):
            if view.hand.of_suit(suit) and not view.dummy.of_suit(suit):
                yield Clue(view, "dead_suit", None, values=named, use=8)
        elif found := _sole_holder(reader, out):
            if suit in reader.own_suits:
                values = named | {"cards": counted(len(out), suit), "count": len(out), "unless": found[1]}
                yield Clue(view, "rest_of_suit", found[0], values=values, use=7)
        else:
            for holder in set(reader.hidden) - places:
                if set(out) - reader.clues.lacks(holder) and (urgency := reader.urgency(holder, suit)):
                    yield Clue(view, "counted_void", holder, values=named, use=2 + 4.5 * urgency)


def _kitty(reader: Reader) -> Iterator[Clue]:
    clues, view, taker = reader.clues, reader.view, reader.clues.exchanger
    if seen := Cards([card for card in clues.face_down if card in reader.key_cards or card in reader.rules.points]):
        use = 7 if set(seen) & set(reader.key_cards) else 1
        yield Clue(view, "kitty_seen", None, values={"cards": Joined(seen.sorted()), "count": len(seen)}, use=use)
    if down := Cards([card for card, places, _ in reader.unseen if places == (FACE_DOWN,)]):
        use = 9 if set(down) & set(reader.key_cards) else 1
        yield Clue(view, "face_down", None, values={"cards": Joined(down.sorted()), "count": len(down)}, use=use)
    if taker is not None and taker in reader.hidden and view.phase != "discard":
        earlier = [sign for sign in clues.signs(taker) if 0 <= sign.step < clues.exchange_step]
        lacked = {card.suit for sign in earlier for card, rule in sign.lacked.items() if rule == "follow_suit"}
        for suit in sorted(lacked & reader.own_suits):
            if taker in reader.places_of(reader.out.of_suit(suit)):
                yield Clue(view, "exchanged", taker, values={"suit": suit_name(suit)}, use=4)


def _dummy(reader: Reader) -> Iterator[Clue]:
    """The dummy's cards are face up, so only what follows from them."""
    view, dummy = reader.view, reader.rules.players
    if reader.rules.dummy == "auction" and set(view.piles[dummy]) & set(moon_cards(reader.rules)):
        yield Clue(view, "dummy_stops_moon", dummy, use=2)
    heavy = [card for card in view.dummy.unique() if reader.here.is_heavy(card)]
    is_rivals = reader.rules.dummy == "auction" and reader.board.declarer != view.seat
    if heavy and (is_rivals or reader.rules.dummy == "shared"):
        suits = [suit for suit in SUITS if view.hand.of_suit(suit) and not view.dummy.of_suit(suit)]
        if suits and (reader.rules.first_trick_points or not reader.board.is_first_trick):
            values = {"suits": Joined(map(suit_name, suits), "or"), "key": heavy[-1]}
            yield Clue(view, "dummy_can_throw", dummy, values=values, use=7)


def _moon(reader: Reader) -> Iterator[Clue]:
    """One trick with points says little, unless it has most of them or its taker leads high hearts."""
    shooter, rules, view = reader.shooter, reader.rules, reader.view
    needed = set(moon_cards(rules))
    if shooter is None or not needed & {*reader.out, *view.hand, *view.dummy, *reader.here.on_table}:
        return
    tricks = sum(bool(needed & {*trick.cards, *trick.carried}) for trick in view.tricks if trick.taker is not None)
    leads = [
        (number, trick.plays[0]) for number, trick in enumerate((*view.tricks, view.trick), 1) if trick.suit == HEARTS
    ]
    signs = [(number, lead.card) for number, lead in leads if lead.holder == shooter and lead.card.rank >= QUEEN]
    if signs or tricks > 1 or sum(reader.here.points_taken.values()) > rules.total_points / 2:
        values = {"side": len(rules.scorer(shooter)) > 1, "hearts": rules.moon == "reverse", "led": bool(signs)}
        number, card = signs[-1] if signs else (None, None)
        yield Clue(view, "moon_open", shooter, number, card, values=values, use=5 + 3 * (tricks + len(signs)))
