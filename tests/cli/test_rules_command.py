import json

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main


@pytest.fixture(autouse=True)
def wide_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")


def output(capsys, *words):
    assert main(["rules", *words]) == 0
    return capsys.readouterr().out


def test_with_no_name_it_lists_the_variants(capsys):
    text = output(capsys)
    assert [name for name in hl.VARIANTS if f"{name}: " not in text] == []
    assert [row["name"] for row in json.loads(output(capsys, "--json"))] == list(hl.VARIANTS)


def test_a_variant_is_told_by_its_differences_and_then_in_full(capsys):
    changes, _, full = output(capsys, "Black", "Maria").partition("The rules in full")
    assert changes.startswith("Black Maria\n")
    assert "A♠ costs 7 points" in changes
    assert "(our ruling)" in changes
    assert "follow suit" not in changes
    assert "follow suit" in full


def test_in_persian_and_as_wide_as_the_terminal(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    assert output(capsys, "classic", "--lang", "fa") == hl.Rules().describe(lang="fa").plain_text(60) + "\n"


@pytest.mark.parametrize(
    ("settings", "changes"),
    [
        (["Moon = Add", "first-trick-points=no"], {"moon": "add", "first_trick_points": False}),
        (["passing='left, right'", "target=۵۰"], {"passing": "left right", "target": 50}),
        (["penalties=QS=13,7c=7"], {"penalties": {"QS": 13, "7C": 7}}),
        (['penalties={"Q♠" = 13, "7C" = 7}'], {"penalties": {"QS": 13, "7C": 7}}),
    ],
)
def test_set_changes_options(capsys, settings, changes):
    data = json.loads(output(capsys, "--json", *(f"--set={setting}" for setting in settings)))
    assert data["changes"] == changes
    assert hl.Rules(**data["options"]) == hl.Rules(**changes)
    assert any(sentence["is_change"] for section in data["sections"] for sentence in section["sentences"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["omnibuss"], "Did you mean omnibus?"),
        (["--set", "moon"], "equals sign"),
        (["--set", "mon=add"], "Did you mean moon?"),
        (["--set", "moon=add", "--set", "Moon=none"], "given twice"),
        (["--set", "penalties=QS=1,QS=2"], "a value twice"),
        (["--set", "players=5"], "passing and players"),
    ],
)
def test_bad_input_exits_2_with_the_cause(capsys, words, cause):
    assert main(["rules", *words]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n"), cause in printed.err) == ("", 1, True)
