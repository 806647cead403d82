"""Option sets that cannot be played."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.option_values import DIRECTIONS
from hearts_learn.rules.passing import directions_at
from hearts_learn.text import Joined, Message

if TYPE_CHECKING:
    from hearts_learn.rules.options import Rules

_PLAYERS_FOR_TEAMS = 4
_PLAYERS_FOR_DUMMY = {"shared": 2, "auction": 3}


class Conflict(RulesError):
    """Options that cannot go together; `options` names them and `cause` says why."""

    def __init__(self, cause: Message, *options: str) -> None:
        super().__init__(Message("options-conflict", cause=cause, options=Joined(options)))
        self.args = (cause, *options)
        self.cause = cause
        self.options = options


def refuse_conflicts(rules: "Rules") -> None:
    for check in (_seating, _dealing, _passing, _scoring):
        for conflict in check(rules):
            raise conflict


def _seating(rules: "Rules") -> Iterator[Conflict]:
    if rules.teams != "none" and rules.players != _PLAYERS_FOR_TEAMS:
        yield Conflict(Message("options-teams-need-four", players=rules.players), "teams", "players")
    needed = _PLAYERS_FOR_DUMMY.get(rules.dummy, rules.players)
    if rules.players != needed:
        cause = Message("options-dummy-players", dummy=rules.dummy, needed=needed, players=rules.players)
        yield Conflict(cause, "dummy", "players")


def _dealing(rules: "Rules") -> Iterator[Conflict]:
    removed = Cards(rules.removed)
    for card in removed:
        if removed.count(card) > rules.packs:
            yield Conflict(Message("options-removed-too-often", card=card, packs=rules.packs), "removed", "packs")
    if rules.kitty_size < 0 or not rules.cards_each:
        cause = Message("options-too-few-cards", cards=len(rules.pack), hands=rules.holders, each=rules.cards_each or 1)
        yield Conflict(cause, "hand_size" if rules.hand_size else "removed", "players")


def _passing(rules: "Rules") -> Iterator[Conflict]:
    for passing in dict.fromkeys(rules.cycle):
        if passing in DIRECTIONS and passing not in directions_at(rules.players):
            yield Conflict(Message("options-no-direction", way=passing, players=rules.players), "passing", "players")
        if passing == "scatter" and rules.pass_size % (rules.players - 1):
            cause = Message("options-uneven-scatter", size=rules.pass_size, others=rules.players - 1)
            yield Conflict(cause, "passing", "pass_size", "players")
        if passing != "hold" and rules.pass_size > rules.cards_each:
            cause = Message("options-pass-too-big", size=rules.pass_size, each=rules.cards_each)
            yield Conflict(cause, "pass_size", "hand_size")
        if passing != "hold" and len(rules.pack) - len(rules.passable(rules.pack)) > rules.cards_each - rules.pass_size:
            cause = Message("options-too-many-unpassable", size=rules.pass_size, each=rules.cards_each)
            yield Conflict(cause, "unpassable", "pass_size")


def _scoring(rules: "Rules") -> Iterator[Conflict]:
    if not rules.penalty_cards:
        yield Conflict(Message("options-no-penalty-card"), "penalties", *(["removed"] if rules.points else []))
    for option, card in (("bonus", rules.bonus), ("doubler", rules.doubler)):
        if card and Card(card) in rules.points:
            yield Conflict(Message("options-also-a-penalty", card=Card(card)), option, "penalties")
    if rules.bonus and rules.bonus == rules.doubler:
        yield Conflict(Message("options-bonus-is-doubler", card=Card(rules.bonus)), "bonus", "doubler")
    for_one_pack = {"charging": rules.charging != "none", "doubler": rules.doubler, "moon": rules.moon == "reverse"}
    for option, is_on in for_one_pack.items():
        if is_on and rules.packs > 1:
            yield Conflict(Message("options-needs-one-pack", option=option), option, "packs")
