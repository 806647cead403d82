"""From a view and one way for its unseen cards to lie, a deal that leads up to that view."""

from dataclasses import dataclass, replace
from functools import cached_property

from hearts_learn.cards import Cards
from hearts_learn.coach.bots import bot
from hearts_learn.coach.playout.masks import Array, cards_in
from hearts_learn.errors import HeartsError
from hearts_learn.rules import Action, Deal
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.passing import receiver
from hearts_learn.rules.setup import Setup


@dataclass(frozen=True)
class Backstory:
    """`hands`, by holder, and `face_down` are the cards as they lie at the decision."""

    clues: Clues
    hands: tuple[Cards, ...]
    face_down: Cards

    @classmethod
    def of(cls, clues: Clues, hands: Array, face_down: Array, row: int) -> "Backstory":
        """For one of many sampled deals."""
        held = tuple(cards_in(hands[:, holder, row]) for holder in range(clues.rules.holders))
        return cls(clues, held, cards_in(face_down[:, row]))

    def from_the_deal(self) -> Deal | None:
        """Dealt, passed and played up to the decision. None if these cards cannot have come about so."""
        view = self.clues.view
        if view.board.unknown_rounds or self._dealt is None:
            return None
        setup, passes = self._dealt
        setups = [setup]
        if view.rules.opening == "queen_taker" and (leader := self.clues.boards[0].leader) is not None:
            setups.append(replace(setup, queen_takers=(leader,)))
        for each in setups:
            try:
                deal = self._replayed(Deal.new(each), passes)
            except HeartsError:
                continue
            # Those who have chosen their pass no longer hold it, though their sampled hands still do.
            if deal.board == view.board and (deal.hands == self.hands or view.phase == "pass"):
                return deal
        return None

    def from_the_decision(self) -> Deal | None:
        """With nothing before it. None if the cards that this leaves in the unknown tricks do not fit the view."""
        view = self.clues.view
        board, rules, seats = view.board, view.rules, range(view.rules.players)
        if board.kitty_is_waiting:
            # Otherwise the first heart would look as if it had fallen in an unknown trick, and taken the kitty along.
            held = Cards([*self.hands, self.face_down, board.played.without(board.gone)])
            board = replace(board, gone=rules.pack.without(held))
        setup = Setup(rules, board.dealer, self.hands, self.face_down, board.passing, 0, board.totals)
        deal = Deal(
            replace(setup, deals_left=board.deals_left),
            board,
            self.hands,
            view.kitty or self.face_down,
            passes=tuple(view.passed if seat == view.seat else Cards() for seat in seats),
            received=tuple(view.received if seat == view.seat else Cards() for seat in seats),
            discards=self.face_down if self._was_exchanged else Cards(),
        )
        is_alike = deal.view(view.seat).legal == view.legal and board.kitty_is_waiting == view.board.kitty_is_waiting
        return deal if is_alike else None

    def _replayed(self, deal: Deal, passes: list[Cards] | None) -> Deal:
        view, board, played = self.clues.view, self.clues.board, 0

        def action(seat: int) -> Action | None:
            match deal.phase:
                case "call":
                    return " ".join(board.call)
                case "pass":
                    return bot("steady")(deal.view(seat)) if passes is None else passes[seat]
                case "bid":
                    return board.bids[seat]
                case "charge":
                    return board.charges[seat]
                case "discard":
                    return self.face_down
            return self.clues.plays[played].card if played < len(self.clues.plays) else None

        while deal.to_act is not None:
            if (deal.phase, deal.to_act, played) == (view.phase, view.to_act, len(self.clues.plays)):
                break
            deal, played = deal.act(action(deal.to_act)), played + (deal.phase == "play")
        return deal

    @cached_property
    def _dealt(self) -> tuple[Setup, list[Cards] | None] | None:
        """The cards as dealt, and each seat's pass if they have changed hands."""
        view, board, rules = self.clues.view, self.clues.board, self.clues.rules
        hands, kitty = self._at_the_first_lead()
        passes = drawn = None
        has_passed = board.passing != "hold" and view.phase not in ("call", "pass")
        # A seat that does not know its own pass is not told that it made some other.
        is_unknown = has_passed and not (view.passed or view.received or board.declined)
        if has_passed and not is_unknown:
            found = self._mixed(hands, kitty) if board.is_mix else self._passed(hands)
            passes, received = found[: rules.players], found[-rules.players :]
            for seat in range(rules.players):
                hands[seat] = hands[seat].without(received[seat]) + passes[seat]
            if board.is_mix:
                kitty, drawn = rules.pack.without(Cards(hands)), tuple(received)
        if {*map(len, hands)} != {rules.cards_each} or Cards([*hands, kitty]).sorted() != rules.pack.sorted():
            return None
        place = rules.cycle.index(board.passing) if board.passing in rules.cycle else 0
        dealt = tuple(hand.sorted() for hand in hands)
        setup = Setup(rules, board.dealer, dealt, kitty.sorted(), board.passing, place, board.totals)
        return replace(setup, deals_left=board.deals_left, drawn=drawn, is_after_pass=is_unknown), passes

    @property
    def _was_exchanged(self) -> bool:
        """Whether the cards that lie face down are those that the kitty's taker put there."""
        clues = self.clues
        came_last = clues.exchange_step == clues.rules.cards_each * clues.rules.holders
        return clues.exchanger is not None and not came_last and clues.view.phase != "discard"

    def _at_the_first_lead(self) -> tuple[list[Cards], Cards]:
        clues, kitty = self.clues, self.face_down
        played = [[play.card for play in clues.plays if play.holder == at] for at in range(len(self.hands))]
        hands = [hand + cards for hand, cards in zip(self.hands, played, strict=True)]
        if (taker := clues.exchanger) is not None and (self._was_exchanged or clues.view.phase == "discard"):
            since = [play.card for play in clues.plays[clues.exchange_step :] if play.holder == taker]
            kitty = clues.view.kitty or self._kitty_among(self.face_down + self.hands[taker] + since, taker)
            hands[taker] = (hands[taker] + self.face_down).without(kitty)
        return hands, kitty

    def _kitty_among(self, cards: Cards, taker: int) -> Cards:
        """It held whatever its taker had lacked until then, and nothing that they were known to have."""
        clues = self.clues
        lacked = {card for sign in clues.signs(taker) if sign.step < clues.exchange_step for card in sign.lacked}
        traced = Cards() if clues.rules.mix_kitty and clues.board.is_mix else clues.view.passed
        known = traced + clues.view.received + clues.board.charged
        free = cards.without(known)
        likeliest_first = [*sorted(free, key=lambda card: card not in lacked), *cards.without(free)]
        return Cards(likeliest_first[: clues.rules.kitty_size])

    def _likely_passes(self, cards: Cards) -> Cards:
        """Those that people pass most readily come first."""
        rules = self.clues.rules
        return Cards(sorted(rules.passable(cards), key=lambda card: (-card.rank, card.order)))

    def _passed(self, hands: list[Cards]) -> list[Cards]:
        """What each seat passed, and then what each received."""
        view, board, players = self.clues.view, self.clues.board, self.clues.rules.players
        passes, received = [Cards()] * players, [Cards()] * players
        for giver in sorted(set(range(players)) - set(board.declined), key=lambda seat: seat != view.seat):
            for nth, offset in enumerate(board.pass_offsets):
                taker = receiver(giver, offset, players, board.declined)
                known = view.received if taker == view.seat else Cards()
                choices = self._likely_passes((known or hands[taker]).without(received[taker]))
                card = view.passed[nth : nth + 1] if giver == view.seat and view.passed else choices[:1]
                passes[giver] += card
                received[taker] += card
        return passes + received

    def _mixed(self, hands: list[Cards], kitty: Cards) -> list[Cards]:
        """What each seat put into the mix, and then what each drew from it."""
        view, rules = self.clues.view, self.clues.rules
        left_over, size = kitty if rules.mix_kitty else Cards(), rules.pass_size
        to_place, received = view.passed.without(view.received + left_over), []
        for seat, hand in enumerate(hands[: rules.players]):
            if seat == view.seat and view.received:
                received.append(view.received)
                continue
            own = to_place.without(to_place.without(hand))
            received.append((own + self._likely_passes(hand.without(own)))[:size].sorted())
            to_place = to_place.without(own)
        pool = self._likely_passes(Cards([*received, left_over]).without(view.passed))
        passes = []
        for seat in range(rules.players):
            is_known = seat == view.seat and bool(view.passed)
            passes.append(view.passed if is_known else pool[:size])
            pool = pool if is_known else pool[size:]
        return passes + received
