"""A table's match in the learner's progress: resuming it, and noting it when it ends."""

import time
from contextlib import suppress
from typing import Any

from hearts_learn.errors import HeartsError
from hearts_learn.records import dumps, load_match
from hearts_learn.records.writing import fingerprint
from hearts_learn.rules import Match, Rules, base_variant
from hearts_learn.store import Learner, PastMatch


def state_of(match: Match, settings: dict[str, Any]) -> dict[str, Any]:
    return {"record": dumps(match), "settings": settings, "is_over": bool(match.winners)}


def kept_match(state: dict[str, Any], rules: Rules) -> Match | None:
    match = _read(state.get("record"))
    return match if match and match.rules == rules else None


def note_finished(learner: Learner, match: Match, seat: int) -> None:
    rules, record = match.rules, dumps(match)
    standings = {rules.side(each): sum(match.totals[one] for one in rules.side(each)) for each in range(rules.players)}
    ahead = sum(total < standings[rules.side(seat)] for total in standings.values())
    place = 1 if seat in match.winners else max(2, 1 + ahead)
    name = fingerprint(match, str(seat))[:16]
    learner.note_match(PastMatch(name, time.time(), record, seat, base_variant(rules), match.totals[seat], place))


def forget_finished(learner: Learner, match: Match, seat: int) -> None:
    """Its last decision is being taken back, so it is no longer over."""
    for past in learner.matches():
        if (past.seat, past.total) == (seat, match.totals[seat]) and _read(past.record) == match:
            learner.forget_match(past.id)


def _read(record: object) -> Match | None:
    with suppress(HeartsError):
        return load_match(record) if isinstance(record, str) else None
    return None
