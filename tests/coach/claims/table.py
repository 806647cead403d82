"""What is so in a position, from the rules and plain counting. Nothing here comes from the coach."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from random import Random

from hearts_learn.cards import Card, Cards
from hearts_learn.rules import Play, Trick
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.legality import legal_cards
from hearts_learn.rules.passing import receiver
from hearts_learn.rules.scoring import card_points, moon_cards

_LAYOUTS = 16


class Table:
    """`deal` has the true hands, where the view is of a deal that was played."""

    def __init__(self, view, deal=None):
        self.view, self.deal = view, deal
        self.rules, self.board, self.seat, self.trick = view.rules, view.board, view.seat, view.trick
        self.hand, self.legal = view.cards_to_choose_from.sorted(), view.legal.sorted()
        self.side, self.dummy = set(self.rules.side(self.seat)), self.rules.players
        self.rivals = set(range(self.rules.players)) - self.side
        self.partner = next(iter(self.side - {self.seat}), None)
        self.on_table = self.trick.carried + self.trick.cards
        self.winning = self.trick.winning and self.trick.winning.card
        self.bonus, self.doubler = (Card(card) if card else None for card in (self.rules.bonus, self.rules.doubler))
        self.scale = 26 / self.rules.total_points
        face_down = () if view.phase == "discard" else view.discards or view.kitty
        self.out = self.rules.pack.without(self.hand + self.board.played + face_down)
        self._endings = {}

    # Counting.

    def mine(self, suit):
        return self.hand.of_suit(suit)

    def above(self, card):
        return [other for other in self.out.of_suit(card.suit) if other.rank > card.rank]

    def below(self, card):
        return [other for other in self.out.of_suit(card.suit) if other.rank < card.rank]

    def height(self, card):
        """The share of its suit's cards still out that it beats."""
        return len(self.below(card)) / max(len(self.out.of_suit(card.suit)), 1)

    def is_unbeatable(self, card):
        return not self.above(card) and card not in self.out

    def catches(self, card, prey):
        return prey in self.below(card)

    def penalty(self, *cards):
        return sum(card_points(self.rules, self.view.charged, card) for card in cards)

    def cost(self, *cards):
        return self.penalty(*cards) - cards.count(self.bonus) * self.rules.bonus_points * (
            1 + (self.bonus in self.view.charged)
        )

    def is_costly(self, card):
        """Like Q♠: four points or more of a pack worth 26."""
        return self.cost(card) > 0 and self.rules.points[card] * self.rules.packs * self.scale >= 4

    def is_dangerous(self, card):
        return any(map(self.is_costly, (card, *self.below(card))))

    def guards(self, card, hand=None):
        cards = (self.hand if hand is None else hand).sorted().of_suit(card.suit)
        return [other for other in cards if other.rank < card.rank and not self.is_dangerous(other)]

    def for_a_moon(self, *cards):
        return any(card in moon_cards(self.rules) for card in cards)

    @property
    def is_counted(self):
        return self.board.knows_every_card

    @property
    def in_play(self):
        return self.hand + self.out + self.on_table

    def takers_of(self, matters):
        return {holder for holder, pile in enumerate(self.view.piles) if any(map(matters, pile))}

    def standing(self, seat):
        """The side's total, with what it has taken in this deal."""
        side = self.rules.side(seat)
        totals = self.view.totals[seat] if self.rules.teams == "pooled" else sum(self.view.totals[at] for at in side)
        return totals + (self.so_far(seat) if self.rules.teams == "pooled" else sum(map(self.so_far, side)))

    def so_far(self, seat):
        """What the cards that the seat's scorer has taken come to, doubled if the doubler is among them."""
        cards = [card for at in self.rules.scorer(seat) for card in self.view.piles[at]]
        return self.cost(*cards) * (2 + 2 * (self.doubler in self.view.charged) if self.doubler in cards else 1)

    @property
    def is_in_front(self):
        return self.standing(self.seat) < min(map(self.standing, self.rivals))

    # Who has what.

    @cached_property
    def _clues(self):
        return Clues(self.view)

    def places(self, card):
        """The holders who may have it, and a negative number for any other place where it may be."""
        shown = {holder for holder, cards in self._clues.shown.items() if card in cards and holder != self.view.holder}
        return shown | {place for each in self._clues.unseen if each.card == card for place in each.places}

    def is_live(self, card):
        return any(place >= 0 for place in self.places(card))

    def has_shown_out(self, holder, suit):
        tricks = [trick for trick in (*self.view.tricks, self.trick) if trick.suit == suit]
        has_failed = any(play.holder == holder and play.card.suit != suit for trick in tricks for play in trick.plays)
        return has_failed and not any(holder in self.places(card) for card in self.out.of_suit(suit))

    def was_passed(self, card, holder):
        """Whether this seat passed it to them, and they must still have it."""
        ways = zip(self.view.passed, self.board.pass_offsets, strict=False)
        went = [receiver(self.seat, way, self.rules.players, self.board.declined) for each, way in ways if each == card]
        return holder in went and self.places(card) == {holder} and (not self.deal or card in self.deal.hands[holder])

    @cached_property
    def _layouts(self):
        """The true hands, and some lopsided ones that fit the view just as well."""
        layouts = [self._layout(Random(seed)) for seed in range(_LAYOUTS)]
        return [dict(enumerate(self.deal.hands)), *layouts] if self.deal else layouts

    def _layout(self, rng):
        room, held = self._clues.room, defaultdict(list)
        liking, cut = defaultdict(rng.random), rng.randint(2, 14)

        def put(each, tried):
            places = sorted(each.places, key=lambda place: liking[place, each.card.suit, each.card.rank > cut])
            for place in places:
                if len(held[place]) < room[place]:
                    held[place].append(each)
                    return True
            for place in (place for place in places if place not in tried):
                tried.add(place)
                for at, other in enumerate(held[place]):
                    if put(other, tried):
                        held[place][at] = each
                        return True
            return False

        unseen = sorted(self._clues.unseen, key=lambda each: (liking[each.card.suit], rng.random()))
        assert all(put(each, set()) for each in unseen)
        return {place: Cards([each.card for each in cards]) for place, cards in held.items()} | self._clues.shown

    # The trick.

    @property
    def is_lead(self):
        return not self.trick

    def follows(self, card):
        return card.suit == self.trick.suit

    def is_discard(self, card):
        return bool(self.trick) and not self.mine(self.trick.suit) and card in self.legal

    def is_under(self, card):
        return self.follows(card) and self.winning is not None and card.rank < self.winning.rank

    def tops(self, card):
        play = Play(card, self.view.holder, self.seat)
        return Trick((*self.trick.plays, play)).winning == play

    def is_last(self, card):
        return len(self.board.play(card).tricks) > len(self.view.tricks)

    def boosts(self, card):
        """Whether it is the nine that sends this trick round again."""
        nines = [each for each in (*self.trick, card) if each.rank == 9 and each.suit == (self.trick.suit or card.suit)]
        return self.rules.booster_nines and nines == [card] and card not in self.trick and self.board.rounds_left > 1

    @property
    def to_come(self):
        """The holders after this one, in this round of the trick."""
        order = self.board.order_from(self.board.leader)
        return set(order[order.index(self.view.holder) + 1 :])

    @property
    def on_top(self):
        """Who would take the trick as it stands."""
        play = self.trick.winning
        return play and (play.seat if self.rules.dummy == "shared" else play.holder)

    def endings(self, card):
        """Ways in which this trick can end after the card. A sure thing holds in them all."""
        if card not in self._endings:
            rng = Random(0)

            def twin(cards, trick):
                return max(cards, key=lambda each: (each in trick, each.rank == 9, -each.rank))

            ways = (lambda cards, _: min(cards), lambda cards, _: max(cards), lambda cards, _: rng.choice(cards), twin)
            layouts = [{self.view.holder: self.hand}] if self.is_last(card) else self._layouts
            self._endings[card] = [self._finish(card, dict(hands), way) for hands in layouts for way in ways]
        return self._endings[card]

    def _finish(self, card, hands, choose):
        board, first = self.board, card
        while True:
            hands[board.holder_to_play] = hands[board.holder_to_play].without(card)
            board = board.play(card)
            if len(board.tricks) > len(self.view.tricks):
                return board.tricks[-1]
            legal = legal_cards(board, hands[board.holder_to_play])
            # No one cancels their own card by choice.
            card = choose(
                legal.without(first) or legal if board.holder_to_play == self.view.holder else legal, board.trick
            )

    def takers(self, card):
        """None stands for a cancelled trick, whose cards may yet go to anyone."""
        return {trick.taker for trick in self.endings(card)}

    def cannot_win(self, card):
        return self.seat not in self.takers(card)

    def must_lose(self, card):
        return self.takers(card).isdisjoint({self.seat, None})

    def must_win(self, card):
        return self.takers(card) == {self.seat}

    def may_land(self, card):
        """Whether a hand that has yet to play to this trick may hold it."""
        may_go_round = self.rules.booster_nines and not self.trick.is_boosted
        hands = set(range(self.rules.holders)) if may_go_round else self.to_come
        return bool(self.places(card) & hands)

    def may_get_points(self, card):
        """Whether a hand with none of this card's suit would be allowed a penalty card, and one is out."""
        is_barred = self.board.is_first_trick and not self.rules.first_trick_points
        return not is_barred and any(self.penalty(other) and other.suit != card.suit for other in self.out)

    def sure_exits(self, after=None):
        """The leads that another hand would have to beat, were this seat on lead after playing that card."""
        board, hand = self.board, self.view.hand.without(after or ())
        is_broken = board.hearts_broken or any(map(self.rules.breaks_hearts, self.trick))
        leads = legal_cards(replace(board, trick=Trick(), unknown_rounds=1, hearts_broken=is_broken), hand)
        spent = len(self.to_come) if after else 0
        return [
            card
            for card in leads
            if self.rules.packs == 1 and not self.rules.booster_nines and not self.below(card)
            if sum(min(self.places(each), default=-1) >= 0 for each in self.above(card)) > spent * self.follows(card)
        ]
