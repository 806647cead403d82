"""The plan for a hand: its aim, its dangers and its ways off lead, from the playouts and in words."""

from dataclasses import dataclass, field

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.holdings import (
    WELL_GUARDED,
    guarded_by_card,
    guards_of,
    is_all_scored,
    lowest_left,
    may_lead,
    threat_of,
)
from hearts_learn.coach.options import cards_in
from hearts_learn.coach.plan.aims import Aim, Outlook
from hearts_learn.coach.plan.changes import change_at
from hearts_learn.coach.plan.dangers import dangers_in, is_dear_now
from hearts_learn.coach.reasons.contrast import OUTSIDE_CHANCE, exits_among
from hearts_learn.coach.reasons.phrases import guarded_by, often, points, threat, who
from hearts_learn.coach.scoreboard import Scoreboard
from hearts_learn.coach.search.tracing import Tracer
from hearts_learn.text import Joined, Message

_SLIM = 0.3  # a chance of the moon
_WORTH_WATCHING = 0.1  # and of an opponent's
_NO_DIFFERENCE = 0.02


@dataclass(frozen=True, repr=False)
class Plan:
    """What the hand is trying to do. Its `str()` is two or three sentences."""

    aim: Aim
    """One of "duck", "shoot", "stop", "bonus" and "match"."""
    points: float
    """Expected in this deal, in the rules' own points, with those already taken."""
    moon: float
    """The chance that the seat's side shoots the moon."""
    dangers: Cards
    """The cards most likely to win points, or for a shooter to lose some; the worst first."""
    exits: Cards
    """The cards that another side would all but surely have to beat, if they were led."""
    change: Message | None = field(compare=False)
    parts: tuple[Message, ...] = field(compare=False)

    def say(self, lang: str | None = None) -> str:
        """The plan in words, after what changed it if it has just changed."""
        return " ".join(part.say(lang) for part in self.parts)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Plan({self.aim!r}, {self.say()!r})"


def plan_for(outlook: Outlook, tracer: Tracer) -> Plan:
    view, best, aim = outlook.view, outlook.groups[0], outlook.aim
    figures = aim, best.points, best.evidence.shoots
    if view.phase in ("call", "moon"):
        return Plan(
            *figures, Cards(), Cards(), None, (Message(f"plan-{view.phase}"), Message(f"plan-{view.phase}-next"))
        )
    dangers, change = dangers_in(outlook, tracer), change_at(outlook)
    exits = Cards(
        exits_among(outlook.here, tracer, Cards([card for card in view.hand if not _is_like(outlook, card, dangers)]))
    )
    is_stuck = all(tracer.chance_to_lose(card) < 0.5 for card in view.hand) and all(
        each.evidence.takes_trick > 0.2 for each in outlook.groups if not view.trick
    )
    is_stuck = is_stuck and not lowest_left(outlook.here, may_lead(outlook.here, view.hand))
    parts = [*filter(None, [change]), _aim(outlook), *_means(outlook, dangers, exits, is_stuck)]
    return Plan(*figures, dangers, exits, change, tuple(parts[:3]))


def _is_like(outlook: Outlook, card: Card, others: Cards) -> bool:
    """Whether it is one of them, or beats just the same cards as one."""
    below = outlook.here.out_below
    return card in others or any(below(card) and below(card) == below(other) for other in others)


def _aim(outlook: Outlook) -> Message:
    here, view, aim = outlook.here, outlook.view, outlook.aim
    chance, team = often(outlook.chance(aim)), view.rules.teams != "none"
    if aim == "shoot":
        return Message("plan-shoot", chance=chance, slim=outlook.chance(aim) < _SLIM)
    if aim == "stop":
        assert outlook.shooter is not None
        is_fixed = min(each.evidence.other_shoots for each in outlook.groups) > outlook.chance(aim) - _NO_DIFFERENCE
        hope = "now" if not is_fixed else "none" if outlook.chance(aim) > 0.97 else "later"
        return Message("plan-stop", threat=threat(view, outlook.shooter), chance=chance, hope=hope)
    if aim == "bonus":
        card = Card(view.rules.bonus)
        return Message("plan-bonus", card=card, gain=points(-here.worth(card)), chance=chance)
    if aim == "match":
        return _for_the_match(outlook)
    if is_all_scored(here):
        return Message("plan-settled")
    taken = sum(here.worth(*view.piles[seat]) for seat in view.rules.scorer(view.seat))
    expected = round(outlook.groups[0].points)
    more = "none" if expected == taken >= 0 else "some"
    return Message(
        "plan-duck",
        points=points(expected),
        more=more,
        taken=taken,
        allowing=Message(
            "plan-allowing",
            what=_besides(outlook),
            bonus=view.rules.bonus and Card(view.rules.bonus),
            doubler=view.rules.doubler and Card(view.rules.doubler),
        ),
        any=taken > 0,
        team=team and view.rules.teams == "pooled",
    )


