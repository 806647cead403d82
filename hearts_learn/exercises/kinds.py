"""A function for each kind of exercise. `text` is the question, and each also takes the arguments in `Words`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar, Unpack

from hearts_learn.cards import Card, Cards, CardsLike, suit_name
from hearts_learn.course.exercises import ending_task
from hearts_learn.course.exercises.card_tasks import ChooseCard, MarkCards
from hearts_learn.course.exercises.choice import Choice, option_name
from hearts_learn.course.exercises.coach_tasks import Coached
from hearts_learn.course.exercises.memory_tasks import StillOut, WhoIsVoid, read_suit
from hearts_learn.course.exercises.pass_tasks import ChoosePass, WhoGetsPass, passing_view
from hearts_learn.course.exercises.scenes import trick_views
from hearts_learn.course.exercises.score_tasks import WhoWinsMatch, WorkOutScore
from hearts_learn.course.exercises.task import Task, bad_exercise, one_or_more, player
from hearts_learn.course.exercises.trick_tasks import PickWinner
from hearts_learn.exercises.figures import CardsToShow, read_shown, scene_of
from hearts_learn.exercises.making import Words, exercise, goals_said, goals_set, on_screen, read_wording, rereadable
from hearts_learn.rules import Rules, View, read_seat, variant
from hearts_learn.screens.exercise import Exercise
from hearts_learn.text import as_name, quoted

T = TypeVar("T")
# A goal's name, a test of the choice, or a list of those, applied in order.
GoalsLike = str | Callable[[T], object] | Iterable[str | Callable[[T], object]]


def _view(view: object) -> View:
    if not isinstance(view, View):
        raise bad_exercise("view", given=quoted(view))
    return view


def _is_coach(goal: object) -> bool:
    return isinstance(goal, str) and as_name(goal) == "coach"


def _among(cards: View | CardsLike, rules: Rules | str) -> object:
    return cards if isinstance(cards, View) else (Cards(cards).sorted(), variant(rules))


def choose_card(
    text: str,
    cards: View | CardsLike,
    goal: GoalsLike[Card] = "legal",
    *,
    rules: Rules | str = "classic",
    **words: Unpack[Words],
) -> Exercise:
    """Choose a card that meets the goal, at a table if `cards` is a view. The goal "coach" asks for a sound play.

    >>> import hearts_learn as hl
    >>> view = hl.position("classic", hand="3D 9D KD 5S", trick="TD 4H")
    >>> choose_card("Duck as high as you can.", view, ["lose", "highest"], why="3♦ is saved for later.", id="duck")
    Exercise('duck')
    """
    cards, goal = rereadable(cards), rereadable(goal)
    if _is_coach(goal) and _view(cards).phase != "play":
        raise bad_exercise("no-play")
    task: Task = Coached(_view(cards)) if _is_coach(goal) else ChooseCard(cards, goal, variant(rules))
    setting = _among(cards, rules), goals_set(goal, task)
    return exercise(text, task, words, "choose_card", *setting, goals=goals_said(goal, "card"))


def mark_cards(
    text: str,
    cards: View | CardsLike,
    goal: GoalsLike[Card] = "legal",
    *,
    rules: Rules | str = "classic",
    **words: Unpack[Words],
) -> Exercise:
    """Mark every card that meets the goal.

    >>> mark_cards("Mark the queen's guards.", "3S JS KS", lambda card: card < Card("QS")).solved
    False
    """
    cards, goal = rereadable(cards), rereadable(goal)
    task = MarkCards(cards, goal, variant(rules))
    setting = _among(cards, rules), goals_set(goal, task)
    return exercise(text, task, words, "mark_cards", *setting, goals=goals_said(goal, "card"))


def choose_pass(
    text: str,
    hand: View | CardsLike,
    goal: GoalsLike[Cards] = "legal",
    *,
    rules: Rules | str = "classic",
    **words: Unpack[Words],
) -> Exercise:
    """Choose a pass that meets the goal."""
    view, goal = passing_view(variant(rules), hand), rereadable(goal)
    task: Task = Coached(view) if _is_coach(goal) else ChoosePass(view, goal)
    return exercise(text, task, words, "choose_pass", view, goals_set(goal, task), goals=goals_said(goal, "pass"))


def who_gets_pass(text: str, deal: int, *, rules: Rules | str = "classic", **words: Unpack[Words]) -> Exercise:
    """Say who receives the learner's pass on this deal of a match, counted from 1."""
    return exercise(text, WhoGetsPass(variant(rules), deal), words, "who_gets_pass", variant(rules), deal, deal=deal)


def pick_winner(
    text: str, trick: CardsLike, *, leader: int = 0, rules: Rules | str = "classic", **words: Unpack[Words]
) -> Exercise:
    """Pick the card that wins a trick, given in the order played from the seat `leader`."""
    view = trick_views(variant(rules), trick, leader)[-1]
    return exercise(text, PickWinner(view), words, "pick_winner", view)


