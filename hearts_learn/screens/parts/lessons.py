"""A lesson's stars, and the link to it."""

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.course.exercises.task import words
from hearts_learn.course.syllabus import lesson
from hearts_learn.screens.pictures.pieces import LinkPicture, StarsPicture
from hearts_learn.text import say


def lesson_link(concept: str, lang: str, message_id: str = "practice-lesson") -> LinkPicture | None:
    taught = lesson(CONCEPTS[concept].lesson, lang) if concept in CONCEPTS else None
    if taught is None:
        return None
    label = say(message_id, lang, concept=CONCEPTS[concept].title, number=taught.number)
    return {"href": f"{taught.name}.ipynb", "label": label}


def stars_picture(earned: int, most: int, lang: str) -> StarsPicture:
    return {"earned": earned, "most": most, "label": words("stars", earned=earned, most=most).say(lang)}