def _besides(outlook: Outlook) -> str:
    """What else than penalties moves the expected score by much."""
    here, best = outlook.here, outlook.groups[0].evidence
    if best.shoots >= OUTSIDE_CHANCE or best.other_shoots >= 2 * OUTSIDE_CHANCE:
        return "moon"
    if here.rules.doubler and best.takes_doubler >= 0.3:
        return "doubler"
    return "bonus" if here.rules.bonus and best.takes_bonus >= 0.05 else "nothing"


def _for_the_match(outlook: Outlook) -> Message:
    view, scores = outlook.view, Scoreboard(outlook.here)
    rival = scores.nearest_rival
    if scores.is_last_deal:
        return Message("plan-last-deal", place=scores.place, who=who(view, rival))
    near = filter(scores.is_near_the_end, range(view.rules.players))
    nearest, target = max(near, key=lambda seat: (scores.running_total(seat), seat == view.seat)), view.rules.target
    is_own, best = nearest == view.seat, outlook.groups[0].evidence
    if scores.running_total(nearest) >= target and best.match_won + best.match_lost >= 0.5:
        outcome = "lost" if best.match_lost > 0.97 else scores.place
        named = {"you": is_own, "who": None if is_own else who(view, nearest), "rival": who(view, rival)}
        return Message("plan-ending", target=target, outcome=outcome, **named)
    taken = scores.running_total(nearest) - view.totals[nearest]
    values = {"total": view.totals[nearest], "target": target, "more": Message("plan-more", taken=taken, any=taken > 0)}
    if outlook.here.is_ours(nearest):
        return Message("plan-survive", you=is_own, **values)
    if not scores.is_in_front and best.match_won > best.match_lost:
        return Message("plan-overtake", who=who(view, nearest), chance=often(best.match_won), **values)
    return Message("plan-end-now" if scores.is_in_front else "plan-end-not-yet", who=who(view, nearest), **values)


def _means(outlook: Outlook, dangers: Cards, exits: Cards, is_stuck: bool) -> list[Message]:
    here, view, aim = outlook.here, outlook.view, outlook.aim
    if aim == "shoot":
        return [Message("plan-weak-spots", cards=Joined(dangers), count=len(dangers))]
    if aim == "stop":
        return [Message("plan-stop-how", team=view.rules.teams == "pooled")]
    said = [Message("plan-dangers", cards=Joined(dangers), count=len(dangers))]
    guarded = [card for card in view.hand if threat_of(here, card) and len(guards_of(here, card)) >= WELL_GUARDED - 1]
    if guarded and not dangers and view.holder == view.seat:
        said = [Message("plan-guarded", card=max(guarded, key=here.worth))]
    if not dangers and is_dear_now(outlook):
        said = [Message("plan-this-trick", cost=points(round(outlook.groups[0].evidence.trick_points)))]
    if len(dangers) == 1 and view.holder == view.seat and (prey := threat_of(here, dangers[0])):
        guards = guards_of(here, dangers[0])
        has_shield = any(card > dangers[0] for card in here.held_in[dangers[0].suit])
        if len(here.held_in[dangers[0].suit]) <= 3 <= len(here.out_in[dangers[0].suit]) and not has_shield:
            said = [
                Message("plan-exposed", card=dangers[0], prey=prey, own=prey == dangers[0], guards=guarded_by(guards))
            ]
    if (moon := outlook.chance("shoot")) >= OUTSIDE_CHANCE:
        return [*said, Message("plan-outside-chance", chance=often(moon))]
    is_giving = bool(view.trick) and here.worth(*cards_in(outlook.groups[0].action)) > 0
    if outlook.shooter is not None and outlook.chance("stop") >= _WORTH_WATCHING and not is_giving:
        return [*said, Message("plan-watch", threat=threat(view, outlook.shooter))]
    kept = exits.without(cards_in(outlook.groups[0].action)) if view.trick else exits
    leads = may_lead(here, view.hand)
    spare = [card for card in kept if card in leads and not guarded_by_card(here, card)]
    one_a_suit = [*{card.suit: card for card in sorted(spare, reverse=True)}.values()]
    if len(view.hand) > 2 and view.phase == "play" and dangers and (spare or is_stuck):
        said.append(Message("plan-exits", cards=Joined(sorted(one_a_suit, key=spare.index)[:2]), any=bool(spare)))
    return said
