"""The story itself: what the hand set out to do, how its aim changed, the turning point, and how it ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts_learn.cards import Card
from hearts_learn.coach.decision import Decision
from hearts_learn.coach.reasons.phrases import often, who
from hearts_learn.coach.story.episodes import Episode, episodes_of
from hearts_learn.coach.story.events import Events
from hearts_learn.coach.story.sentences import Player, Voice
from hearts_learn.coach.story.turning import TurningPoint, turning_point
from hearts_learn.rules import Deal
from hearts_learn.rules.scoring import points_of, scorers_pile
from hearts_learn.study import SeatDeal
from hearts_learn.text import Joined, Message

Sentence = tuple[Message, ...]  # its clauses
_MOST_EPISODES = 2


@dataclass(frozen=True, repr=False)
class Story:
    """How a deal went for one seat. Its `str()` is three to five sentences."""

    sentences: tuple[Sentence, ...]
    turning_point: TurningPoint | None
    """None where nothing has mattered much."""
    voice: Voice

    def say(self, lang: str | None = None) -> str:
        """The seat is "you", and the others go by where they sit."""
        return " ".join(self.told(self.voice, lang))

    def told(self, voice: Voice, lang: str | None) -> list[str]:
        return [voice.say(sentence, lang) for sentence in self.sentences]

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Story({self.say()!r})"


def story_of(deal: Deal | SeatDeal, turns: Sequence[Decision]) -> Story:
    """`turns` are all of one seat's, the forced ones too, since an aim can change at any of them."""
    view = turns[0].view
    voice = Voice([who(view, holder) for holder in range(deal.rules.holders)], view.seat)
    events = Events(deal, view.seat, tuple(turn for turn in turns if turn.view.phase not in ("call", "moon")))
    if not events.turns:
        return Story(((Message("story-only-called"),),), None, voice)
    episodes = list(episodes_of(events))
    point = turning_point(events, episodes, turns[-1] if turns[-1].view.phase == "moon" else None)
    middle = _changes(episodes, point)
    middle.append((_time_of(point), point.clauses) if point else (len(deal.tricks) + 1, (Message("story-quiet"),)))
    in_order = [sentence for _, sentence in sorted(middle, key=lambda each: each[0])]
    return Story(((_opening(events),), *in_order, _ending(events)), point, voice)


def _time_of(point: TurningPoint) -> float:
    """In tricks finished. A turn comes before the end of its trick, and after the change of aim that it saw."""
    return len(point.decision.view.tricks) + 0.5 if point.decision else (point.trick or 0) - 0.25


def _changes(episodes: Sequence[Episode], point: TurningPoint | None) -> list[tuple[float, Sentence]]:
    """Each sentence with its time. What the opening or the turning point speaks of has first claim on the room."""
    told: list[list[tuple[float, Message]]] = []
    ends, taken_up = point and point.ends, set()
    for each in sorted(episodes, key=lambda each: (each is not ends, each.before is not None, -each.weight)):
        if each.aim in taken_up:
            continue
        taken_up |= {each.aim} if each.before and each.aim != "shoot" else set()
        start = len(each.turns[0].view.tricks)
        end = len(each.after.view.tricks) if each.after else each.settled_in or start
        timed = [(start, each.beginning), (end - 0.1, None if each is ends else each.ending)]
        if clauses := [(max(time, start), clause) for time, clause in timed if clause]:
            told.append(clauses)
    if len(told) == 1:
        return [(time, (clause,)) for time, clause in told[0]]
    return [(clauses[0][0], tuple(clause for _, clause in clauses)) for clauses in told[:_MOST_EPISODES]]


def _opening(events: Events) -> Message:
    first, rules = events.turns[0], events.rules
    outlook, whose = first.advice.outlook, Player(events.seat, "whose")
    if outlook.aim == "duck":
        dangers = first.advice.plan.dangers
        return Message("story-set-out-to-duck", whose=whose, cards=Joined(dangers), count=len(dangers))
    if outlook.aim != "match":
        card = Card(rules.bonus) if outlook.aim == "bonus" else None
        chance = often(outlook.chance(outlook.aim))
        return Message("story-set-out", whose=whose, aim=outlook.aim, card=card, chance=chance)
    if first.view.board.deals_left == 0:
        return Message("story-last-deal")
    total = max(first.view.totals)
    nearest = events.seat if first.view.totals[events.seat] == total else first.view.totals.index(total)
    return Message("story-near-the-end", who=Player(nearest), total=total, target=rules.target)


def _ending(events: Events) -> Sentence:
    deal, rules, seat, scores = events.deal, events.rules, events.seat, events.deal.scores
    expected, whose = events.expected, Player(seat, "whose")
    if scores is None:
        taken = points_of(rules, deal.board.charged, scorers_pile(rules, deal.board.piles, seat))
        so_far = {"tricks": len(deal.tricks), "points": taken, "team": len(rules.scorer(seat)) > 1}
        return (Message("story-unfinished", whose=whose, expected=expected, **so_far),)
    pile = scorers_pile(rules, deal.piles, seat).sorted()
    notable = [card for card in pile if events.here.is_heavy(card) or card in (rules.bonus, rules.doubler)]
    cards = Joined(() if seat in scores.shooters else notable)
    counted = {"cards": cards, "any": bool(cards.items), "score": scores[seat], "same": expected == scores[seat]}
    score = Message("story-score", whose=whose, expected=expected, **counted)
    shooters, winners = (
        Joined(map(Player, sorted(seats, key=lambda each: each != seat))) for seats in (scores.shooters, scores.winners)
    )
    said = Message("story-ended", score=score, moon=bool(scores.shooters), who=shooters)
    return (said, Message("story-match-over", who=winners)) if scores.winners else (said,)
