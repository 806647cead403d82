"""What the player is being asked, and the control that answers it."""

from hearts_learn.cards import Cards, suit_name
from hearts_learn.rules import View
from hearts_learn.rules.decisions import MOON_CHOICES, allowed_bids
from hearts_learn.rules.passing import directions_at, seats_on
from hearts_learn.rules.scoring import charge_effect
from hearts_learn.screens.parts.fields import choice
from hearts_learn.screens.parts.narration import way_name
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.playing import ActionPicture, DecisionPicture, MenuPicture
from hearts_learn.text import Joined, Message, say_value


def decision_picture(view: View, narrator: Narrator) -> DecisionPicture:
    """For the seat whose turn it is: a `prompt`, and a `kind` that `widgets/table/decision.js` has a control for."""
    return _BY_PHASE[view.phase](view, narrator)


def _play(view: View, narrator: Narrator) -> DecisionPicture:
    suit, whose = view.trick.suit, "own" if view.holder == view.seat else "dummy"
    if suit is None:
        prompt = narrator("lead", whose=whose)
    else:
        can_follow = view.cards_to_choose_from.of_suit(suit)
        prompt = narrator("follow" if can_follow else "discard", whose=whose, suit=suit_name(suit))
    return {"kind": "play", "prompt": prompt}


def _cards(prompt: str, confirm: str, least: int, most: int, narrator: Narrator) -> DecisionPicture:
    too_few = narrator("choose-first", count=least)
    return {"kind": "cards", "prompt": prompt, "confirm": confirm, "least": least, "most": most, "too_few": too_few}


def _pass(view: View, narrator: Narrator) -> DecisionPicture:
    board, size = view.board, view.rules.pass_size
    seats = [(view.seat + offset) % view.rules.players for offset in board.pass_offsets]
    takers = [narrator.names[seat] for seat in seats]
    numbers = []
    if board.is_mix:
        prompt = narrator("pass-mix", count=size)
    elif len(set(board.pass_offsets)) == 1:
        way = way_name(board.call[0] if board.call else board.passing, view)
        prompt = narrator("pass-to", count=size, name=takers[0], way=way)
    else:
        numbers = [say_value(place + 1, narrator.lang) for place in range(size)]
        shares = [Message("table-pass-share", place=place + 1, name=name) for place, name in enumerate(takers)]
        prompt = narrator("pass-each", count=size, shares=Joined(shares))
    return _cards(prompt, narrator("pass-button"), size, size, narrator) | {
        "decline": narrator("decline-button") if board.may_decline else None,
        "numbers": numbers,
        "takers": [] if board.is_mix else seats,
    }


def _charge(view: View, narrator: Narrator) -> DecisionPicture:
    held = Cards([card for card in view.hand if card in view.rules.chargeable])
    if not held:
        options: list[ActionPicture] = [{"label": narrator("continue"), "action": ""}]
        return {"kind": "choice", "prompt": narrator("charge-nothing"), "options": options}
    most = 1 if view.rules.charging == "one" else len(held)
    effects = [Message("table-charge-effect", card=card, effect=charge_effect(view.rules, card)) for card in held]
    prompt = narrator("charge", cards=Joined(held, "or"), effects=Joined(effects))
    return _cards(prompt, narrator("charge-button"), 1, most, narrator) | {"decline": narrator("no-charge-button")}


def _exchange(view: View, narrator: Narrator) -> DecisionPicture:
    size = view.rules.kitty_size
    prompt = narrator("exchange", count=size)
    return _cards(prompt, narrator("exchange-button"), size, size, narrator)


def _call(view: View, narrator: Narrator) -> DecisionPicture:
    players = view.rules.players
    takers = {way: narrator.names[(view.seat + seats_on(way, players)) % players] for way in directions_at(players)}
    ways = [choice(way, narrator("call-way", way=way_name(way, view), name=name)) for way, name in takers.items()]
    return {
        "kind": "menus",
        "prompt": narrator("call"),
        "menus": [
            {"label": narrator("call-card", place=place + 1), "options": ways} for place in range(view.rules.pass_size)
        ],
        "confirm": narrator("call-button"),
        "other": {"label": narrator("mix-button"), "action": "mix"},
    }


def _bid(view: View, narrator: Narrator) -> DecisionPicture:
    bids = [choice(bid, say_value(bid, narrator.lang)) for bid in allowed_bids(view.board) if bid]
    no_bid: ActionPicture = {"label": narrator("no-bid-button"), "action": "0"}
    if not bids:
        return {"kind": "choice", "prompt": narrator("bid-closed"), "options": [no_bid]}
    menus: list[MenuPicture] = [{"label": narrator("bid-points"), "options": bids}]
    return {
        "kind": "menus",
        "prompt": narrator("bid"),
        "menus": menus,
        "confirm": narrator("bid-button"),
        "other": no_bid,
    }


def _moon(view: View, narrator: Narrator) -> DecisionPicture:
    options: list[ActionPicture] = [{"label": narrator(f"moon-{way}"), "action": way} for way in MOON_CHOICES]
    return {"kind": "choice", "prompt": narrator("moon"), "options": options}


_BY_PHASE = {
    "call": _call,
    "pass": _pass,
    "bid": _bid,
    "charge": _charge,
    "play": _play,
    "discard": _exchange,
    "moon": _moon,
}
