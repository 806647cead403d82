"""Every answer to every exercise, and every hint: each claim is checked against the cards on the screen."""

import re

import pytest

import hearts_learn as hl
from hearts_learn.course.exercises.task import Verdict, words
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.text import LANGUAGES, Message, message_ids
from tests.exercises.learner import answer, hints, task_of
from tests.feedback.case import Case, Question, data
from tests.feedback.claims_cards import ABOUT_CARDS, right_cards
from tests.feedback.claims_coach import ABOUT_THE_COACH, THE_COACHS, is_true_advice
from tests.feedback.claims_scores import ABOUT_SCORES
from tests.feedback.oracle import plain
from tests.feedback.telling import LESSONS, Telling, made_by, make, sentences
from tests.notebooks.course import each

CLAIMS = {
    name if name.startswith("rules-") else f"exercise-{name}": claim
    for name, claim in (ABOUT_CARDS | ABOUT_SCORES).items()
} | ABOUT_THE_COACH
EVERY_LESSON = each(LESSONS, slow=lambda notebook: notebook.is_slow)
HIDDEN = {"lesson14-lowest-club": {"2C"}, "lesson20-boosts": {"9S"}, "lesson28-guess": {"7C"}}
_rendered = {}


def cards_in(text):
    found = re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", text)
    return {rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(suit)] for rank, suit in found}


def numbers_in(text):
    return {int(number) for number in re.findall(r"\d+", re.sub(r"(10|[2-9])[♣♦♥♠]", "", text))}


def in_each_language(sentence, rules):
    key = repr(data(sentence, rules)) if isinstance(sentence, Message) else repr(sentence)
    if key not in _rendered:
        _rendered[key] = [sentence.say(lang) for lang in LANGUAGES]
    return _rendered[key]


def untrue(case, said):
    for sentence in sentences(said):
        if isinstance(sentence, Message) and sentence.id in THE_COACHS:
            if not is_true_advice(case, sentence):
                yield f"false: {sentence}"
        elif isinstance(sentence, Message):
            values = data(sentence, case.rules)
            if sentence.id not in CLAIMS:
                yield f"nothing checks {sentence.id}"
            elif not CLAIMS[sentence.id](case, values):
                yield f"false: {sentence}"


def given_away(case, text):
    """Whether a miss prints all that is still needed. A card on the felt may be named as one to stay under or beat."""
    if case.task.control == "number":
        return abs(case.sheet.answer) in numbers_in(text) - {abs(int(case.answer[0]))}
    named = cards_in(text) - {*case.answer}
    if case.made.kind == "choose_pass":
        return len(named) == case.task.size and case.fits(named)
    if case.made.kind in ("choose_card", "pick_winner"):
        fitting = [
            card for card in named - {*case.t.trick * (case.made.kind == "choose_card")} if card in case.scene.cards
        ]
        return any(case.task.check([card]).is_right for card in fitting if card in case.t.hand or not case.t.hand)
    if case.task.control == "cards":
        needed = {*right_cards(case)} - {*case.answer}
        return bool(needed) and needed <= named
    return False


def faults(made):
    if made.is_figure:
        for scene, told in made.screen._frames:
            yield from untrue(Case(Question(made, scene)), told)
        return
    questions = {}
    for telling in made.tellings:
        if telling.task not in questions:
            questions[telling.task] = Question(made, telling.task.scene, telling.task)
        case, verdict = Case(questions[telling.task], telling), telling.verdict
        found = list(untrue(case, telling.said))
        own = made.part("wrong" if telling.is_miss else "why") if verdict and verdict.is_right is not None else None
        texts = [in_each_language(each, made.rules) for each in sentences([*telling.said, *filter(None, [own])])]
        if verdict and case.accepts(case.answer) not in (None, verdict.is_right):
            found.append("the oracle disagrees")
        if telling.is_miss and not texts:
            found.append("a miss with no reason")
        if telling.is_miss and any(given_away(case, " ".join(edition)) for edition in zip(*texts, strict=True)):
            found.append(f"prints the answer: {[text[0] for text in texts]}")
        yield from (f"{made.screen.id} {telling.path}: {fault}" for fault in found)


@EVERY_LESSON
def test_every_claim_is_true_and_no_miss_is_told_the_answer(notebook):
    assert [fault for made in made_by(notebook) for fault in faults(made)] == []


@EVERY_LESSON
def test_each_language_names_the_same_cards_and_numbers(notebook):
    for made in [made for made in made_by(notebook) if not made.is_figure]:
        written = map(made.part, made.screen.wording.typed)
        said = [*written, *(each for telling in made.tellings for each in sentences(telling.said))]
        for english, persian in (in_each_language(sentence, made.rules) for sentence in said):
            assert not re.search(r"[A-Za-z]{3}", persian), english
            assert cards_in(persian) <= cards_in(english) <= cards_in(persian) | {"QS", "AH"}, english
            assert numbers_in(english) - {0, 1} <= numbers_in(persian), english  # those may be spelt out


@EVERY_LESSON
def test_written_words_name_only_cards_that_are_shown_or_said_to_be_missing(notebook):
    for made in [made for made in made_by(notebook) if not made.is_figure]:
        scene = task_of(made.screen).scene
        named = {card for text in made.screen.wording.typed.values() for card in cards_in(text)}
        assert named - {*plain(scene.cards)} <= HIDDEN.get(made.screen.id, set()), made.screen.id


