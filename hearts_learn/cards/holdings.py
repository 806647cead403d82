"""A hand written suit by suit, in which some suit may have no cards: "♠ AQ4 ♥ - ♦ K92", or "AQ4 ♠ - ♥ K92 ♦"."""

from itertools import groupby, pairwise
from typing import NamedTuple

from hearts_learn.errors import CardError
from hearts_learn.text import Message, quoted

SUITS_FROM_THE_TOP = "SHDC"
DASH, VOID = "-", "0"
# How far apart two marks are written.
JOINED, SPACED, PARTED = range(3)


class Mark(NamedTuple):
    code: str  # a rank's, a suit's, DASH or VOID
    word: str  # the word that it was typed in
    gap: int  # from the mark before

    @property
    def is_suit(self) -> bool:
        return self.code in SUITS_FROM_THE_TOP

    @property
    def is_blank(self) -> bool:
        return self.code in (DASH, VOID)


def by_suits(marks: list[Mark], text: str) -> list[str] | None:
    """The cards, if the suits can only be before their ranks or only after them. None if they can be neither."""
    if not marks:
        return []
    marks = [
        mark for is_blank, run in groupby(marks, lambda mark: mark.is_blank) for mark in _once(list(run), is_blank)
    ]
    gaps_after = [*(mark.gap for mark in marks[1:]), PARTED]
    backwards = [mark._replace(gap=gap) for mark, gap in zip(marks, gaps_after, strict=True)][::-1]
    before, after = _suits_first(marks), _suits_first(backwards)
    if before is not None and after is not None and _tells_each_void(marks) != _tells_each_void(backwards):
        return before if _tells_each_void(marks) else after[::-1]
    if after is None:
        return before
    if before not in (None, after[::-1]):
        first, *_, last = (Message(f"cards-suit-{mark.code}") for mark in marks if mark.is_suit)
        raise CardError(Message("cards-two-readings", text=quoted(text), first=first, last=last))
    return after[::-1]


def _once(run: list[Mark], is_blank: bool) -> list[Mark]:
    """In "♦ - void" the two blanks are one."""
    return [run[0]._replace(code=max(mark.code for mark in run))] if is_blank else run


def _tells_each_void(marks: list[Mark]) -> bool:
    """Whether ranks or a blank follow every suit."""
    return not marks[-1].is_suit and not any(one.is_suit and other.is_suit for one, other in pairwise(marks))


def _suits_first(marks: list[Mark]) -> list[str] | None:
    starts = [at for at, mark in enumerate(marks) if mark.is_suit]
    groups = [marks[start:end] for start, end in pairwise([*starts, len(marks)])]
    ranks = [[mark for mark in group[1:] if not mark.is_blank] for group in groups]
    names_every_suit = any(ranks) and sorted(marks[at].code for at in starts) == sorted(SUITS_FROM_THE_TOP)
    empty = [at for at, held in zip(starts, ranks, strict=True) if not held]
    voids_told = {beside for at in empty for beside in (at - 1, at + 1)}
    for at, mark in enumerate(marks):
        parts_two = mark.code == DASH and 0 < at < len(marks) - 1
        is_stray = mark.is_blank and not parts_two and at not in voids_told
        if is_stray or not starts or (at < starts[0] and not mark.is_blank):
            return None
    for nth, (at, group) in enumerate(zip(starts, groups, strict=True)):
        widest_before = max(mark.gap for mark in groups[nth - 1][1:]) if nth and ranks[nth - 1] else JOINED
        gap = max(group[0].gap, marks[at - 1].gap if at and marks[at - 1].is_blank else JOINED)
        if ranks[nth]:
            fits = not nth or group[0].gap >= group[1].gap
        elif any(mark.is_blank for mark in marks[max(at - 1, 0) : at + 2]):
            fits = gap >= min(widest_before, SPACED)
        else:
            fits = names_every_suit and gap >= widest_before
        if not fits:  # the suit is written closer to the ranks of another
            return None
    return [rank.code + group[0].code for group, held in zip(groups, ranks, strict=True) for rank in held]
