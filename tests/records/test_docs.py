"""The examples in docs/rules.md and docs/records.md run, and their lists are complete."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.records.keys import KEYS
from hearts_learn.rules.legality import RESTRICTIONS
from hearts_learn.rules.option_values import PASSES
from hearts_learn.rules.options import OPTIONS
from hearts_learn.rules.penalties import TABLES
from hearts_learn.text import message_ids
from tests.rules.strategies import CHOICES

ROOT = Path(__file__).parents[2]
PAGES = {name: (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in ("rules", "records")}


def blocks(page, kind):
    found = re.findall(rf"```{kind}\n(.*?)```", PAGES[page], re.DOTALL)
    assert found
    return found


def rows(page, heading):
    """Of the tables whose first column has this heading: each name in that column, with the rest of its row."""
    tables = re.findall(rf"^\| {re.escape(heading)} \|.*\n.*\n((?:\|.*\n)+)", PAGES[page], re.MULTILINE)
    lines = [line.strip("| ").split(" | ") for table in tables for line in table.splitlines()]
    return {name: rest for first, *rest in lines for name in names_in(first)}


def names_in(text):
    return re.findall("`(.*?)`", text)


@pytest.fixture
def game_file(tmp_path, monkeypatch):
    (tmp_path / "game.toml").write_text(blocks("records", "toml")[0], encoding="utf-8")
    (tmp_path / "seat.toml").write_text(blocks("records", "toml")[-1], encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", PAGES)
def test_the_python_examples(page, game_file):
    examples = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES)
def test_the_commands(page, game_file):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *words = shlex.split(line, comments=True)
        assert (program, main(words)) == ("hearts-learn", 0)


def test_the_records():
    assert [hl.loads(text).deal.to_act for text in blocks("records", "toml")] == [3, 3, None, 0]


def test_every_key_of_the_format_and_of_the_json_is_listed(game_file, capsys):
    assert set(rows("records", "key")) >= {*KEYS["top"], *KEYS["deal"]}
    assert set(rows("records", "a branch's key")) == set(KEYS["branch"])
    main(["replay", "game.toml", "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert set(names_in(PAGES["records"].partition("## The JSON")[2])) >= {*printed, *printed["deals"][0]}


def test_every_variant_is_listed_with_its_changes():
    listed = {}
    for name, (changes,) in rows("rules", "variant").items():
        settings = [setting.split("=") for setting in names_in(changes) if "=" in setting]
        listed[name] = hl.Rules(**{option: json.loads(value) for option, value in settings})
    assert listed == hl.VARIANTS


def test_every_option_is_listed_with_its_values_and_classics_first():
    listed = rows("rules", "option")
    meanings = [(name, re.sub(r"\[(.*?)\]\(.*?\)", r"\1", cells[1])) for name, cells in listed.items()]
    assert meanings == [(name, option.doc) for name, option in OPTIONS.items()]
    assert {option: tuple(names_in(listed[option][0])) for option in CHOICES} == CHOICES
    for option in set(OPTIONS) - {"penalties"}:
        assert hl.Rules(**{option: re.split("[;,]", listed[option][0])[0].strip('`"')}) == hl.Rules()
    assert set(rows("rules", "pass")) == set(PASSES)
    totals = {name: int(cells[-1]) for name, cells in rows("rules", "table").items()}
    assert totals == {name: sum(table.values()) for name, table in TABLES.items()}


def test_every_rule_name_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "hearts_learn" / "rules").rglob("*.py"))
    listed = list(rows("rules", "`.rule`"))
    assert listed[: len(RESTRICTIONS)] == list(RESTRICTIONS)
    assert set(listed) == {*RESTRICTIONS, *re.findall(r'\brefusal\(\s*"(\w+)"', source)}
    assert {f"rules-{rule.replace('_', '-')}" for rule in listed} <= set(message_ids("rules"))


def test_every_marked_ruling_is_listed():
    games = [*hl.VARIANTS.values(), hl.Rules(pass_optional=True)]
    marked = {sentence.text for rules in games for sentence in rules.describe().sentences if sentence.is_ruling}
    listed = PAGES["rules"].partition("## Rulings")[2]
    words_in_each = {
        "Q♥ costs 13": "Q♥ costs 13",
        "moon is worth": "moon is worth",
        "No cards are passed": "has no pass",
        "to be broken": "led at any time",
        "to nobody": "go to no one",
        "winner of the last trick": "winner of the last trick",
        "decline only when": "declined only when",
    }
    for text in marked:
        assert any(said in text and documented in listed for said, documented in words_in_each.items()), text
