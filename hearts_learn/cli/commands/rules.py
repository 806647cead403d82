"""List the variants, or print one's rules."""

import argparse
import shutil
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from hearts_learn.cli.console import add_output_options, print_json
from hearts_learn.rules import CLASSIC, VARIANTS, Rules, nearest_variant, variant
from hearts_learn.rules.typed_options import split_setting, with_typed_options
from hearts_learn.rules.words import variant_blurb, variant_name
from hearts_learn.text import say

_WIDEST = 100
_NARROWEST = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME", help="a variant, such as omnibus")
    add_settings(parser)
    add_output_options(parser)


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help='change an option, as in moon=add or "penalties=QS=13,7C=7"; may be repeated',
    )


def run(args: argparse.Namespace) -> None:
    if not args.name and not args.set:
        _list_variants(args.json)
        return
    rules = with_settings(variant(" ".join(args.name) if args.name else CLASSIC), args.set)
    if args.json:
        print_json(rules_as_json(rules))
        return
    full, changes = rules.describe(), rules.describe(full=False)
    if rules != CLASSIC:
        print(changes.plain_text(line_width()), end="\n\n")
        full = replace(full, title=say("printout-in-full"))
    print(full.plain_text(line_width()))


def with_settings(rules: Rules, settings: Sequence[str]) -> Rules:
    """The rules, changed by each `option=value`."""
    return with_typed_options(rules, map(split_setting, settings))


def rules_as_json(rules: Rules) -> dict[str, object]:
    full = rules.describe()
    options = {option: dict(value) if isinstance(value, Mapping) else value for option, value in rules.options.items()}
    return {
        "variant": nearest_variant(rules),
        "title": full.title,
        "options": options,
        "changes": {option: options[option] for option in rules.changes_from(CLASSIC)},
        "sections": [asdict(section) for section in full.sections],
    }


def line_width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns))


def _list_variants(as_json: bool) -> None:
    rows = [{"name": name, "title": variant_name(name).say(), "blurb": variant_blurb(name).say()} for name in VARIANTS]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        print(f"{row['name']}: {row['title']}")
        print(textwrap.fill(row["blurb"], line_width(), initial_indent="    ", subsequent_indent="    "))
    print()
    print(say("printout-list-help", command="hearts-learn rules NAME"))
