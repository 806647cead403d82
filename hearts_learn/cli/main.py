"""The `hearts-learn` command. Its subcommands are the modules of `commands`."""

import argparse
import errno
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from hearts_learn.cli import commands
from hearts_learn.cli.console import prepare_streams
from hearts_learn.errors import HeartsError
from hearts_learn.languages import language
from hearts_learn.text import Joined, Message, closest, quoted

PROGRAM = "hearts-learn"
COMMANDS = [module.name for module in pkgutil.iter_modules(commands.__path__)]
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HeartsError(Message("app-bad-usage", problem=message, help=f"{self.prog} --help"))


def _parser(names: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(prog=PROGRAM, description="Learn the card game Hearts. With no command, serves the app.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names:
        module = import_module(f"{commands.__name__}.{name}")
        about = module.__doc__ or ""
        # No abbreviations: `--h` would be a promise that the next option breaks.
        subparser = subparsers.add_parser(name, help=about.partition("\n")[0], description=about, allow_abbrev=False)
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run, parser=subparser)
    return parser


def _command_first(words: list[str]) -> list[str]:
    """`--lang fa rules` means `rules --lang fa`, and no command means `serve`."""
    for at, word in enumerate(words):
        is_value = at > 0 and words[at - 1].startswith("-") and "=" not in words[at - 1]
        if word.lower() in COMMANDS and not (is_value and words[at - 1] == "--host"):
            return [word.lower(), *words[:at], *words[at + 1 :]]
        if not is_value and not word.startswith("-"):
            raise HeartsError(
                Message("app-no-command", given=quoted(word), closest=closest(word, COMMANDS), known=Joined(COMMANDS))
            )
    return ["serve", *words]


def _run(words: list[str]) -> None:
    if words[:1] in (["-h"], ["--help"], ["help"]):
        _parser(COMMANDS).parse_args([*words[1:2], "--help"])
    if words == ["--version"]:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
        return
    words = _command_first(words)
    args, unknown = _parser(words[:1]).parse_known_args(words)
    if getattr(args, "lang", None) is not None:
        language(args.lang)
    if unknown:
        args.parser.error(f"unrecognized arguments: {quoted(' '.join(unknown))}")
    args.run(args)


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except HeartsError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader has what it wanted. Python would flush again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
