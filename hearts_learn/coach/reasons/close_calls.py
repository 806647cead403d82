"""What the sound choices have in common."""

from collections.abc import Callable, Sequence

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import is_unbeatable, tops
from hearts_learn.coach.options import INACCURACY, Option
from hearts_learn.coach.reasons.phrases import named
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message, Sayable

_MOST_NAMED = 3
_NEARLY_AS_GOOD = 0.65


def close_call(
    here: Situation, driver: str, groups: Sequence[Option], foil: Option, has_warned: bool
) -> Message | None:
    """`has_warned` says that the reason has just found fault with one of the sound choices."""
    best, *others = groups
    sound, unsound = ([option for option in others if option.is_sound == wanted] for wanted in (True, False))
    # A choice that is sound only because its loss is uncertain is not one to recommend.
    is_all, sound = not unsound, [option for option in sound if option.loss < _NEARLY_AS_GOOD]
    if isinstance(foil.action, Card) and not foil.is_sound and foil.action.suit != Card(best.action).suit:
        sound = [option for option in sound if Card(option.action).suit != foil.action.suit]  # they share its fault
    if not sound:
        return None
    is_play = here.view.phase == "play"
    shown = sound[: _MOST_NAMED if is_play else 1]
    share = _shared(here, driver, best, shown, unsound) if is_play and here.holder == here.view.seat else "none"
    share = "anyway" if share == "none" and has_warned else share
    if share == "none" and is_all and others[-1].loss < INACCURACY and here.view.phase not in ("pass", "discard"):
        return Message("reason-close-all")
    names: Sayable = Joined((named(here.view, option.action) for option in shown), "or")
    if not is_play:
        return Message("reason-close-doing", others=names)
    winning = here.trick.winning
    return Message("reason-close", others=names, share=share, good=best.action, winning=winning and winning.card)


def _shared(here: Situation, driver: str, best: Option, sound: list[Option], unsound: list[Option]) -> str:
    """What the sound cards do and the others do not; or else what is given and got by the other way."""

    def divides(holds: Callable[[Option], bool]) -> bool:
        return bool(unsound) and all(map(holds, (best, *sound))) and not any(map(holds, unsound))

    def goes_over(option: Option) -> bool:
        return tops(here, Card(option.action))

    if not here.trick:
        if driver == "shoot":
            return "unbeatable" if divides(lambda option: is_unbeatable(here, Card(option.action))) else "none"
        return "loses" if divides(lambda option: option.evidence.takes_trick <= 0.15) else "none"
    if Card(best.action).suit != here.trick.suit or here.trick.winning is None or here.rules.packs > 1:
        return "none"
    if divides(goes_over):
        return "over"
    if divides(lambda option: not goes_over(option)):
        return "under"
    if driver == "points" and all(goes_over(option) != goes_over(best) for option in sound):
        cards = [Card(option.action) for option in (best, *sound)]
        heights = [len(here.out_below(card)) for card in cards]
        is_about_more = any(map(here.is_heavy, cards[1:])) or any(here.worth(card) < 0 for card in cards)
        is_alike = heights[0] in heights[1:] or is_about_more
        return "none" if is_alike else "ducks-instead" if goes_over(best) else "wins-instead"
    return "none"
