"""A short game against bots, by only the first few rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from hearts_learn.cards import HEARTS, PACK, SPADES, Card, Cards
from hearts_learn.coach.bots import bot
from hearts_learn.course.exercises.task import (
    Answer,
    Row,
    Scene,
    Stage,
    Task,
    Verdict,
    player,
    words,
)
from hearts_learn.course.exercises.trick_tasks import trick_ending
from hearts_learn.course.exercises.watching import (
    Pause,
    Way,
    about,
    at_the_table,
    cards_falling,
    paused_at,
    pauses_in,
    what_to_do,
)
from hearts_learn.rules import CLASSIC, Deal, Match, Rules, View
from hearts_learn.rules.decisions import MOON_CHOICES
from hearts_learn.rules.scoring import points_of
from hearts_learn.rules.shuffle import shuffled
from hearts_learn.text import Joined, Message, Sayable

# Each has the rules of those before it.
STEPS = ("cards", "tricks", "leads", "passing", "moon")
_FOR_A_MOON = Cards("AH KH QH JH AS KS AC AD")  # the learner's, with five others
_BEGINNER = bot("beginner")


def _with_only(rules: Rules, cards: Iterable[Card]) -> Rules:
    return rules.but(removed=str(PACK.without(Cards(cards))))


@cache
def _deals_of(step: str) -> tuple[Rules, ...]:
    """The rules for each deal of the game."""
    if step == "moon":
        return (CLASSIC,)
    passing = _with_only(CLASSIC.but(moon="none"), (card for card in PACK if not 5 < card.rank < 11))
    free = CLASSIC.but(moon="none", passing="hold", opening="dealers_left", hearts_lead="any_time")
    return {
        # With one suit, nobody can fail to follow it.
        "cards": tuple(_with_only(free, PACK.of_suit(suit).sorted()[1:]) for suit in (SPADES, HEARTS)),
        "tricks": (_with_only(free, (card for card in PACK if card.rank >= 9)),),
        "leads": (passing.but(passing="hold"),),
        "passing": (passing,),
    }[step]


@dataclass(frozen=True)
class _Game:
    step: str
    seed: int
    done: tuple[Deal, ...] = ()

    @property
    def knows_tricks(self) -> bool:
        return self.step != STEPS[0]

    def deal(self) -> Deal:
        rules, totals = _deals_of(self.step)[len(self.done)], self.done[-1].view(0).totals if self.done else None
        setup = Match.new(rules, self.seed + len(self.done), totals=totals).deal.setup
        if self.step == "moon":
            rest = shuffled(PACK.without(_FOR_A_MOON), str(self.seed))
            cards, each = _FOR_A_MOON + rest, rules.cards_each
            setup = replace(setup, hands=tuple(cards[at : at + each].sorted() for at in range(0, len(cards), each)))
        return Deal.new(replace(setup, dealer=(self.seed + len(self.done)) % rules.players))

    def shown(self, scene: Scene) -> Scene:
        return replace(scene, tells_lead=self.knows_tricks)

    def stage(self, *told: Sayable, question: Sayable | None = None) -> Stage:
        return Stage(Message("game-name"), told, question)


def small_game(step: str, seed: int) -> Task:
    return _dealt(_Game(step, seed))


def _dealt(game: _Game) -> Task:
    deal = game.deal()
    told = Message(f"game-dealt-{game.step}", count=deal.rules.cards_each, first=not game.done)
    start = Way(Message("guided-go-on" if game.done else "guided-start"), lambda: _play_on(game, [deal]))
    return Pause(game.shown(at_the_table(deal.view(0))), game.stage(told), {"next": start})


def _play_on(game: _Game, states: list[Deal]) -> Verdict:
    """Until the learner's turn, or something to look at. `states` ends with any choice that they have just made."""
    first = len(states) - 1
    while not pauses_in(states) and (seat := states[-1].to_act):
        states.append(states[-1].act(_BEGINNER(states[-1].view(seat))))
    deal, is_paused = states[-1], bool(pauses_in(states))
    if deal.phase == "over" and not is_paused:
        game = replace(game, done=(*game.done, deal))
        return _result(game) if len(game.done) == len(_deals_of(game.step)) else Verdict(None, then=_dealt(game))
    falling = tuple(map(game.shown, cards_falling(states[first:-1], 0, len(states[0].tricks))))
    if not is_paused:
        return Verdict(None, then=_Turn(game, deal), lead_in=falling)
    scene, told = paused_at(states, len(states) - 1, 0)
    label = words("next") if scene.finished and game.knows_tricks and deal.phase == "play" else Message("guided-go-on")
    if deal.phase == "over" and len(game.done) + 1 == len(_deals_of(game.step)):
        label = Message("game-see-scores")
    way = Way(label, lambda: _play_on(game, [deal]))
    stage = game.stage(*_trick_told(game, states[0].view(0), deal.view(0)) if scene.finished else told)
    return Verdict(None, then=Pause(game.shown(scene), stage, {"next": way}), lead_in=falling)


