import json

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from tests.records.samples import MOON, SAVED, TYPED, edited, record
from tests.rules.strategies import random_match


@pytest.fixture
def replay(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")

    def run(text, *words, status=0):
        path = tmp_path / "game.toml"
        path.write_text(text, encoding="utf-8")
        assert main(["replay", str(path), *words]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_it_prints_the_rules_the_tricks_and_the_ledger(replay):
    text = replay(TYPED)
    for line in [
        "Omnibus, with 1 change",
        "- J♦ is the bonus card: it takes 10 points off the score of whoever wins it.",
        "  Ava passes Q♣ 8♠ 8♣",
        "  10. Ava leads: Q♦ J♦ 7♣ K♦ → Di",
        "  Di scores −10, for a total of −10",
        "      The bonus card J♦: −10",
        "   2. Cy leads: 3♠ 4♠ → not finished",
        "The record stops here. Ava is next to play.",
    ]:
        assert line in text.splitlines()


def test_it_prints_each_other_step_in_its_order(replay):
    text = replay(SAVED)
    steps = ["our house rules", "Cy passes", "Ava draws", "Cy bids 4", "Ava charges J♦", "the kitty: 8♣", "puts down"]
    assert sorted(steps, key=text.index) == steps


def test_it_names_the_winner(replay):
    assert replay(MOON).endswith("Seat 0 wins the match.\n")
    assert replay(MOON, "--lang", "fa").endswith("صندلی ۰ بازی را برد.\n")


def test_json(replay):
    data = json.loads(replay(TYPED, "--json"))
    first, second = data["deals"]
    assert (data["rules"]["changes"], data["totals"]) == ({"bonus": "JD", "moon": "subtract"}, [58, 16, 81, -10])
    assert first["tricks"][0] == {"cards": ["2C", "5C", "6C", "8C"], "seats": [2, 3, 0, 1], "winner": 1}
    assert first["ledger"][0] == [{"label": "5 hearts", "points": 5}, {"label": "Q♠", "points": 13}]
    assert (second["scores"], second["to_act"], second["trick"]["cards"]) == (None, 0, ["3S", "4S"])


@pytest.mark.parametrize("name", hl.VARIANTS)
def test_every_variant_in_both_languages(replay, name):
    match = random_match(hl.variant(name), seed=3)
    text = hl.dumps(match)
    assert replay(text).count(" → ") == replay(text, "--lang", "fa").count(" ← ") == len(match.deal.tricks)
    assert json.loads(replay(text, "--json"))["totals"] == list(match.totals)


def test_a_name_cannot_steer_the_terminal(replay):
    text = replay(record(top='names = ["A\\u001b[2J\\nB", "", "C", "D"]'))
    assert "A [2J B has 0, Seat 1 has 0" in text


def test_a_bad_record_exits_2_with_the_cause(replay, tmp_path, capsys):
    assert "Deal 2, trick 2: seat 3" in replay(edited(TYPED, '"3S 4S"', '"3S 6H"'), status=2)
    assert main(["replay", str(tmp_path / "missing.toml")]) == 2
    assert "There is no file" in capsys.readouterr().err
