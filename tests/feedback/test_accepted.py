"""What each exercise accepts, against a file that was reviewed with the cards in view."""

import tomllib
from itertools import combinations
from pathlib import Path

from tests.feedback.telling import LESSONS, made_by
from tests.notebooks.course import each

ACCEPTED = tomllib.loads(Path(__file__).with_name("accepted.toml").read_text(encoding="utf-8"))


def spelt_out(answers):
    for answer in answers:
        fixed, _, free = answer.partition(" + ")
        count, _, cards = free.partition(" of ")
        yield from ([*fixed.split(), *more] for more in combinations(cards.split(), int(count or 0)))


def accepted_by(made):
    won = [telling.path for telling in made.tellings if telling.verdict and telling.verdict.is_right]
    return [[word for answer in path for word in " ".join(answer).split() if word != "next"] for path in won]


@each(LESSONS, slow=lambda notebook: notebook.is_slow)
def test_an_exercise_accepts_the_reviewed_answers_and_no_others(notebook):
    exercises = {made.screen.id: made for made in made_by(notebook) if not made.is_figure}
    assert {*exercises} == {name for name in ACCEPTED if name.startswith(f"lesson{notebook.number:02}-")}
    for name, made in exercises.items():
        form = tuple if made.kind == "play_out" else frozenset
        assert {*map(form, accepted_by(made))} == {*map(form, spelt_out(ACCEPTED[name]))}, name
