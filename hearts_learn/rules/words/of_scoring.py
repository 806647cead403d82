"""The sentences about points, the moon and the end of the match."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hearts_learn.cards import HEARTS, JACK, QUEEN_OF_SPADES, Card, Cards
from hearts_learn.rules.options import Rules
from hearts_learn.rules.scoring import moon_value
from hearts_learn.rules.variants import CLASSIC
from hearts_learn.rules.words.statement import Statement, Writer, phrase, points, rule, ruling
from hearts_learn.text import Joined, Message

_SHORTEST_RUN = 4


def _costs(rules: Rules, cards: Sequence[Card]) -> list[Message]:
    """A clause for each value among these cards."""
    alike: dict[int, list[Card]] = {}
    for card in cards:
        alike.setdefault(rules.points.get(card, 0), []).append(card)
    clauses = []
    for worth, group in alike.items():
        is_run = len(group) >= _SHORTEST_RUN and all(
            (card.suit, card.rank) == (group[0].suit, group[0].rank + step) for step, card in enumerate(group)
        )
        named = phrase("run", first=group[0], last=group[-1]) if is_run else Joined(group)
        values = {"cards": named, "count": len(group)}
        clauses.append(phrase("cost", points=points(worth), **values) if worth else phrase("cost-nothing", **values))
    return clauses


def _hearts(rules: Rules) -> Iterator[Statement]:
    hearts = rules.pack.of_suit(HEARTS).unique()
    if not any(card in rules.points for card in hearts):
        yield rule("hearts-free")
        return
    usual, times = Counter(rules.points.get(card, 0) for card in hearts).most_common(1)[0]
    numbered = [card for card in hearts if card.rank < JACK]
    if usual and len(hearts) - times <= 1:
        odd = [card for card in hearts if rules.points.get(card) != usual]
        yield rule("hearts-alike", points=points(usual))
        if odd:
            # Some count the queen of hearts twice in this table, as a queen and as a heart.
            state = ruling if rules.penalties == "dirty-nasty" else rule
            yield state("hearts-exception", cost=Joined(_costs(rules, odd)))
    elif len(numbered) >= _SHORTEST_RUN and all(rules.points.get(card) == card.rank for card in numbered):
        yield rule("hearts-face-value", first=numbered[0], last=numbered[-1])
        if pictures := hearts.without(numbered):
            yield rule("costs", costs=Joined(_costs(rules, pictures)))
    else:
        yield rule("costs", costs=Joined(_costs(rules, hearts)))


def _scoring(rules: Rules) -> Iterator[Statement]:
    yield rule("score-tricks")
    if rules.teams != "none":
        yield rule(f"teams-{rules.teams}")
    yield from _hearts(rules)
    others = Cards([card for card in rules.penalty_cards if card.suit != HEARTS]).unique()
    if others:
        yield rule("costs", costs=Joined(_costs(rules, others)))
    if QUEEN_OF_SPADES in rules.pack and QUEEN_OF_SPADES not in others:
        yield rule("costs", costs=Joined(_costs(rules, [QUEEN_OF_SPADES])))
    yield rule("total", points=points(rules.total_points))
    if rules.bonus and rules.bonus in rules.pack:
        yield rule("bonus", card=Card(rules.bonus), points=points(rules.bonus_points), packs=rules.packs)
    if rules.doubler and rules.doubler in rules.pack:
        yield rule("doubler", card=Card(rules.doubler))
        if rules.lone_doubler:
            yield rule("lone-doubler", card=Card(rules.doubler), points=points(rules.lone_doubler))


def _moon(rules: Rules) -> Iterator[Statement]:
    if rules.moon == "none":
        yield rule("moon-none")
        return
    is_pooled = rules.teams == "pooled"
    if rules.moon == "reverse":
        yield rule("moon-reverse", team=is_pooled, queen=QUEEN_OF_SPADES)
        return
    yield rule("moon", team=is_pooled)
    if rules.bonus and rules.bonus in rules.pack:
        yield rule(
            f"moon-{'with' if rules.moon_needs_bonus else 'without'}-bonus", card=Card(rules.bonus), packs=rules.packs
        )
    if rules.moon == "wins":
        yield rule("moon-wins", team=rules.teams != "none")
        return
    value = moon_value(rules, Cards())
    yield rule(f"moon-{rules.moon}", points=points(value), team=is_pooled)
    if value == rules.total_points != CLASSIC.total_points:
        yield ruling("moon-value")
    if moon_value(rules, rules.chargeable) > value:
        yield rule("moon-charged")
    if is_pooled and rules.moon == "choice":
        yield rule("moon-chooser")
    if rules.teams == "individual" and rules.moon != "subtract":
        yield rule("moon-partner")
    if rules.sun:
        yield rule("sun")


def _end(rules: Rules) -> Iterator[Statement]:
    yield rule("target", points=points(rules.target))
    if rules.exact_target != "none":
        after = rules.target // 2 if rules.exact_target == "halve" else 0
        yield rule("exact-target", target=rules.target, after=after)
    yield rule(f"winner-{rules.teams}")
    yield rule(f"tie-{rules.tie}")


WRITERS: dict[str, Writer] = {"scoring": _scoring, "moon": _moon, "end": _end}
