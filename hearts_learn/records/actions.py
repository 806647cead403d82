"""A recorded deal's actions, replayed through the rules. Every one must find its turn."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import CardError, IllegalAction
from hearts_learn.records.dealing import read_leader
from hearts_learn.records.faults import fault, holder_name
from hearts_learn.records.keys import by_seat, cards_in, decisions_in
from hearts_learn.rules import Deal
from hearts_learn.rules.setup import Setup
from hearts_learn.text import Message, quoted

_KEY_FOR_PHASE = {
    "call": "call",
    "pass": "passes",
    "bid": "bids",
    "charge": "charges",
    "play": "plays",
    "discard": "discards",
    "moon": "moon",
}
_SINGLE_KEYS: tuple[str, ...] = ("call", "received", "discards", "moon")
_SEAT_KEYS: tuple[str, ...] = ("passes", "bids", "charges")


class Replayer:
    """`deal` is as far as the replay has come, which is also where an error arose."""

    def __init__(self, setup: Setup, table: dict[str, Any], names: Sequence[str], is_seeded: bool) -> None:
        self.deal = Deal.new(setup)
        self._names = names
        self._is_seeded = is_seeded
        self._refuse_unused_keys(table)
        players = setup.rules.players
        self._leader = read_leader(setup.rules, table)
        table = {key: value for key, value in table.items() if not (key == "passes" and setup.is_after_pass)}
        # What has yet to be replayed.
        self._plays = deque(cards_in(table.get("plays", ""), "plays"))
        self._once = {key: table[key] for key in _SINGLE_KEYS if key in table}
        self._by_seat = {key: decisions_in(table[key], key, players) for key in _SEAT_KEYS if key in table}

    def run(self) -> Deal:
        self._check_leader()
        while (action := self._next_action()) is not None:
            self._act(action)
            if self.deal.steps[-1].phase == "pass" and self.deal.received and self.deal.board.is_mix:
                self._draw_from_mix()
            self._check_leader()
        self._refuse_leftovers()
        return self.deal

    def _check_leader(self) -> None:
        board, rules = self.deal.board, self.deal.rules
        if self._leader is None or board.leader in (None, self._leader) or board.played:
            return
        rule = Message(f"study-opening-{rules.opening.replace('_', '-')}")
        told = {"who": self._who(self._leader), "leader": self._who(board.leader), "rule": rule}
        raise fault("wrong-leader", tie=rules.packs > 1 and rules.opening == "lowest_club", **told)

    def _refuse_unused_keys(self, table: dict[str, Any]) -> None:
        rules, passing = self.deal.rules, self.deal.setup.passing
        is_used = {
            "call": passing == "call",
            "passes": passing != "hold",
            "received": passing in ("mix", "call"),
            "bids": rules.dummy == "auction",
            "charges": rules.charging != "none",
            "discards": rules.kitty_exchange and rules.kitty_size > 0,
            "moon": rules.moon == "choice",
        }
        if self.deal.setup.is_after_pass and "received" in table:
            raise fault("some-passes")
        for key in table:
            if not is_used.get(key, True):
                raise fault(f"unused-{key}")

    def _next_action(self) -> object:
        """None where the record stops."""
        if self.deal.to_act is None:
            return None
        key = _KEY_FOR_PHASE[self.deal.phase]
        if key == "plays":
            return self._plays.popleft() if self._plays else None
        if key in self._by_seat:
            return self._by_seat[key].pop(self.deal.to_act, None)
        if key == "charges" and self._plays:
            return ""
        return self._once.pop(key, None)

    def _act(self, action: object) -> None:
        try:
            self.deal = self.deal.act(action)
        except (IllegalAction, CardError) as error:
            cause = error.message
            if isinstance(error, IllegalAction):
                cause = Message("records-with-rule", cause=cause, rule=error.rule)
            if isinstance(action, Card):
                is_dummy = self.deal.board.holder_to_play == self.deal.rules.players
                values = {"card": action, "code": str(action), "dummy": is_dummy}
                raise fault("illegal-play", who=self._who(), cause=cause, **values) from error
            key = _KEY_FOR_PHASE[self.deal.phase]
            raise fault("illegal-choice", key=key, who=self._who(), given=quoted(action), cause=cause) from error

    def _draw_from_mix(self) -> None:
        """The seed has shuffled the mix; what the record says was drawn overrules it."""
        deal, rules = self.deal, self.deal.rules
        if "received" not in self._once:
            if self._plays and not self._is_seeded:
                raise fault("no-received")
            return
        listed = by_seat(self._once.pop("received"), "received", rules.players)
        drawn = tuple(cards_in(cards, "received").sorted() for cards in listed)
        mix = Cards([card for cards in deal.received for card in cards]) + (deal.kitty if rules.mix_kitty else ())
        for seat, cards in enumerate(drawn):
            if len(cards) != rules.pass_size:
                raise fault("received-size", who=self._who(seat), count=len(cards), size=rules.pass_size)
            if strays := cards.without(mix):
                raise fault("received-stray", who=self._who(seat), card=strays[0], code=str(strays[0]))
            mix = mix.without(cards)
        if drawn != deal.received:
            self.deal = Deal.new(replace(deal.setup, drawn=drawn))
            for step in deal.steps:
                self.deal = self.deal.act(step.action)

    def _refuse_leftovers(self) -> None:
        deal = self.deal
        if "received" in self._once and deal.phase != "call" and not deal.board.is_mix:
            raise fault("unused-received")
        if self._plays and deal.phase in ("moon", "over"):
            raise fault("extra-plays", count=len(self._plays), given=quoted(" ".join(self._plays)))
        if "discards" in self._once and deal.phase in ("moon", "over"):
            raise fault("no-exchange")
        if "moon" in self._once and deal.phase == "over":
            raise fault("no-moon")
        left = [key for key, choices in self._by_seat.items() if choices] + ["plays"] * bool(self._plays)
        if left := left + list(self._once):
            is_one_list = left[0] == _KEY_FOR_PHASE[deal.phase]
            name = "out-of-turn" if is_one_list else "too-early"
            raise fault(name, key=left[0], due=what_is_due(deal, self._names))

    def _who(self, seat: int | None = None) -> Message:
        seat = self.deal.to_act if seat is None else seat
        assert seat is not None
        return holder_name(seat, self.deal.rules.players, self._names)


def what_is_due(deal: Deal, names: Sequence[str]) -> Message:
    """What an unfinished deal is waiting for."""
    assert deal.to_act is not None
    return Message(f"records-due-{deal.phase}", who=holder_name(deal.to_act, deal.rules.players, names))
