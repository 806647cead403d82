"""From a match to its record, laid out for a person to read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256

import tomli_w

from hearts_learn.cards import Cards
from hearts_learn.errors import RecordError
from hearts_learn.records.faults import fault
from hearts_learn.records.keys import FORMAT, UNDECIDED
from hearts_learn.rules import CLASSIC, Deal, Match, base_variant, nearest_variant
from hearts_learn.text import Message, quoted, say

_TOML_INTEGER_BITS = 63
# The options of the first release. A later one joins a fingerprint only where it is used.
_HASHED = """players packs removed hand_size kitty_to kitty_exchange passing pass_size pass_optional mix_kitty opening
first_trick_points hearts_lead queen_breaks_hearts hearts_before_queen forced_queen booster_nines penalties bonus
bonus_points doubler lone_doubler charging moon sun target exact_target tie teams dummy clockwise""".split()  # noqa: SIM905


def dumps(match: Match) -> str:
    """A record that loads to an equal match, whatever step it has reached.

    >>> match = hl.Match.new("kitty", seed=1)
    >>> hl.loads(hl.dumps(match)) == match
    True
    """
    if not isinstance(match, Match):
        raise fault("not-a-match", given=quoted(type(match).__name__))
    if match.guess and (match.guess.start or match.deals[0].setup.queen_takers):
        raise RecordError(Message("line-no-record"))
    label = f"# {say('line-label', 'en')}\n" if match.guess else ""
    return label + _record(match, base_variant(match.rules), match.rules.options)


def fingerprint(match: Match, salt: str = "") -> str:
    """A hash that is the same for equal matches in every release, to name what a learner has stored."""
    changed = match.rules.changes_from(CLASSIC)
    options = {name: value for name, value in match.rules.options.items() if name in changed or name in _HASHED}
    record = _record(match, nearest_variant(match.rules), options)
    return sha256(f"{salt}{record}".encode()).hexdigest()


def _record(match: Match, name: str, options: Mapping[str, object]) -> str:
    parts = [_head(match, name), ["[options]", *map(_line, options, options.values())], *map(_deal, match.deals)]
    return "\n\n".join("\n".join(lines) for lines in parts) + "\n"


def _head(match: Match, name: str) -> Iterator[str]:
    yield _line("format", FORMAT)
    yield _line("rules", name)
    if match.names:
        yield _line("names", list(match.names))
    if any(start := match.deals[0].setup.totals):
        yield _line("start", list(start))
    yield _line("seed", match.seed if match.seed.bit_length() <= _TOML_INTEGER_BITS else str(match.seed))


def _deal(deal: Deal) -> Iterator[str]:
    setup, board, players = deal.setup, deal.board, deal.rules.players
    yield "[[deal]]"
    yield _line("dealer", setup.dealer)
    yield _column("hands", setup.hands[:players])
    if deal.rules.dummy != "none":
        yield _line("dummy", setup.hands[players])
    if setup.kitty:
        yield _line("kitty", setup.kitty)
    yield _line("pass", setup.passing)
    if board.call:
        yield _line("call", " ".join(board.call))
    yield from _by_seat("passes", deal.passes)
    if board.is_mix:
        yield from _by_seat("received", deal.received)
    yield from _by_seat("bids", board.bids)
    yield from _by_seat("charges", board.charges)
    if tricks := [trick.cards for trick in (*board.tricks, board.trick) if trick]:
        yield _column("plays", tricks)
    if deal.discards:
        yield _line("discards", deal.discards)
    if deal.moon:
        yield _line("moon", deal.moon)


def _by_seat(key: str, choices: Sequence[object]) -> Iterator[str]:
    if any(choice is not None for choice in choices):
        yield _line(key, [UNDECIDED if choice is None else choice for choice in choices])


def _column(key: str, rows: Iterable[Cards]) -> str:
    return "\n".join([f"{key} = [", *(f"  {_value(row)}," for row in rows), "]"])


def _line(key: str, value: object) -> str:
    return f"{key} = {_value(value)}"


def _value(value: object) -> str:
    """On one line, where tomli-w would spread a list or a table over many."""
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_line(key, item) for key, item in value.items())} }}"
    return tomli_w.dumps({"x": str(value) if isinstance(value, Cards) else value}).removeprefix("x = ").rstrip("\n")
