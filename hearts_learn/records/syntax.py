"""From text to TOML's tables, forgiving what comes with pasted text, and explaining what is not TOML."""

import re
import sys
import tomllib
from typing import Any

from hearts_learn.errors import RecordError
from hearts_learn.records.faults import fault
from hearts_learn.text import Message, quoted, tidy

# Far beyond any record, and far below what exhausts the parser's stack or, for dotted keys, its memory.
_DEEPEST = 20
_CURLY_QUOTES = re.compile("[“”„‟‘’‚«»″]")
# Closing quotes are optional, so that no match fails and is tried again further on.
_STRING_OR_COMMENT = re.compile(
    r"""(
        "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
      | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
      | " (?: [^"\\\n] | \\[^\n] )*+ "?
      | ' [^'\n]*+ '?
      | \# [^\n]*+
    )""",
    re.VERBOSE | re.DOTALL,
)
_UNQUOTED_KEY = re.compile(r"(?<=\n)[ \t]*+([\w♣♦♥♠][\w♣♦♥♠ -]*+)(?=\t*+=)")
_CODE_FENCE = re.compile(r"(?<=\n)```(?:toml)? *+(?=\n|$)")
_DEAL_HEADER = re.compile(r"\[\[ *+deal *+\]\]|\[ *+deal(?: *+\. *+[a-z]++){1,2} *+\]", re.IGNORECASE)
_CAUSES = {
    "Invalid value": "value",
    "Unclosed array": "list",
    "Unterminated string": "string",
    "Illegal character '\\n'": "string",
    "Cannot": "twice",
    "Duplicate": "twice",
    "Expected '='": "statement",
    "Invalid statement": "statement",
    "Expected newline": "more",
    "Unescaped": "backslash",
}


def parse(text: str) -> dict[str, Any]:
    # Even places hold what lies between the strings and comments. Strings stay as they are, for the names in them.
    pieces = _STRING_OR_COMMENT.split(f"\n{text}")
    pieces[::2] = map(_tidied, pieces[::2])
    _refuse_depth(pieces)
    try:
        return tomllib.loads("".join(pieces)[1:])
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text) from error
    except ValueError as error:  # more digits than Python will read
        digits = re.compile(rf"(?<![\d_])[\d_]{{{sys.get_int_max_str_digits()}}}")
        line = next((at for at, line in enumerate("".join(pieces).split("\n")) if digits.search(line)), 1)
        raise _not_toml(line, text, Message("records-toml-number")) from error


def _tidied(syntax: str) -> str:
    if not syntax.isascii():
        # The brackets keep the spaces at each end, which `tidy` would strip.
        syntax = tidy(f"[{syntax}]")[1:-1].replace("،", ",")
    syntax = _UNQUOTED_KEY.sub(lambda key: f'"{key[1].strip()}"', _CODE_FENCE.sub("", syntax))
    # Spelt two ways, the deals would land in two lists and lose their order.
    return _DEAL_HEADER.sub(lambda header: header[0].lower().replace(" ", ""), syntax)


def _refuse_depth(pieces: list[str]) -> None:
    line = depth = dots = 0
    for at, piece in enumerate(pieces):
        if at % 2:
            line += piece.count("\n")
            continue
        for mark in re.findall(r"[][{}.,\n]", piece):
            line += mark == "\n"
            depth = max(0, depth + (mark in "[{") - (mark in "]}"))
            dots = dots + 1 if mark == "." else 0
            if depth + dots > _DEEPEST:
                raise fault("too-deep", line=line)


def _explained(complaint: str, text: str) -> RecordError:
    cause, _, place = complaint.rpartition(" (at ")
    number = re.match(r"line (\d+)", place)
    line = int(number[1]) if number else text.rstrip().count("\n") + 1
    if _has_curly_quotes(text.split("\n")[line - 1]):
        return _not_toml(line, text, Message("records-toml-curly"))
    name = next((name for start, name in _CAUSES.items() if cause.startswith(start)), None)
    known = Message(f"records-toml-{name}") if name else Message("records-toml-other", complaint=quoted(cause))
    return _not_toml(line, text, known)


def _has_curly_quotes(line: str) -> bool:
    """Where straight ones belong: outside any string, or at the end of one that therefore never closes."""
    pieces = _STRING_OR_COMMENT.split(line)
    strings = [piece for piece in pieces[1::2] if not piece.startswith("#")]
    is_open = any(len(string) == 1 or string[0] != string[-1] for string in strings)
    return any(map(_CURLY_QUOTES.search, pieces[::2] + (strings if is_open else [])))


def _not_toml(line: int, text: str, cause: Message) -> RecordError:
    return fault("not-toml", line=line, text=quoted(text.split("\n")[line - 1].strip()), cause=cause)
