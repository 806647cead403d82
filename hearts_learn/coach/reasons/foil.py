"""The choice that a person would most likely make instead of the coach's. A reason has to answer that one."""

from collections.abc import Sequence

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import counts_for_a_moon, ends_the_trick, height, is_unbeatable, prey_of, tops
from hearts_learn.coach.options import Option
from hearts_learn.coach.situation import Situation

TEMPTING = 0.4
_SOUND_COUNTS_FOR = 0.3  # there is less to learn from a choice that loses next to nothing


def by_temptation(here: Situation, others: Sequence[Option], aim: str = "duck") -> list[Option]:
    def weight(option: Option) -> float:
        return (
            (_for_a_shooter if aim == "shoot" else temptation)(here, option)
            * (_SOUND_COUNTS_FOR if option.is_sound else 1)
            * (10 + min(option.loss, 3))
        )

    return sorted(others, key=weight, reverse=True)


def temptation(here: Situation, option: Option) -> float:
    """About 1 for what most players would do, and near 0 for what none would."""
    if not isinstance(option.action, Card):
        return 0.5 if option.action else 1.0  # no bid, no charge
    judge = _to_lead if not here.trick else _to_follow if option.action.suit == here.trick.suit else _to_discard
    return max(judge(here, card) for card in (option.action, *option.equals))


def _for_a_shooter(here: Situation, option: Option) -> float:
    card = option.action
    if not isinstance(card, Card) or card.suit == here.trick.suit:
        return temptation(here, option)
    if not here.trick:
        return 1.0 if is_unbeatable(here, card) else 0.6 if card == here.held_in[card.suit][0] else 0.2
    return 0.05 if counts_for_a_moon(here, card) else 1.0 - 0.8 * height(here, card)


def _to_lead(here: Situation, card: Card) -> float:
    if here.is_heavy(card) or prey_of(here, card) or here.worth(card) < 0:
        return 0.5 if here.out_above(card) and not here.out_below(card) else 0.02
    if here.rules.doubler in (card, *here.out_below(card)):
        return 0.1
    if not here.out_in[card.suit]:
        return 0.3
    suit = here.held_in[card.suit]
    if card == suit[0]:
        return max(1.0 - 0.07 * (card.rank - 2), 0.6 * (len(suit) == 1))
    return 0.35 if card == suit[-1] and not here.worth(card) else 0.15


def _to_follow(here: Situation, card: Card) -> float:
    legal, at_stake = here.view.legal.sorted(), here.worth(*here.on_table)
    losers = [each for each in legal if not tops(here, each)]
    if card in losers:
        if here.worth(card) < 0:
            return 0.05
        return 1.3 if here.is_heavy(card) else 1.0 if card == losers[-1] else 0.5 if card == legal[0] else 0.15
    is_last = ends_the_trick(here, card)
    if here.is_heavy(card) or (losers and any(map(here.is_heavy, here.on_table))):
        return 0.02
    if prey_of(here, card) and not is_last:
        return 0.15
    highest = max(
        (each for each in legal if is_last or not prey_of(here, each)),
        key=lambda each: (not here.is_heavy(each), each.rank),
    )
    if not losers:
        return 0.8 if card in (legal[0], highest) else 0.25
    if card != highest:
        return 0.1
    return 0.2 if at_stake > 0 else 0.9 if is_last or here.view.board.is_first_trick or at_stake else 0.45


def _to_discard(here: Situation, card: Card) -> float:
    if here.worth(card) < 0:
        return 0.02
    if any(here.worth(other) < 0 for other in here.out_below(card)):
        return 0.15  # it can capture the bonus card
    if here.is_heavy(card) or prey_of(here, card):
        return 1.3 if here.is_heavy(card) else 1.0
    suit = [each for each in here.held_in[card.suit] if not here.is_heavy(each)]
    if card != suit[-1]:
        return 0.05
    return 0.2 + 0.04 * (card.rank - 2) + 0.1 * height(here, card) + 0.25 * (here.worth(card) > 0) + 0.1 / len(suit)
