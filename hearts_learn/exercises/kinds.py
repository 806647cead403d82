"""A function for each kind of exercise.

`text` is an id in the catalogue, or the question itself. Each also takes `lang`, and for a question typed in place,
`id`, `hint` (the first one), `why` (shown once it is solved) and `wrong` (added to the reason after a miss).
"""

from collections.abc import Iterable
from typing import Any

from hearts_learn.cards import CardsLike
from hearts_learn.course.exercises import ending_task
from hearts_learn.course.exercises.attempt import Attempt
from hearts_learn.course.exercises.card_tasks import ChooseCard, MarkCards
from hearts_learn.course.exercises.choice import Choice
from hearts_learn.course.exercises.coach_tasks import Coached
from hearts_learn.course.exercises.memory_tasks import StillOut, WhoIsVoid, read_suit
from hearts_learn.course.exercises.pass_tasks import ChoosePass, WhoGetsPass, passing_view
from hearts_learn.course.exercises.scenes import trick_views
from hearts_learn.course.exercises.score_tasks import WhoWinsMatch, WorkOutScore
from hearts_learn.course.exercises.task import Task, bad_exercise
from hearts_learn.course.exercises.trick_tasks import PickWinner
from hearts_learn.course.exercises.wording import Wording
from hearts_learn.exercises.figures import Shown, read_scene
from hearts_learn.hosts import screen_maker
from hearts_learn.rules import Rules, View, variant
from hearts_learn.screens.exercise.screen import Exercise
from hearts_learn.screens.exercise.tally import Tally
from hearts_learn.text import as_name, quoted

_SHEET = ("totals", "charges", "moon", "sun", "bids")
_made: dict[str, Exercise] = {}


def _wording(text: str, words: dict[str, Any]) -> Wording:
    return Wording(text, {name: value for name, value in words.items() if name != "lang"})


def _exercise(text: str, task: Task, words: dict[str, Any]) -> Exercise:
    exercise: Exercise = screen_maker("Exercise")(Attempt(_wording(text, words), task), lang=words.get("lang"))
    _made[exercise.id] = exercise
    return exercise


def _view(view: object) -> View:
    if not isinstance(view, View):
        raise bad_exercise("view", given=quoted(view))
    return view


def _is_coach(goal: object) -> bool:
    return isinstance(goal, str) and as_name(goal) == "coach"


def choose_card(
    text: str, cards: View | CardsLike, goal: object = "legal", *, rules: Rules | str = "classic", **words: Any
) -> Exercise:
    """Choose a card that meets the goal, at a table if `cards` is a view. The goal "coach" asks for a sound play."""
    if _is_coach(goal) and _view(cards).phase != "play":
        raise bad_exercise("no-play")
    return _exercise(text, Coached(_view(cards)) if _is_coach(goal) else ChooseCard(cards, goal, variant(rules)), words)


def mark_cards(
    text: str, cards: View | CardsLike, goal: object = "legal", *, rules: Rules | str = "classic", **words: Any
) -> Exercise:
    """Mark every card that meets the goal."""
    return _exercise(text, MarkCards(cards, goal, variant(rules)), words)


def choose_pass(
    text: str, hand: View | CardsLike, goal: object = "legal", *, rules: Rules | str = "classic", **words: Any
) -> Exercise:
    """Choose a pass that meets the goal."""
    view = passing_view(variant(rules), hand)
    return _exercise(text, Coached(view) if _is_coach(goal) else ChoosePass(view, goal), words)


def who_gets_pass(text: str, deal: int, *, rules: Rules | str = "classic", **words: Any) -> Exercise:
    """Say who receives the learner's pass on this deal of a match, counted from 1."""
    return _exercise(text, WhoGetsPass(variant(rules), deal), words)


def pick_winner(
    text: str, trick: CardsLike, *, leader: int = 0, rules: Rules | str = "classic", **words: Any
) -> Exercise:
    """Pick the card that wins a trick, given in the order played from the seat `leader`."""
    return _exercise(text, PickWinner(trick_views(variant(rules), trick, leader)[-1]), words)


def work_out_score(
    text: str, taken: str | Iterable[CardsLike], *, seat: int = 0, rules: Rules | str = "classic", **more: Any
) -> Exercise:
    """A seat's score, from its own pile or from all that `hl.score` takes. With `totals`, its new total."""
    sheet = {name: more.pop(name) for name in _SHEET if name in more}
    return _exercise(text, WorkOutScore(variant(rules), taken, seat, sheet), more)


def who_wins_match(text: str, totals: Iterable[int], *, rules: Rules | str = "classic", **words: Any) -> Exercise:
    """Say who has won on these totals, or that the match goes on."""
    return _exercise(text, WhoWinsMatch(variant(rules), totals), words)


def who_is_void(text: str, view: View, suit: str, **words: Any) -> Exercise:
    """Say who is known to have none of a suit."""
    return _exercise(text, WhoIsVoid(_view(view), read_suit(suit)), words)


def still_out(text: str, view: View, suit: str, **words: Any) -> Exercise:
    """Mark the cards of a suit that the learner has not seen."""
    return _exercise(text, StillOut(_view(view), read_suit(suit)), words)


def play_out(
    text: str,
    view: View,
    others: Iterable[CardsLike],
    goal: object = "no points",
    *,
    shooter: int | None = None,
    **words: Any,
) -> Exercise:
    """Play an ending with every hand face up. `others` are the other players' cards, from the learner's left."""
    return _exercise(text, ending_task.play_out(_view(view), others, goal, shooter), words)


def choose(
    text: str, options: object, answer: object, *, show: Shown = "", rules: Rules | str = "classic", **words: Any
) -> Exercise:
    """A plain choice. Work `answer` out from the rules, as in `answer=view.hearts_broken`."""
    return _exercise(text, Choice(_wording(text, words), options, answer, read_scene(show, variant(rules))), words)


def stars(prefix: str = "", *, lang: str | None = None) -> Tally:
    """The stars earned in the exercises made so far whose ids start with `prefix`."""
    if not isinstance(prefix, str) or not (made := [each for name, each in _made.items() if name.startswith(prefix)]):
        raise bad_exercise("tally", given=quoted(prefix))
    tally: Tally = screen_maker("Tally")(made, lang=lang)
    return tally
