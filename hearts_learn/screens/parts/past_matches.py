"""A learner's past matches and deals."""

from datetime import date
from functools import lru_cache

from babel.dates import format_date

from hearts_learn.practice.costs.deals import ids_in, rules_in
from hearts_learn.practice.costs.history import History
from hearts_learn.rules import VARIANTS
from hearts_learn.rules.words import title, variant_name
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.pictures import Words
from hearts_learn.screens.pictures.costs import PastGamePicture
from hearts_learn.store import PastDeal, PastMatch
from hearts_learn.store.rows import KINDS
from hearts_learn.store.standing import SECONDS_IN_A_DAY
from hearts_learn.text import Message, say
from hearts_learn.text.values import in_own_digits


def day_name(seconds: float, lang: str) -> str:
    return in_own_digits(format_date(date.fromtimestamp(max(seconds, SECONDS_IN_A_DAY)), "long", lang), lang)


def _rules_name(record: str, variant: str) -> Message | str:
    if rules := rules_in(record):
        return title(rules)
    return variant_name(variant) if variant in VARIANTS else variant


def match_rows(history: History, lang: str) -> list[PastGamePicture]:
    done = history.findings

    def row(past: PastMatch) -> PastGamePicture:
        about = {"variant": _rules_name(past.record, past.variant), "place": past.place, "total": past.total}
        left = sum(name not in done for name in ids_in(past))
        return {
            "id": past.id,
            "text": say("progress-match", lang, **about),
            "day": day_name(past.at, lang),
            "status": say("costs-match-reviewed", lang, left=left) if ids_in(past) else "",
            "is_waiting": left > 0,
        }

    return list(map(row, history.matches))


def deal_rows(history: History, lang: str) -> list[PastGamePicture]:
    done = history.findings
    return [_deal_row(past, done[past.id].loss if past.id in done else None, lang) for past in history.deals]


@lru_cache(maxsize=KINDS["deals"].most)
def _deal_row(past: PastDeal, loss: float | None, lang: str) -> PastGamePicture:
    about = {"variant": _rules_name(past.deal, past.variant), "number": past.number, "score": past.score}
    lost = Message("text-points", points=loss)
    return {
        "id": past.id,
        "text": say("costs-deal", lang, **about),
        "day": day_name(past.at, lang),
        "status": say("costs-deal-waiting", lang) if loss is None else say("costs-deal-reviewed", lang, loss=lost),
        "is_waiting": loss is None,
    }


def list_words(lang: str) -> Words:
    return labels("costs", "deals deals-none only-waiting more", lang)