def _trick_told(game: _Game, before: View, view: View) -> tuple[Sayable, ...]:
    trick = view.tricks[-1]
    assert trick.winning is not None
    points = points_of(view.rules, view.charged, trick.cards)
    if not game.knows_tricks:
        return (Message("game-collects", card=trick.winning.card, points=points, **about(view, trick.winning.seat)),)
    breaks = view.rules.hearts_lead == "when_broken" and view.hearts_broken and not before.hearts_broken
    ends_moon = game.step == "moon" and _can_shoot(before) and not _can_shoot(view) and bool(view.hand)
    news = [Message("game-moon-gone")] * ends_moon + [Message("table-said-broken")] * breaks
    return *trick_ending(view), Message("game-holds", points=points), *news


def _can_shoot(view: View) -> bool:
    lost = [card for trick in view.tricks if trick.taker != view.seat for card in trick.cards]
    return not any(card in view.rules.points for card in lost)


class _Turn(Task):
    hint_count = 0

    def __init__(self, game: _Game, deal: Deal) -> None:
        self._game, self._deal, view = game, deal, deal.view(0)
        self.scene = game.shown(at_the_table(view, is_asked=True))
        self.control = "cards" if view.phase == "pass" else "card"
        self.size = view.rules.pass_size if view.phase == "pass" else None
        if view.phase == "moon":
            self.control, self.options = "option", {way: Message(f"table-moon-{way}") for way in MOON_CHOICES}
            question = Message("table-moon")
        else:
            question = what_to_do(view) if game.knows_tricks else Message("game-your-turn", first=not view.trick)
        self.stage = game.stage(question=question)

    def check(self, answer: Answer) -> Verdict:
        action = self.read_options(answer)[0] if self.options else Cards(answer)
        return _play_on(self._game, [self._deal, self._deal.act(action)])

    def solution(self) -> Answer:
        action = _BEGINNER(self._deal.view(0))
        return action if isinstance(action, Cards) else [str(action)]


def _result(game: _Game) -> Verdict:
    view = game.done[-1].view(0)
    assert view.scores is not None
    totals, rows = view.totals, []
    for seat, total in enumerate(totals):
        cards = Cards([card for deal in game.done for card in deal.piles[seat] if card in deal.rules.points])
        rows.append(Row(Message("game-scored", name=player(view.rules, seat), points=total), cards.sorted()))
    winners = [seat for seat, total in enumerate(totals) if total == min(totals)]
    others = [player(view.rules, seat) for seat in winners if seat]
    said = [
        Message("game-moon", adds=totals[seat] == 0, points=view.rules.total_points, **about(view, seat))
        for seat in view.scores.shooters
    ]
    said.append(Message("game-lowest", points=min(totals), names=Joined(others), count=len(others), you=0 in winners))
    over = Pause(Scene(rows=tuple(rows)), game.stage(), {"again": Way(Message("game-again"), lambda: Verdict(True))})
    return Verdict(None, tuple(said), then=over, is_good=0 in winners, title=Message("game-over", won=0 in winners))
