"""From a match to its record, laid out for a person to read."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256

from hearts_learn.errors import RecordError
from hearts_learn.records.faults import fault
from hearts_learn.records.keys import FORMAT
from hearts_learn.records.layout import by_seat, column, line
from hearts_learn.records.study_writing import chapter_parts
from hearts_learn.rules import CLASSIC, VARIANTS, Deal, Match, base_variant, nearest_variant
from hearts_learn.study import Study
from hearts_learn.study.entries import UNKNOWN
from hearts_learn.text import Message, quoted, say

_TOML_INTEGER_BITS = 63
# The options of the first release. A later one joins a fingerprint only where it is used.
_HASHED = """players packs removed hand_size kitty_to kitty_exchange passing pass_size pass_optional mix_kitty opening
first_trick_points hearts_lead queen_breaks_hearts hearts_before_queen forced_queen booster_nines penalties bonus
bonus_points doubler lone_doubler charging moon sun target exact_target tie teams dummy clockwise""".split()  # noqa: SIM905


def dumps(match: Match | Study) -> str:
    """A record that loads to an equal match or study, whatever step it has reached.

    >>> match = hl.Match.new("kitty", seed=1)
    >>> hl.loads(hl.dumps(match)) == match
    True
    """
    if not isinstance(match, Match | Study):
        raise fault("not-a-match", given=quoted(type(match).__name__))
    if match.guess and match.guess.start:
        raise RecordError(Message("line-no-record"))
    label = f"# {say('line-label', 'en')}\n" if match.guess else ""
    return label + _record(match, base_variant(match.rules), match.rules.options, _earlier_queen_taker(match))


def short_record(study: Study) -> str:
    """With only the options that differ from its variant's."""
    name = base_variant(study.rules)
    return _record(study, name, study.rules.changes_from(VARIANTS[name]))


def fingerprint(match: Match | Study, salt: str = "") -> str:
    """A hash that is the same for equal matches in every release, to name what a learner has stored."""
    changed = match.rules.changes_from(CLASSIC)
    options = {name: value for name, value in match.rules.options.items() if name in changed or name in _HASHED}
    record = _record(match, nearest_variant(match.rules), options)
    return sha256(f"{salt}{record}".encode()).hexdigest()


def _earlier_queen_taker(match: Match | Study) -> int | None:
    """Who leads the first deal for having taken Q♠ in one that the record leaves out."""
    first = match.deals[0]
    is_needed = isinstance(first, Deal) and first.rules.opening == "queen_taker" and first.setup.queen_takers
    return first.first_leader if is_needed else None


def _record(match: Match | Study, name: str, options: Mapping[str, object], leader: int | None = None) -> str:
    deals: list[Iterable[str]]
    if isinstance(match, Study):
        version, deals = FORMAT, [part for chapter in match.chapters for part in chapter_parts(chapter)]
    else:
        version = FORMAT if leader is not None or any(deal.setup.is_after_pass for deal in match.deals) else 1
        deals = [_deal(deal, None if number else leader) for number, deal in enumerate(match.deals)]
    parts = [_head(match, name, version), ["[options]", *map(line, options, options.values())], *deals]
    return "\n\n".join("\n".join(lines) for lines in parts) + "\n"


def _head(match: Match | Study, name: str, version: int) -> Iterator[str]:
    yield line("format", version)
    if isinstance(match, Study) and match.title:
        yield line("title", match.title)
    yield line("rules", name)
    if match.names:
        yield line("names", list(match.names))
    if any(start := match.deals[0].setup.totals):
        yield line("start", list(start))
    if isinstance(match, Study):
        yield line("seat", match.seat)
    else:
        yield line("seed", match.seed if match.seed.bit_length() <= _TOML_INTEGER_BITS else str(match.seed))


def _deal(deal: Deal, leader: int | None) -> Iterator[str]:
    setup, board, players = deal.setup, deal.board, deal.rules.players
    yield "[[deal]]"
    yield line("dealer", setup.dealer)
    yield column("hands", setup.hands[:players])
    if deal.rules.dummy != "none":
        yield line("dummy", setup.hands[players])
    if setup.kitty:
        yield line("kitty", setup.kitty)
    yield line("pass", setup.passing)
    if board.call:
        yield line("call", " ".join(board.call))
    yield from [line("passes", UNKNOWN)] if setup.is_after_pass else by_seat("passes", deal.passes)
    if board.is_mix:
        yield from by_seat("received", deal.received)
    yield from by_seat("bids", board.bids)
    yield from by_seat("charges", board.charges)
    if leader is not None:
        yield line("leader", leader)
    if tricks := [trick.cards for trick in (*board.tricks, board.trick) if trick]:
        yield column("plays", tricks)
    if deal.discards:
        yield line("discards", deal.discards)
    if deal.moon:
        yield line("moon", deal.moon)
