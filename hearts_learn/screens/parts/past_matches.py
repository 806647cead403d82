"""A learner's past matches."""

from datetime import date
from functools import lru_cache

from babel.dates import format_date

from hearts_learn.errors import HeartsError
from hearts_learn.records import loads
from hearts_learn.rules import VARIANTS
from hearts_learn.rules.words import title, variant_name
from hearts_learn.screens.guests import gone
from hearts_learn.screens.pictures.learning import PastMatchPicture
from hearts_learn.store import Learner, PastMatch
from hearts_learn.store.rows import KINDS
from hearts_learn.store.standing import SECONDS_IN_A_DAY
from hearts_learn.text import Message, say
from hearts_learn.text.values import in_own_digits


def day_name(seconds: float, lang: str) -> str:
    return in_own_digits(format_date(date.fromtimestamp(max(seconds, SECONDS_IN_A_DAY)), "long", lang), lang)


@lru_cache(maxsize=KINDS["matches"].most)
def _rules_name(past: PastMatch) -> Message | str:
    try:
        # Without the deals, which would all be replayed.
        return title(loads(past.record.partition("\n[[deal]]")[0]).rules)
    except HeartsError:
        return variant_name(past.variant) if past.variant in VARIANTS else past.variant


def match_rows(learner: Learner, lang: str) -> list[PastMatchPicture]:
    def row(past: PastMatch) -> PastMatchPicture:
        text = say("progress-match", lang, variant=_rules_name(past), place=past.place, total=past.total)
        return {"id": past.id, "text": text, "day": day_name(past.at, lang)}

    return list(map(row, learner.matches()))


def past_match(learner: Learner, match_id: str) -> PastMatch:
    if found := [past for past in learner.matches() if past.id == match_id]:
        return found[0]
    raise gone()
