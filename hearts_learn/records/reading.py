"""From a record to the match that it tells of."""

import os
from hashlib import sha256
from typing import Any

from hearts_learn.errors import HeartsError, RecordError
from hearts_learn.records.actions import Replayer, what_is_due
from hearts_learn.records.dealing import read_hands, read_setup
from hearts_learn.records.faults import fault, under
from hearts_learn.records.keys import FORMAT, STUDY_KEYS, read_keys, tables_in
from hearts_learn.records.plays_only import with_hands
from hearts_learn.records.source import as_text, read_file
from hearts_learn.records.study_reading import read_study
from hearts_learn.records.syntax import parse
from hearts_learn.rules import Deal, Match, Rules, variant
from hearts_learn.rules.match import first_setup, next_setup, read_names, read_seed, read_totals
from hearts_learn.study import Study
from hearts_learn.text import Message, as_name, quoted, whole_number

_SEED_BYTES = 6


def load(path: str | os.PathLike[str]) -> Match | Study:
    """The match in a record file; or the study, if the record is from one seat."""
    return loads(read_file(path))


def loads(text: str | bytes) -> Match | Study:
    """The match in a record, or the study if it has a `seat`, with every action replayed through the rules.

    Bytes are decoded as a file's would be.

    >>> hl.loads('rules = "omnibus"').rules.bonus
    'JD'
    """
    return read_record(read_top(text))


def load_match(text: str | bytes) -> Match:
    """For a record that has to hold every hand."""
    if isinstance(found := loads(text), Study):
        raise RecordError(Message("study-no-hands"))
    return found


def read_top(text: str | bytes) -> dict[str, Any]:
    document = parse(as_text(text))
    if not document:
        raise fault("empty")
    _check_format(document)
    return read_keys(document, "top")


def read_record(record: dict[str, Any]) -> Match | Study:
    rules = _read_rules(record)
    with under("names"):
        names = read_names(rules, record.get("names"))
    with under("start"):
        totals = read_totals(rules, record.get("start"))
    if "seat" in record:
        return read_study(record, rules, names, totals)
    _refuse_study_keys(record)
    with under("seed"):
        seed = read_seed(record["seed"]) if "seed" in record else None

    deals: list[Deal] = []
    for number, table in enumerate(tables_in(record.get("deal"))):
        if deals:
            _check_that_another_follows(deals[-1], number, names)
        replayer = None
        try:
            values = read_keys(table, "deal")
            _refuse_study_keys(values)
            due = next_setup(deals[-1], seed or 0, number) if deals else first_setup(rules, seed or 0, totals)
            values = with_hands(due, values, names)
            if seed is None:
                seed = _seed_from(",".join(map(str, read_hands(rules, values, names))))
                due = first_setup(rules, seed, totals)
            setup = read_setup(due, values, names, is_first=not deals)
            replayer = Replayer(setup, values, names, is_seeded="seed" in record)
            deals.append(replayer.run())
        except HeartsError as error:
            place = _place(number + 1, replayer.deal if replayer else None)
            raise fault("at", place=place, cause=error.message) from error
    if seed is None or not deals:
        return Match.new(rules, _seed_from("") if seed is None else seed, names=names, totals=totals)
    return Match(rules, seed, tuple(deals), names)


def _check_format(document: dict[str, Any]) -> None:
    """Before any key is called unknown, since a later format may well know it."""
    given = next((value for key, value in document.items() if as_name(key) == "format"), FORMAT)
    number = whole_number(given)
    if number is None or not 1 <= number <= FORMAT:
        raise fault("later-format" if number and number > FORMAT else "bad-format", given=quoted(given), known=FORMAT)


def _refuse_study_keys(values: dict[str, Any]) -> None:
    if found := [key for key in STUDY_KEYS if key in values]:
        raise fault("needs-seat", key=found[0])


def _read_rules(record: dict[str, Any]) -> Rules:
    with under("rules"):
        rules = variant(record.get("rules", "classic"))
    with under("options"):
        return rules.but(**read_keys(record.get("options", {}), "options"))


def _seed_from(cards: str) -> int:
    return int.from_bytes(sha256(cards.encode()).digest()[:_SEED_BYTES])


def _check_that_another_follows(deal: Deal, number: int, names: tuple[str, ...]) -> None:
    if deal.scores is None:
        cause = Message("records-unfinished", next=number + 1, due=what_is_due(deal, names))
        raise fault("at", place=_place(number, deal), cause=cause)
    if deal.scores.winners:
        raise fault("after-the-end", deal=number + 1, last=number)


def _place(number: int, deal: Deal | None) -> Message:
    if deal is not None and deal.phase == "play":
        return Message("records-trick", deal=number, trick=len(deal.tricks) + 1)
    return Message("records-deal", deal=number)
