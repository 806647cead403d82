"""Reads all that the coach can say about one decision, and finds what is false in it.

A check takes the case and the message's values, and gives one truth for each thing that the English sentence asserts.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.coach.plan.earlier import earlier_view
from tests.coach.claims import (
    of_aims,
    of_choices,
    of_discarding,
    of_figures,
    of_following,
    of_leading,
    of_plans,
    of_queen,
    of_risks,
    of_variants,
)
from tests.coach.claims.sentences import AREAS, printed

CHECKS = defaultdict(list)
_OF_TRICKS = (of_queen, of_following, of_leading, of_discarding)
for module in (of_aims, of_choices, of_figures, of_plans, of_risks, *_OF_TRICKS, of_variants):
    for ids, check in (item for table in module.CHECKS for item in table.items()):
        for message_id in [ids] if isinstance(ids, str) else ids:
            CHECKS[message_id].append(check)

_ROUNDING = 0.25  # between three figures, each shown to one place
_MOST_FAULTED = 4  # of the choices in a phase that has many


class Fault(NamedTuple):
    what: str
    sentence: str


def faults_in(case, heard):
    """`heard` gains the id of each message that is said."""
    advice = case.advice
    for said in (*advice.reasons, *advice.hints, *advice.lesson_hints, *filter(None, [advice.footnote])):
        yield from false_in(said, case, heard)
    yield from _unless(_of_the_advice(case), advice)
    yield from _unless(_of_the_plan(case), advice.plan)
    for option in advice.groups[1 : None if case.view.phase == "play" else 1 + _MOST_FAULTED]:
        case.chosen, why = option.action, advice.why_worse(option.action)
        yield from false_in(why, case, heard)
        yield from _unless(_of_a_fault(case, why), why)
    case.chosen = None


def false_in(said, case, heard):
    for values in printed(said, case.view):
        heard.add(values.id)
        if values.id.startswith(AREAS) and values.id not in CHECKS:
            yield Fault(f"{values.id} has no check", said.say("en"))
        for check in (_names_the_cards, *CHECKS.get(values.id, ())):
            found = check(case, values)
            for place, holds in enumerate(found if type(found) is tuple else [found], 1):
                if not holds:
                    where = f"{check.__module__.rpartition('.')[2]}.py:{check.__code__.co_firstlineno}"
                    yield Fault(f"{values.id}: clause {place} at {where}", said.say("en"))
    yield from _unless(_of_the_words(said), said)


def _unless(truths, said):
    return (Fault(what, said.say("en")) for what, holds in truths.items() if not holds)


def _names_the_cards(c, v):
    """The values that every claim about a card to play is given, and that the checks rely on."""
    if "do" not in v.given or c.view.phase != "play":
        return True
    return (
        v.good == c.best and v.bad in c.legal and v.bad != c.best,
        c.chosen is None or v.bad == c.chosen,
        v.winning == c.winning,
        (v.given["suit"], v.given["badsuit"]) == (suit_name(v.good.suit), suit_name(v.bad.suit)),
    )


def _of_the_words(said):
    english = said.say("en")
    return {
        "the English is whole": not re.search(r"None(?! of)|  | [.,]|[{}]|[^.?]$", english),
        "the Persian is Persian": not re.search("[a-z]{2}", said.say("fa")),
    }


def _sentences(said):
    return re.split(r"(?<=[.?]) ", said.say("en"))


def _cards_in(said, c):
    text = said.say("en")
    return {card for card in c.hand if re.search(rf"(?<!\d){card.label}", text)}


def _of_the_advice(c):
    advice, aim = c.advice, c.advice.plan.aim
    first, third = advice.reasons[0], advice.hints[2]
    said = [values for reason in advice.reasons for values in printed(reason, c.view)]
    ids = {values.id for values in said}
    warned = {values.bad for values in said if values.id.startswith("risk-") and values.id not in _NO_WARNING}
    as_good = {card for v in said if v.id == "reason-close" and v.share == "none" for card in v.others}
    as_good |= set(c.legal) if "reason-close-all" in ids else set()
    rows = [option for option in advice.groups[1:] if option.loss]
    best_cards = set(Cards(c.best)) if isinstance(c.best, Card | Cards) else set()
    return {
        "the first reason names the choice": c.view.phase != "play" or c.best in _cards_in(first, c),
        "the reasons name the choice": all(any(card in _cards_in(r, c) for r in advice.reasons) for card in best_cards),
        "the third hint names the choice": best_cards <= _cards_in(third, c),
        "the third hint says nothing twice": len(set(_sentences(third))) == len(_sentences(third)),
        "no card is warned against and called as good": not warned & as_good,
        "a shooter is not told to give points away": aim != "shoot" or not ids & _AGAINST_A_MOON,
        "the figures agree, or the footnote explains": advice.footnote
        or all(abs(option.loss - option.points + advice.groups[0].points) <= _ROUNDING for option in rows),
        "the reason's figures agree": _figures_agree(c, first),
    }


# These say why a card can wait, and not that it is bad.
_NO_WARNING = {"risk-spent-suit", "risk-covered", "risk-low-penalty", "risk-past-mending"}
_AGAINST_A_MOON = {
    f"reason-{key}"
    for key in ("moon-give-up", "dump-discard", "dump-under", "throw-points", "duck-points", "duck-queen", "spot-give")
}


def _figures_agree(c, said):
    found = {values.id: values for values in printed(said, c.view)}
    amounts, loss = found.get("reason-amounts"), found.get("reason-loss") or found.get("reason-gain")
    if not amounts or not loss or "reason-counted" in found:
        return True
    return abs(abs(amounts.first - amounts.second) - loss.loss) <= _ROUNDING


def _of_a_fault(c, why):
    # With two packs the card's twin may be on the table.
    is_secret = isinstance(c.best, Card) and c.best not in c.on_table + c.out
    return {
        "a fault does not name the best card": not is_secret or c.best not in _cards_in(why, c),
        "a fault's figures agree": _figures_agree(c, why),
    }


def _of_the_plan(c):
    plan, before = c.advice.plan, c.earlier
    has_changed = before is not None and before.advice.plan.aim != plan.aim
    is_settled = c.view.phase == "moon"  # its plan opens by saying so
    return {
        "a plan has two or three sentences": len(_sentences(plan)) in (2, 3),
        "its dangers and exits are in hand": not plan.dangers.without(c.view.hand) + plan.exits.without(c.view.hand),
        "it has the best choice's figures": (plan.points, plan.moon)
        == (c.option(c.best).points, c.figures(c.best).shoots),
        "it says what changed just when its aim has": is_settled or has_changed == (plan.change in plan.parts),
        "it looks back at the view that the seat had": earlier_view(c.view) == (before and before.view),
    }
