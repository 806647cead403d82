"""A lesson that gains exercises takes nothing from a learner who had finished it."""

import json

from hearts_learn.course import manifest, syllabus

RELEASED = json.loads(manifest.RELEASED.read_bytes())


def test_a_learner_who_finished_the_released_course_has_still_finished_it():
    stars = dict.fromkeys(RELEASED, 3)
    assert syllabus.next_lesson(stars, "en") is None
    assert [syllabus.lesson(number, "en").stars(stars) for number in (15, 16)] == [3, 3]


def test_an_added_exercise_can_only_raise_the_stars():
    lesson = syllabus.Lesson(1, "01-a", "A", ("a", "b", "c"), False, added=("b", "c"))
    tried = [{"b": 3, "c": 3}, {"a": 3}, {"a": 3, "b": 1, "c": 1}, {"a": 1, "b": 3, "c": 3}]
    assert list(map(lesson.stars, tried)) == [0, 3, 3, 2]