def work_out_score(
    text: str,
    taken: str | Iterable[CardsLike],
    *,
    seat: int = 0,
    rules: Rules | str = "classic",
    totals: Sequence[int] | str | None = None,
    charges: Sequence[CardsLike] | str | None = None,
    moon: str | None = None,
    sun: bool = False,
    bids: Sequence[int] | str | None = None,
    no_tricks: Sequence[int] | str | None = None,
    **words: Unpack[Words],
) -> Exercise:
    """A seat's score, from its own pile or from all that `hl.score` takes. With `totals`, its new total.

    >>> work_out_score("What is your total now?", ["QS 2H", "", "", "rest"], totals=[20, 31, 8, 19], id="total")
    Exercise('total')
    """
    given = {"totals": totals, "charges": charges, "moon": moon, "sun": sun, "bids": bids, "no_tricks": no_tricks}
    sheet = {name: rereadable(value) for name, value in given.items() if value is not None and value is not False}
    taken, rules = rereadable(taken), variant(rules)
    task, holder = WorkOutScore(rules, taken, seat, sheet), read_seat(rules, seat)
    asking = {
        "name": player(rules, holder),
        "you": holder == 0,
        "total": totals is not None,
        "moon": as_name(moon or ""),
    }
    return exercise(text, task, words, "work_out_score", rules, taken, seat, sheet, **asking)


def who_wins_match(
    text: str, totals: Iterable[int], *, rules: Rules | str = "classic", deal: int = 1, **words: Unpack[Words]
) -> Exercise:
    """Say who has won on these totals, or that the match goes on. `deal` is the one just played."""
    totals, rules = rereadable(totals), variant(rules)
    task = WhoWinsMatch(rules, totals, deal)
    return exercise(text, task, words, "who_wins_match", rules, totals, *[deal] * bool(rules.max_deals))


def who_is_void(text: str, view: View, suit: str, **words: Unpack[Words]) -> Exercise:
    """Say who is known to have none of a suit."""
    suit = read_suit(suit)
    return exercise(text, WhoIsVoid(_view(view), suit), words, "who_is_void", view, suit, suit=suit_name(suit))


def still_out(text: str, view: View, suit: str, **words: Unpack[Words]) -> Exercise:
    """Mark the cards of a suit that the learner has not seen."""
    suit = read_suit(suit)
    return exercise(text, StillOut(_view(view), suit), words, "still_out", view, suit, suit=suit_name(suit))


def play_out(
    text: str,
    view: View,
    others: Iterable[CardsLike],
    goal: str | Callable[[tuple[Cards, ...]], object] = "no points",
    *,
    shooter: int | None = None,
    **words: Unpack[Words],
) -> Exercise:
    """Play an ending with every hand face up. `others` are the other players' cards, from the learner's left.

    A function as the goal is given what each seat has taken in the ending.

    >>> import hearts_learn as hl
    >>> play_out("Take no points.", hl.position("classic", "4D QD", "6D 9D 2D"), ["KH", "7D", "5H"], id="ending")
    Exercise('ending')
    """
    hands = one_or_more(others)
    task = ending_task.play_out(_view(view), hands, goal, shooter)
    setting = view, [Cards(hand).sorted() for hand in hands], goal, shooter
    name = player(view.rules, read_seat(view.rules, shooter or 0), view.seat)
    aim = as_name(goal, "-") if isinstance(goal, str) else "own"
    return exercise(text, task, words, "play_out", *setting, goal=aim, shooter=name)


def choose(
    text: str,
    options: Iterable[T] | Mapping[T, str],
    answer: T | Iterable[T],
    *,
    labels: Mapping[T, str] | None = None,
    show: CardsToShow = "",
    rules: Rules | str = "classic",
    **words: Unpack[Words],
) -> Exercise:
    """A plain choice. Work `answer` out from the rules, as in `answer=view.hearts_broken`.

    `options` may be a dict from each to the reason that it is wrong. `labels` has words to show in place of options.

    >>> choose("How many hearts are there?", {12: "You forgot the ace.", 13: "", 14: ""}, 13, id="hearts")
    Exercise('hearts')
    """
    listed, answers = one_or_more(options), one_or_more(answer)
    names = list(map(option_name, listed))
    shown, parts = read_shown(show, variant(rules))
    if labels is not None and not (isinstance(labels, Mapping) and set(map(option_name, labels)) <= set(names)):
        raise bad_exercise("labels", given=quoted(labels), options=quoted(listed))
    for part, given in (("option", labels), ("not", options)):
        if isinstance(given, Mapping):
            parts |= {f"{part}-{option_name(option)}": said for option, said in given.items() if said}
    setting = "choose", names, sorted(map(option_name, answers)), shown, variant(rules)
    wording = read_wording(text, words, setting, None, **parts)
    return on_screen(wording, Choice(wording, listed, answers, scene_of(shown, wording)), words)
