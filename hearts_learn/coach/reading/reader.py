"""What both kinds of clue start from: where each unseen card can be, and how much a card or a suit matters now."""

from collections.abc import Iterable
from functools import cached_property

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.situation import Situation
from hearts_learn.rules.clues import Clues, Unseen
from hearts_learn.rules.placing import place_cards


class Reader:
    def __init__(self, clues: Clues) -> None:
        self.clues, self.view, self.rules, self.board = clues, clues.view, clues.rules, clues.board
        self.here, self.out = Situation(clues.view), clues.out.sorted()
        self.hidden = [holder for holder in range(self.rules.holders) if holder in clues.room]

    @cached_property
    def unseen(self) -> list[Unseen]:
        """Each card that is out, with only those places that leave room for all the others."""
        unseen, narrowed = self.clues.unseen, dict[tuple[int, ...], tuple[int, ...]]()
        for at, item in enumerate(unseen):
            if item.places not in narrowed:
                others = unseen[:at] + unseen[at + 1 :]
                pinned = {place: [item._replace(places=(place,)), *others] for place in item.places}
                narrowed[item.places] = tuple(
                    place for place, cards in pinned.items() if not place_cards(cards, self.clues.room)[1]
                )
        return [item._replace(places=narrowed[item.places]) for item in unseen]

    def places_of(self, cards: Iterable[Card]) -> set[int]:
        wanted = set(cards)
        return {place for item in self.unseen if item.card in wanted for place in item.places}

    @cached_property
    def key_cards(self) -> Cards:
        """The cards that decide a deal by themselves: Q♠ and her like, the bonus card and the doubler."""
        rules = self.rules
        is_key = (self.here.is_heavy(card) or card in (rules.bonus, rules.doubler) for card in rules.pack.unique())
        return Cards([card for card, wanted in zip(rules.pack.unique(), is_key, strict=True) if wanted])

    @cached_property
    def own_suits(self) -> set[str]:
        """Those that the seat may yet play, from its hand or the dummy's."""
        plays_dummy = self.rules.dummy == "shared" or self.board.declarer == self.view.seat
        return {card.suit for card in self.view.hand + (self.view.dummy if plays_dummy else ())}

    def urgency(self, holder: int, suit: str) -> int:
        """2 if this holder has yet to follow to this suit, 1 if the seat holds it, and otherwise 0."""
        trick = self.board.trick
        this_round = trick.plays[len(trick) - len(trick) % self.rules.holders :]
        is_to_come = trick.suit == suit and all(play.holder != holder for play in this_round)
        return (suit in self.own_suits) * (1 + is_to_come)

    def trick_number(self, step: int) -> int:
        """Of the trick that this play of the deal belongs to, counted from 1."""
        return self.board.unknown_rounds + len(self.clues.boards[step].tricks) + 1

    @cached_property
    def shooter(self) -> int | None:
        """A rival whose side is known to have every card so far that a moon needs."""
        taker, board = self.here.lone_taker, self.board
        if taker is None or self.here.is_ours(taker) or board.unknown_rounds:
            return None
        is_kitty_theirs = board.kitty_taker is None or board.kitty_taker in self.rules.scorer(taker)
        return taker if is_kitty_theirs or self.clues.face_down else None
