"""What a good player reads into another's choices. Each reading is only a guess, until the sampled deals weigh it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from hearts_learn.cards import QUEEN, QUEEN_OF_SPADES, SPADES, SUITS, Card, Cards, suit_name
from hearts_learn.coach.reading.clue import Claim, Clue, Plunge
from hearts_learn.coach.reading.reader import Reader
from hearts_learn.coach.reasons.phrases import counted
from hearts_learn.rules import Board
from hearts_learn.rules.legality import legal_cards
from hearts_learn.rules.passing import receiver
from hearts_learn.text import Joined

# Readings of one thing, the boldest first. The first that is borne out is the one to say.
Readings = list[Clue]
_QUEEN = Cards(QUEEN_OF_SPADES)
_SHORT = 2  # cards of a suit


def readings(reader: Reader) -> Iterator[Readings]:
    for step, play in enumerate(reader.clues.plays):
        if play.holder in reader.hidden and step >= reader.clues.since(play.holder):
            seen = _Seen(reader, step, play.holder, play.card, reader.clues.boards[step])
            finds = (_led,) if not seen.before.trick else (_kept_back, _followed, _threw)
            yield from (list(filter(None, found)) for find in finds for found in find(seen))
    yield from _passed(reader)


@dataclass(frozen=True)
class _Seen:
    """One play from a hidden hand."""

    reader: Reader
    step: int
    holder: int
    card: Card
    before: Board

    def reading(self, kind: str, use: float, claim: Claim, **values: object) -> Clue | None:
        """None once it is settled either way: by the player's later cards, or because the rest have been seen."""
        reader = self.reader
        since = [play.card for play in reader.clues.plays[self.step + 1 :] if play.holder == self.holder]
        few = Cards([card for card in claim.few if card in reader.out])
        is_open = all(card in reader.out for card in claim.held) and (len(few) > claim.most or not claim.few)
        if not is_open or not (few or claim.held) or any(card in claim.few for card in since):
            return None
        number, values = reader.trick_number(self.step), {"suit": suit_name(self.card.suit), **values}
        claim = claim._replace(few=few)
        return Clue(reader.view, kind, self.holder, number, self.card, values=values, claim=claim, use=use)

    def in_suit(self, above: int = 0, below: int = 15) -> Cards:
        cards = self.reader.rules.pack.unique().of_suit(self.card.suit)
        return Cards([card for card in cards if above < card.rank < below])

    def none_above(self) -> Claim:
        """That it was the highest of its suit. Empty if that takes in a card which is kept for reasons of its own."""
        cards = self.in_suit(self.card.rank)
        unplayed = self.reader.rules.pack.without(self.before.played)
        return Claim() if any(card in self.reader.key_cards and card in unplayed for card in cards) else Claim(cards)

    @property
    def urgency(self) -> int:
        return self.reader.urgency(self.holder, self.card.suit)

    @cached_property
    def after(self) -> Board:
        return self.reader.clues.boards[self.step + 1]

    @property
    def is_last(self) -> bool:
        return len(self.after.tricks) > len(self.before.tricks)

    @property
    def is_on_top(self) -> bool:
        trick = self.after.tricks[-1] if self.is_last else self.after.trick
        return trick.winning == trick.plays[-1]

    @property
    def risks_the_queen(self) -> bool:
        """Whether this is a top spade that Q♠, which is known not to have been played, could still fall under."""
        reader, queen = self.reader, QUEEN_OF_SPADES
        is_top = self.card.suit == SPADES and self.card.rank > QUEEN and self.is_on_top and not self.is_last
        is_counted = reader.board.knows_every_card or queen not in reader.out
        is_to_come = queen in reader.key_cards and queen not in self.before.played + reader.clues.face_down
        return is_top and is_to_come and is_counted


def _top_spade(seen: _Seen) -> list[Clue | None]:
    """It is safe for whoever holds Q♠, and anyone else does it only when short of low spades."""
    reader, holds = seen.reader, seen.reading("top_spade_queen", 9, Claim(held=_QUEEN))
    had_it = any((play.card, play.holder) == (QUEEN_OF_SPADES, seen.holder) for play in reader.clues.plays)
    if not seen.before.trick or had_it:
        return [holds]
    low, use, plunge = seen.in_suit(below=QUEEN), 4 + 2 * seen.urgency, Plunge(seen.step, seen.in_suit(QUEEN))
    kind, held = ("top_spade_either", _QUEEN) if seen.holder in reader.places_of(_QUEEN) else ("top_spade", Cards())
    counts = range(3 - reader.rules.packs)  # a claim cannot count a card's twin
    return [holds, *(seen.reading(kind, use, Claim(low, most, held, plunge), most=most) for most in counts)]


