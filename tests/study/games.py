"""Games to enter, and the entering of one as a person at the table would."""

import hearts_learn as hl
from hearts_learn.rules import VARIANTS
from hearts_learn.study import SeatDeal

RULES = VARIANTS | {
    "exchange": hl.variant("kitty").but(kitty_exchange=True),
    "dummy exchange": hl.variant("dummy").but(hand_size=12, kitty_exchange=True, charging="any", passing="left"),
    "optional pass": hl.Rules(pass_optional=True, passing="across"),
    "mixed kitty": hl.variant("five-player").but(passing="mix", mix_kitty=True),
    "scatter": hl.Rules(passing="scatter", forced_queen=True, unpassable="QS", max_deals=3),
    "ten": hl.variant("cancellation").but(players=10, opening="lowest_club", passing="left", booster_nines=True),
}
NAMES = ["Ann", "Ben", "Cleo", "Dan"]
HAND = "♠AQ4 ♥K92 ♦873 ♣9742"
# Seat 0 passes to Ben, and leads. Dan shows out of clubs on trick 3.
OPENING = (HAND, "QS AS KH", "JC 2D 5S")
TRICKS = ("2C AC 6C 5C", "AD 4D 9D 3D", "KC 8C 9S 7C")


def entered(*typed, rules="classic", **start):
    deal = SeatDeal.new(rules, **start)
    for each in typed:
        deal = deal.act(each)
    return deal


def answer(ask, state, end, seat):
    """What the seat would say, where the whole deal stands at `state` and finishes as `end`."""
    match ask.kind:
        case "hand":
            return end.setup.hands[seat]
        case "declined":
            return [each for each in end.board.declined if each != seat]
        case "received":
            return end.received[seat]
        case "dummy":
            return end.setup.hands[-1]
        case "leader":
            return end.tricks[0].plays[0].holder
        case "kitty":
            return end.kitty
    return end.steps[len(state.steps)].action


def side_by_side(end, seat):
    """The whole deal and the one-seat deal, before each decision that the seat sees and at the end."""
    setup = end.setup
    seen = SeatDeal.due(setup, seat)
    for state in end.states():
        is_secret = state.phase == "pass" or (state.phase == "discard" and state.board.kitty_taker < end.rules.players)
        if is_secret and state.to_act != seat:
            continue
        while seen.ask and seen.ask.seat is None:
            seen = seen.act(answer(seen.ask, state, end, seat))
        yield state, seen
        if state.to_act is not None:
            seen = seen.act(answer(seen.ask, state, end, seat))
