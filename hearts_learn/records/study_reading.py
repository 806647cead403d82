"""From a record that has a `seat` to the study that it tells of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from hearts_learn.cards import Card
from hearts_learn.errors import HeartsError, RecordError
from hearts_learn.records.dealing import read_dealer_and_pass, read_leader
from hearts_learn.records.faults import fault, holder_name, under
from hearts_learn.records.keys import cards_in, decisions_in, is_unknown, read_keys, tables_in
from hearts_learn.records.plays_only import hands_at_first, played_out
from hearts_learn.records.study_moves import as_text, place_of, read_moves
from hearts_learn.rules import Rules, read_seat
from hearts_learn.rules.match import first_setup
from hearts_learn.rules.option_values import read_switch
from hearts_learn.rules.setup import Setup
from hearts_learn.study import Earlier, Entry, SeatDeal, Study, with_names
from hearts_learn.study.entries import KINDS, UNKNOWN, read_entries
from hearts_learn.study.limits import MOST_BRANCHES, MOST_DEALS, check_limit, read_text
from hearts_learn.study.lines import Line
from hearts_learn.study.moves import START, Branch, Move, replayed, tidied
from hearts_learn.study.refusals import wrong_leader
from hearts_learn.study.study import Chapter
from hearts_learn.text import Message, quoted, whole_number

_OTHER_KEYS = {"pass": "passed", "bid": "bids", "charge": "charges", "play": "plays", "discard": "discards"}
KEY_FOR_KIND = {kind: _OTHER_KEYS.get(kind, kind) for kind in KINDS}


class _InTrick(RecordError):
    trick = 0


def read_study(record: dict[str, Any], rules: Rules, names: tuple[str, ...], totals: tuple[int, ...]) -> Study:
    if "seed" in record:
        raise fault("not-with-seat", key="seed")
    with under("seat"):
        seat = read_seat(rules, record["seat"])
    tables = tables_in(record.get("deal")) or [{}]
    study: Study | None = None
    for number, table in enumerate(tables, 1):
        try:
            check_limit("deals", len(tables), MOST_DEALS)
            due = study.start_after(None, None).setup if study else first_setup(rules, 0, totals)
            chapter = _chapter(due, seat, read_keys(table, "deal"), names)
            if study and chapter.start.earlier:
                raise fault("earlier-first")
            study = Study((*(study.chapters if study else ()), chapter), names)
        except HeartsError as error:
            place = Message("records-deal", deal=number)
            if isinstance(error, _InTrick):
                place = Message("records-trick", deal=number, trick=error.trick)
            raise fault("at", place=place, cause=error.message) from error
    assert study is not None
    with under("title"):
        return study.titled(record.get("title", ""))


def _chapter(due: Setup, seat: int, table: dict[str, Any], names: Sequence[str]) -> Chapter:
    for key in ("hands", "passes"):
        if key in table:
            raise fault("not-with-seat", key=key)
    start = SeatDeal.due(read_dealer_and_pass(due, table), seat, earlier=_earlier(due.rules, table))
    if "hand" not in table and "plays" in table:
        table = _with_hand(start, table)
    game, end = _line(start, list(_entries(start.rules, table)), table, names, is_game=True)
    lines: list[tuple[Branch, SeatDeal | None, int]] = [(game, end, 0)]
    forks: list[tuple[int, int]] = []
    tables = tables_in(table.get("branch"))
    check_limit("branches", len(tables), MOST_BRANCHES)
    for number, typed in enumerate(tables, 1):
        with under(Message("records-branch", number=number)):
            values = read_keys(typed, "branch")
            of = whole_number(values.get("of", 0))
            if of is None or not 0 <= of < number:
                raise fault("bad-parent", given=quoted(values["of"]))
            if "after" not in values:
                raise fault("no-after")
            parent, parents_end, parents_fork = lines[of]
            at = place_of(values["after"], parent.moves)
            fork = parents_fork + at
            begins = parents_end.at(fork) if parents_end and fork <= len(parents_end.entries) else None
            branch, end = _line(begins, read_moves(values.get("moves", [])), values, names, is_game=False)
            lines.append((replace(branch, is_guessed=read_switch("guessed", values.get("guessed", False))), end, fork))
            forks.append((of, at))
    return Chapter(start, tidied(start, _as_a_tree([line for line, _, _ in lines], forks))[0])


def _as_a_tree(lines: list[Branch], forks: list[tuple[int, int]]) -> Branch:
    for number, (of, at) in reversed(list(enumerate(forks, 1))):
        moves = list(lines[of].moves)
        moves[at] = replace(moves[at], branches=(lines[number], *moves[at].branches))
        lines[of] = replace(lines[of], moves=tuple(moves))
    return lines[0]


def _line(
    start: SeatDeal | None, entries: list[Entry], table: dict[str, Any], names: Sequence[str], is_game: bool
) -> tuple[Branch, SeatDeal | None]:
    """With its notes. It has no start if it leaves a move that is waiting."""
    moves, end = [START, *map(Move, entries)], None
    if start is not None:
        found = replayed(start, tuple(moves))
        moves, end = list(found.fitted), found.deal
        line = Line((), None, end, len(start.entries), Branch((*found.fitted, *found.waiting)))
        _refuse_what_is_left(line, found.dropped, names, is_game)
    with under("waiting"):
        moves += map(Move, read_moves(table.get("waiting", [])))
    with under("notes"):
        if not isinstance(notes := table.get("notes", {}), dict):
            raise fault("not-a-table", part="notes", given=quoted(notes))
        for label, text in notes.items():
            if moves[at := place_of(label, moves)].note:
                raise fault("key-twice", key=quoted(label))
            moves[at] = replace(moves[at], note=read_text(text))
    return Branch(tuple(moves)), end


def _refuse_what_is_left(line: Line, dropped: Sequence[Entry], names: Sequence[str], is_game: bool) -> None:
    deal, ask = line.deal, line.deal.ask

    def key(entry: Entry) -> str:
        return KEY_FOR_KIND[entry.kind] if is_game else "moves"

    for entry in dropped:
        if entry.kind == "leader" and isinstance(entry.value, int) and deal.first_leader is not None:
            raise RecordError(with_names(wrong_leader(deal, entry.value, [deal.first_leader]).message, names))
        raise fault("never-asked", key=key(entry), given=quoted(as_text(entry)))
    if line.misfit:
        entry, cause = line.misfit[0], with_names(line.misfit[1].message, names)
        if not (isinstance(entry.value, Card) and ask and ask.seat is not None and ask.kind == "play"):
            raise fault("at", place=key(entry), cause=cause)
        card, who = entry.value, holder_name(ask.seat, deal.rules.players, names)
        values = {"card": card, "code": str(card), "dummy": ask.holder == deal.rules.players}
        error = _InTrick(Message("records-illegal-play", who=who, cause=cause, **values))
        error.trick = deal.board.unknown_rounds + len(deal.tricks) + 1
        raise error
    if line.waiting and ask:
        wanted = with_names(deal.wanted, names)
        missing = KEY_FOR_KIND[ask.kind] if is_game else ask.kind
        raise fault("comes-first", key=key(line.waiting[0]), wanted=wanted, missing=missing)


def _entries(rules: Rules, table: dict[str, Any]) -> Iterator[Entry]:
    for kind, key in KEY_FOR_KIND.items():
        if key not in table:
            continue
        if kind == "leader":
            yield Entry(kind, read_leader(rules, table))
            continue
        made = decisions_in(table[key], key, rules.players) if key in ("bids", "charges") else {0: table[key]}
        for seat, value in made.items():
            with under(key):
                yield from read_entries(kind, value, seat)
    if rules.charging != "none" and "charges" not in table and cards_in(table.get("plays", ""), "plays"):
        yield from (entry for seat in range(rules.players) for entry in read_entries("charge", "", seat))


def _with_hand(start: SeatDeal, table: dict[str, Any]) -> dict[str, Any]:
    """The plays of a finished deal give the seat's hand, and the dummy's."""
    rules = start.rules
    if start.earlier or len(cards_in(table["plays"], "plays")) < rules.cards_each * rules.holders:
        raise fault("no-hand")
    board = played_out(start.setup, table)
    hand = hands_at_first(board, table, start.seat)[start.seat]
    found: dict[str, Any] = {} if board.passing == "hold" else {"passed": UNKNOWN}
    if not is_unknown(table.get("passed", UNKNOWN)) and (passed := cards_in(table["passed"], "passed")):
        received = cards_in(table.get("received", ""), "received")
        if strays := received.without(hand):
            raise fault("never-played", who=holder_name(start.seat, rules.players), card=strays[0], code=str(strays[0]))
        if len(received) != len(passed):
            raise fault("pass-and-received")
        hand = hand.without(received) + passed
    if rules.dummy != "none":
        found["dummy"] = hands_at_first(board, table, rules.players)[rules.players]
    if board.kitty_taker == start.seat and not rules.kitty_exchange:
        found["kitty"] = rules.pack.without(board.played)
    return found | table | {"hand": hand}


def _earlier(rules: Rules, table: dict[str, Any]) -> Earlier | None:
    if "earlier" not in table:
        return None
    with under("earlier"):
        told = read_keys(table["earlier"], "earlier")
        if (rounds := whole_number(told.pop("rounds", 0))) is None:
            raise RecordError(Message("study-bad-rounds", most=rules.cards_each - 1))
        typed = told.pop("hearts_broken", None)
        cards = {key: cards_in(value, key) for key, value in told.items()}
        cards = {key: value if key == "passed" else value.sorted() for key, value in cards.items()}
        is_shown = any(map(rules.breaks_hearts, cards.get("gone", ())))
        is_broken = is_shown if typed is None else read_switch("hearts_broken", typed)
        return Earlier(rounds=rounds, hearts_broken=is_broken, **cards)