@EVERY_LESSON
def test_totals_are_on_the_screen_wherever_there_are_any(notebook):
    for made in made_by(notebook):
        view = next((each for each in made.given.values() if hasattr(each, "board")), None)
        if not made.is_figure and any(totals := view.totals if view else made.given.get("totals") or ()):
            for lang in LANGUAGES:
                drawn = scene_picture(task_of(made.screen).scene, lang, {})
                seats = drawn["felt"]["seats"] if drawn["felt"] else drawn["totals"]
                assert [numbers_in(seat["total"]) for seat in seats] == [{total} for total in totals]


CLASSIC, HAND = hl.variant("classic"), "♠AK3 ♥952 ♦J ♣QT8643"
FOLLOWING = hl.position("classic", hand="3D 9D KD QS 4H", trick="7D TD 2D")
# What the course does not ask, and a teacher may.
SCORES = [
    ("2C 5D", {}),
    (["", "QS", "rest", "2H"], {"rules": CLASSIC.but(no_tricks_bonus=5)}),
    (["", "rest", "", ""], {"rules": CLASSIC.but(moon="add", moon_points=50, no_tricks_bonus=5)}),
    (["rest", "", "", ""], {"rules": CLASSIC.but(moon="subtract", moon_points=20)}),
    (["rest", "JD", "", ""], {"rules": CLASSIC.but(bonus="JD", moon_needs_bonus=True, moon_points=20)}),
    (["rest", "", "", ""], {"moon": "subtract", "totals": [30, 0, 0, 0]}),
    (["rest", "", "", ""], {"sun": True, "rules": CLASSIC.but(moon="subtract", sun=True)}),
    (["rest", "", "", ""], {"rules": "dirty-nasty"}),
    (["TC JD QS 2H 3H", "rest", "", ""], {"rules": "turbo", "charges": "TC JD QS AH"}),
    (["rest", "", "JD", ""], {"rules": "gong-zhu", "charges": "AH"}),
    (["TC", "QS 2H", "JD", "rest"], {"rules": "gong-zhu", "charges": "TC"}),
    (["QS", "rest", "", ""], {"totals": [87, 0, 0, 0], "rules": CLASSIC.but(exact_target="zero")}),
]
OTHERS = [
    ("choose_card", FOLLOWING, {"goal": lambda card: card == "9D"}),
    ("choose_card", "2C 5C 9C KC QS 4H 7D", {"goal": lambda card: card in ("2C", "9C")}),
    ("choose_card", "JD QS 2H", {"goal": "penalty", "rules": "omnibus"}),
    ("choose_pass", HAND, {"goal": lambda passed: "AS" in passed and "3S" not in passed}),
    ("choose_pass", HAND, {"goal": lambda passed: len({card.suit for card in passed}) == 3}),
    ("who_wins_match", [104, 60, 104, 60], {"rules": "partnership"}),
    ("who_wins_match", [100, 40, 40, 80], {}),
    ("pick_winner", "KD KD 4D 4D 2H 3S", {"rules": "cancellation"}),
]


@pytest.mark.parametrize(("kind", "first", "more"), [*(("work_out_score", *case) for case in SCORES), *OTHERS])
def test_a_teachers_exercise_tells_the_truth_too(kind, first, more):
    assert list(faults(make(kind, "Well?", first, **more))) == []


def test_every_kind_of_ledger_line_has_a_sentence_that_is_checked():
    made = [make("work_out_score", "Well?", taken, **more) for taken, more in SCORES]
    made += [each for lesson in LESSONS[15:25] for each in made_by(lesson) if each.kind == "work_out_score"]
    said = {sentence.id for each in made for sentence in sentences([task_of(each.screen).hints()[-1].text])}
    assert {name.replace("ledger", "exercise-step") for name in message_ids("ledger")} - said == {"exercise-step-line"}


@pytest.mark.parametrize(
    ("kind", "first", "more", "given", "said"),
    [
        (
            "choose_card",
            "TC KC JC",
            {"goal": "highest"},
            "TC",
            words("outranked", card=hl.Card("TC"), count=1, high=True),
        ),
        (
            "work_out_score",
            "TC QS 4H 8H",
            {"rules": "turbo"},
            "28",
            words("left-out", number=28, part=words("part-hearts", count=2)),
        ),
        ("choose_card", "TC KC JC", {"goal": "highest"}, "TC", words("check")),
    ],
)
def test_a_false_or_unknown_claim_is_caught(kind, first, more, given, said):
    made = make(kind, "Well?", first, **more)
    task = task_of(made.screen)
    telling = Telling(made, task, ((given,),), Verdict(False), (said,))
    assert len(list(untrue(Case(Question(made, task.scene, task), telling), [said]))) == 1


def test_a_hint_written_for_an_ending_is_given_only_at_its_start():
    view = hl.position("classic", "4D QD", "6D 9D 2D")
    exercise = hl.exercises.play_out("Take none.", view, ["KH", "7D", "5H"], hint="Play Q♦ first.")
    assert hints(exercise)[0] == "Play Q♦ first."
    answer(exercise, "QD")
    answer(exercise, "next")
    assert hints(exercise)[0] != "Play Q♦ first."
