"""A hint in three steps: the plan, the suit, the card. Each tells more than the one before."""

from collections import Counter
from collections.abc import Sequence

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.coach.concepts import NO_CHOICE
from hearts_learn.coach.options import Option
from hearts_learn.coach.reasons.phrases import counted, named
from hearts_learn.coach.reasons.reason import Reason
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message, Sayable, has_message


def hints_for(here: Situation, best: Option, reasons: Sequence[Reason]) -> tuple[Sayable, Sayable]:
    """The two steps after the plan. A reason opens by naming its choice, so it is the answer too."""
    main = reasons[0]
    if here.view.phase == "pass":
        sent = [reason for reason in reasons if reason.claim and "cards" in reason.claim.values] or [main]
        named_once = [reason for reason in sent if reason.claim is None or reason.claim.key != "pass-moon-too"]
        return _where(here, best), Reason(main.concept, tuple(named_once))
    if here.view.phase == "charge" and len(charged := Cards(best.action)) > 1:
        each = tuple(reason for reason in reasons if reason.claim and reason.claim.values["card"] in charged)
        return _where(here, best), Reason(main.concept, each) if len(each) == len(charged) else _answer(here, best)
    if main.claim is None and (main.concept != NO_CHOICE or not isinstance(best.action, Card)):
        return _where(here, best), _answer(here, best)
    same = [Message("hint-equals", cards=Joined(best.equals, "or"))] if best.equals and main.claim else []
    return _where(here, best), Reason(main.concept, (*main.parts, *same))


def lesson_hints(here: Situation, best: Option, reason: Reason) -> tuple[Message, Message, Message]:
    """A lesson is about one idea, so its hints open with that, and leave the reason until the answer is given."""
    return _idea(here, best, reason), _where(here, best), _answer(here, best)


def _idea(here: Situation, best: Option, reason: Reason) -> Message:
    if reason.concept == "win_high" and best.evidence.takes_trick < 0.5:
        return Message("hint-may-win-anyway")
    if reason.claim and has_message(f"hint-{reason.claim.key}"):
        return Message(f"hint-{reason.claim.key}", **reason.claim.values)
    if reason.concept in ("four_queens", "costly_spades") and not isinstance(here.rules.penalties, str):
        return Message("hint-own-table")
    return Message(f"hint-{reason.concept.replace('_', '-')}")


def _where(here: Situation, best: Option) -> Message:
    action, phase = best.action, here.view.phase
    if isinstance(action, Card):
        return _where_the_card_is(here, Cards([action, *best.equals]))
    if isinstance(action, Cards) and action:
        suits = Counter(card.suit for card in action.sorted())
        return Message("hint-suits", cards=Joined(counted(count, suit) for suit, count in suits.items()))
    if phase == "call":
        return Message("hint-which-call", ways=0 if action == "mix" else len(set(str(action).split())))
    return Message(f"hint-which-{phase}", any=bool(action), choice=action if phase == "moon" else "")


def _where_the_card_is(here: Situation, best: Cards) -> Message:
    """Where the rules leave only one suit, naming it would tell nothing."""
    legal, card = here.view.legal.sorted(), best[0]
    if len({each.suit for each in legal}) > 1 or len(legal) == len(best):
        return Message("hint-suit", suit=suit_name(card.suit), own=here.holder == here.view.seat)
    winning = here.trick.winning
    if winning and winning.card.suit == card.suit and legal[0].rank < winning.card.rank < legal[-1].rank:
        side = "over" if card.rank > winning.card.rank else "under" if card.rank < winning.card.rank else "level"
        return Message("hint-side", side=side, winning=winning.card)
    height = "high" if legal[-1] in best else "low" if legal[0] in best else "middle"
    return Message("hint-height", height=height, suit=suit_name(card.suit))


def _answer(here: Situation, best: Option) -> Message:
    if isinstance(best.action, Card):
        return Message("hint-card", card=best.action, equals=Joined(best.equals, "or"), any=bool(best.equals))
    return Message("coach-best", action=named(here.view, best.action))
