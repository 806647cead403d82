"""What a seat can infer, as `widgets/panels/clues.js` draws it."""

from functools import lru_cache
from typing import TYPE_CHECKING

from hearts_learn.rules import View
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import CluePicture, CluesPicture
from hearts_learn.text import say

if TYPE_CHECKING:
    from hearts_learn.coach.knowledge import Knowledge


@lru_cache(maxsize=8)
def known_from(view: View) -> "Knowledge":
    """Kept, since a screen draws the same view many times and the sampling is slow."""
    from hearts_learn.coach.knowledge import knowledge

    return knowledge(view)


def clues_picture(view: View, narrator: Narrator, shown: int, known: "Knowledge | None" = None) -> CluesPicture | None:
    """The most useful are `shown`, and the rest folded away."""
    lang, pictures = narrator.lang, list[CluePicture]()
    # In a review of another seat, the reader's own would be called "You", as the seat that reads the cards is.
    names = ["" if seat == narrator.seat else narrator.names[seat] for seat in range(view.rules.players)]
    for clue in (known or known_from(view)).clues:
        percent = round(100 * clue.chance)
        tag = say("clue-certain", lang) if clue.is_certain else say("clue-likely", lang, percent=percent)
        pictures.append({"text": clue.say(lang, names), "certain": clue.is_certain, "tag": tag})
    if not pictures:
        return None
    first, rest = pictures[:shown], pictures[shown:]
    more = say("clue-more", lang, count=len(rest))
    return {"title": say("clue-title", lang), "first": first, "rest": rest, "more": more}
