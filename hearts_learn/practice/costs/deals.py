"""Keeping a deal that was finished at a table, and knowing it again however it is written down."""

import hashlib
import re
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from hearts_learn.errors import HeartsError
from hearts_learn.practice.links import query_for
from hearts_learn.records import dumps, load_match
from hearts_learn.rules import Match, Rules, View, base_variant
from hearts_learn.store import Learner, PastDeal, PastMatch
from hearts_learn.store.rows import KINDS, LONGEST_DEAL

# These read records as `dumps` lays them out. Loading one replays all of it, which is too slow for a list.
_NOT_RULES = re.compile(r"^(names|start|seed) = .*", re.MULTILINE)
_PLAYS = re.compile(r"^plays = \[$([^\]]*)", re.MULTILINE)


def deal_id(end: View) -> str:
    """From what every seat sees, so a deal has one id however it was written down."""
    return _digest(end.rules, (card for trick in end.tricks for card in trick))


def hand_id(first: View) -> str:
    """From a seat's first sight of its cards."""
    return _digest(first.rules, sorted(map(str, first.hand)))


def _digest(rules: Rules, cards: Iterable[str]) -> str:
    return hashlib.sha256(" ".join([_rules_key(rules), *cards]).encode()).hexdigest()[:16]


@lru_cache(maxsize=64)
def _rules_key(rules: Rules) -> str:
    # A deal that is taken out of its match has another `max_deals`.
    return query_for(rules.but(max_deals=0), name="classic")


def note_deal(learner: Learner, match: Match, seat: int, is_whole: bool) -> None:
    """Its last deal, which has just ended."""
    deal = match.deal
    assert deal.scores is not None
    name, left = deal_id(deal.view(seat)), deal.setup.deals_left
    if not is_whole and any(name in ids_in(past) and past.record != dumps(match) for past in learner.matches()):
        return  # they went back into a match of their own, and ended it the same way
    # Without the seed, which would give away the deals to come.
    alone = Match(match.rules if left is None else match.rules.but(max_deals=left + 1), 0, (deal,), match.names)
    if len(record := dumps(alone)) > LONGEST_DEAL:
        record = dumps(replace(alone, names=()))
    about = (seat, base_variant(match.rules), len(match.deals), deal.scores[seat], int(is_whole))
    learner.note_deal(PastDeal(name, time.time(), record, *about))


def rules_in(record: str) -> Rules | None:
    """Of a stored record; None if it came from an import and has none."""
    return _rules_of(_NOT_RULES.sub("", record.partition("\n[[deal]]")[0]))


@lru_cache(maxsize=KINDS["matches"].most)
def _rules_of(head: str) -> Rules | None:
    try:
        return load_match(head).rules
    except HeartsError:
        return None


@lru_cache(maxsize=KINDS["matches"].most)
def ids_in(past: PastMatch) -> tuple[str, ...]:
    rules = rules_in(past.record)
    return tuple(_digest(rules, re.findall(r"\w\w", plays)) for plays in _PLAYS.findall(past.record)) if rules else ()
