"""Whether a review counts in the learner's progress, in words."""

from hearts_learn.practice.costs.counting import Counting
from hearts_learn.screens.pictures.costs import CountedPicture
from hearts_learn.text import say


def counted_picture(counting: Counting, lang: str) -> CountedPicture | None:
    if not (count := len(counting.deals)):
        return None
    counted, could_add = counting.standing()
    some = "counted" if counted == count else "counted-some" if counted else "not-counted"
    lines = [say(f"costs-{some}", lang, count=count, counted=counted)]
    lines += [say("costs-why-not", lang)] * (counted < count and not could_add)
    offer = "costs-count" if could_add else "costs-leave-out" if counted else None
    return {
        "text": " ".join(lines),
        "offer": offer and say(offer, lang),
        "counts": could_add,
        "link": {"href": "progress.ipynb", "label": say("costs-see", lang)} if counted else None,
    }