def _led(seen: _Seen) -> Iterator[list[Clue | None]]:
    reader = seen.reader
    if seen.risks_the_queen:
        yield _top_spade(seen)
    elif seen.card.suit == SPADES and seen.card.rank < QUEEN and QUEEN_OF_SPADES in reader.key_cards:
        tricks = enumerate((*seen.after.tricks, seen.after.trick), reader.board.unknown_rounds + 1)
        leads = [(number, trick.plays[0]) for number, trick in tricks if trick.suit == SPADES]
        numbers = [number for number, lead in leads if lead.holder == seen.holder and lead.card.rank < QUEEN]
        yield [seen.reading("spade_leads", 5, Claim(_QUEEN), tricks=Joined(numbers), count=len(numbers))]


def _kept_back(seen: _Seen) -> Iterator[list[Clue | None]]:
    """A heavy card that could have gone to a rival, and did not."""
    reader, trick = seen.reader, seen.before.trick
    winning = trick.winning
    if winning is None or winning.holder in reader.rules.side(seen.holder):
        return
    for key in filter(reader.here.is_heavy, reader.key_cards):
        if reader.here.worth(key) <= reader.here.worth(seen.card):
            continue
        if key not in legal_cards(seen.before, Cards([seen.card, key])):
            continue
        if seen.card.suit != trick.suit and key.suit != trick.suit:
            yield [seen.reading("not_thrown", 6, Claim(Cards(key)), key=key)]
        elif seen.card.suit == key.suit == trick.suit and key.rank < winning.card.rank:
            yield [seen.reading("not_dropped", 6, Claim(Cards(key)), key=key, top=winning.card)]


def _followed(seen: _Seen) -> Iterator[list[Clue | None]]:
    reader, trick, card = seen.reader, seen.before.trick, seen.card
    if card.suit != trick.suit or trick.winning is None:
        return
    if seen.risks_the_queen:
        yield _top_spade(seen)
        return
    if not (urgency := seen.urgency):
        return
    top, worth = trick.winning.card, reader.here.worth(*trick.carried, *trick.cards, card)
    if seen.is_on_top and worth > 0:
        claim = Claim(seen.in_suit(below=top.rank), plunge=Plunge(seen.step, seen.in_suit(top.rank)))
        yield [seen.reading("went_over", 2 + 2 * urgency, claim, top=top)]
    if seen.before.is_first_trick and not worth:
        yield [seen.reading("first_trick", 1 + 1.5 * urgency, seen.none_above())]


def _threw(seen: _Seen) -> Iterator[list[Clue | None]]:
    if seen.card.suit != seen.before.trick.suit and seen.card not in seen.reader.key_cards and seen.urgency:
        yield [seen.reading("threw_high", 1 + 1.5 * seen.urgency, seen.none_above())]


def _passed(reader: Reader) -> Iterator[Readings]:
    """People pass from a suit in which they are short. It takes a pass that all came from one known player."""
    view, board, players = reader.view, reader.board, reader.rules.players
    if len(set(board.pass_offsets)) != 1 or not view.received or reader.rules.packs > 1:
        return
    passers = (seat for seat in reader.hidden if seat < players and seat not in board.declined)
    givers = [seat for seat in passers if receiver(seat, board.pass_offsets[0], players, board.declined) == view.seat]
    for giver in set(givers) - {reader.clues.exchanger}:
        for suit in SUITS:
            cards, out = view.received.of_suit(suit), reader.out.of_suit(suit)
            if cards and out and (urgency := reader.urgency(giver, suit)):
                told = {"cards": Joined(cards), "suit": suit_name(suit)}
                yield [
                    Clue(
                        view,
                        "passed_short",
                        giver,
                        values=told | {"most": most, "left": counted(most, suit)},
                        claim=Claim(out, most),
                        use=1 + 2 * urgency - most / 2,
                    )
                    for most in range(_SHORT + 1)
                ]
