"""From a study to the lines of its record's deals."""

from collections.abc import Iterator, Sequence

from hearts_learn.records.layout import by_seat, column, line
from hearts_learn.records.study_moves import as_text, labels, spelt
from hearts_learn.records.study_reading import KEY_FOR_KIND
from hearts_learn.study import SeatDeal
from hearts_learn.study.moves import Branch, Move, replayed
from hearts_learn.study.study import Chapter


def chapter_parts(chapter: Chapter) -> Iterator[list[str]]:
    """Its tables, each as a list of lines."""
    game = chapter.lines[0]
    yield [*_deal(game.deal), *([column("waiting", spelt(game.waiting))] if game.waiting else [])]
    yield from _notes("deal", chapter.game.moves)
    yield from _branches(chapter.game, game.deal, 0, 0, [0])


def _deal(deal: SeatDeal) -> Iterator[str]:
    board, told = deal.board, {entry.kind: entry for entry in deal.entries}
    yield "[[deal]]"
    yield line("dealer", board.dealer)
    yield line("pass", board.passing)
    if deal.earlier is not None:
        yield line("earlier", {key: value for key, value in vars(deal.earlier).items() if value or key == "rounds"})
    for kind in ("call", "hand", "pass", "declined", "received", "dummy"):
        if entry := told.get(kind):
            is_seats = kind == "declined" and isinstance(entry.value, tuple)
            yield line(KEY_FOR_KIND[kind], [*map(int, as_text(entry).split())] if is_seats else as_text(entry))
    yield from by_seat("bids", board.bids)
    yield from by_seat("charges", board.charges)
    if "leader" in told or "play" in told:
        yield line("leader", deal.first_leader)
    if "play" in told:
        yield column("plays", [trick.cards for trick in (*board.tricks, board.trick) if trick])
    yield from (line(KEY_FOR_KIND[kind], as_text(told[kind])) for kind in ("kitty", "discard", "moon") if kind in told)


def _notes(table: str, moves: Sequence[Move]) -> Iterator[list[str]]:
    keys = (label if label.isalnum() else f'"{label}"' for label in labels(moves))
    if notes := [line(key, move.note) for key, move in zip(keys, moves, strict=True) if move.note]:
        yield [f"[{table}.notes]", *notes]


def _branches(parent: Branch, end: SeatDeal | None, fork: int, of: int, count: list[int]) -> Iterator[list[str]]:
    """`count` holds how many have been written, since each names its parent by number."""
    for step, (label, move) in enumerate(zip(labels(parent.moves), parent.moves, strict=True), fork):
        for branch in move.branches:
            count[0] += 1
            found = replayed(end.at(step), branch.moves) if end and step <= len(end.entries) else None
            entries, fitted = [each.entry for each in branch.moves[1:]], len(found.fitted) - 1 if found else 0
            lines = ["[[deal.branch]]", *([line("of", of)] if of else []), line("after", label)]
            lines += [line("guessed", True)] if branch.is_guessed else []
            rows = {"moves": entries[:fitted], "waiting": entries[fitted:]}
            yield lines + [column(key, spelt(some)) for key, some in rows.items() if some]
            yield from _notes("deal.branch", branch.moves)
            yield from _branches(branch, found.deal if found else None, step, count[0], count)
