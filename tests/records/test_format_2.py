"""A deal with only its plays, and records from one seat."""

import json
import random
import tomllib

import pytest
import tomli_w

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.practice.puzzles.puzzle import own_puzzle, puzzle_at
from hearts_learn.store import this_learner
from hearts_learn.study import study_of
from tests.records.samples import FIXTURES, edited, refusal
from tests.rules.strategies import random_match, random_rules
from tests.screens.driving import graded, picture, send, upload
from tests.study.games import RULES

PLAYS_ONLY, ONE_SEAT = ((FIXTURES / f"{name}.toml").read_text(encoding="utf-8") for name in ("plays-only", "one-seat"))


def without(match, *keys, **top):
    record = tomllib.loads(hl.dumps(match))
    for table, deal in zip(record["deal"], match.deals, strict=True):
        table["leader"] = deal.tricks[0].plays[0].holder
        table |= {"kitty": str(deal.kitty)} if deal.discards else {}
        for key in ("hands", "dummy", *keys, *([] if deal.discards else ["kitty"])):
            table.pop(key, None)
    return tomli_w.dumps({key: value for key, value in (record | top).items() if value is not None})


def check(rules, seed, deals=1):
    match = random_match(rules, seed, deals)
    assert hl.loads(without(match, "discards")) == match
    loaded = hl.loads(without(match, "passes", "received", "discards"))
    assert [(deal.tricks, deal.scores) for deal in loaded.deals] == [(deal.tricks, deal.scores) for deal in match.deals]
    assert not any(deal.passes or deal.received or deal.view(0).passed for deal in loaded.deals)
    assert hl.loads(hl.dumps(loaded)) == loaded


@pytest.mark.parametrize("name", [name for name in RULES if name != "gong-zhu"])
def test_the_plays_settle_the_deal(name):
    check(RULES[name], 4)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100))
def test_under_any_rules(seed):
    rules = random_rules(random.Random(seed))
    check(rules.but(opening="dealers_left") if rules.opening == "queen_taker" else rules, seed, deals=2)


def test_a_deal_can_be_led_by_whoever_took_the_queen_before_the_record():
    match = random_match(RULES["gong-zhu"], 3, deals=2)
    record = tomllib.loads(without(match))
    assert hl.loads(tomli_w.dumps(record)).totals == match.totals
    alone = hl.loads(tomli_w.dumps(record | {"deal": record["deal"][1:]}))
    assert (alone.deal.tricks, hl.loads(hl.dumps(alone))) == (match.deal.tricks, alone)
    state = list(match.deal.states())[9]
    assert puzzle_at(match, state, ()).view == state.view(state.to_act)


def test_the_leader_says_who_dealt_where_the_dealers_left_leads():
    match = random_match(RULES["black-maria"], 1, deals=2)
    record = tomllib.loads(without(match, "dealer"))
    assert hl.loads(tomli_w.dumps(record | {"deal": record["deal"][1:]})).deal.tricks == match.deal.tricks


@pytest.mark.parametrize(
    ("name", "keys", "said"),
    [
        ("classic", ["leader"], "leader is missing"),
        ("dummy", ["bids"], "bids is missing"),
        ("exchange", ["kitty"], "kitty is missing"),
        ("dirty-nasty", ["call"], "call is missing"),
        ("dirty-nasty", ["call", "passes", "received"], "has yet to call the pass (call)"),
        ("mixed kitty", ["received"], "received is missing"),
    ],
)
def test_where_they_do_not_the_message_names_what_is_missing(name, keys, said):
    assert said in refusal(without(random_match(RULES[name], 4), *keys))


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        (PLAYS_ONLY, "2C 5C ", "2C ", "51 of the deal’s 52 cards, so it does not give them. It lacks 5♣."),
        (PLAYS_ONLY, "2C 5C", "2C 2C", "2♣ (2C) comes too often in plays: as cards 1 and 2. No one plays 5♣."),
        (
            PLAYS_ONLY,
            "2C 5C",
            "5C 2C",
            "leader is seat 2, but whoever holds the lowest club leads, and that is seat 3.",
        ),
        (PLAYS_ONLY, "leader = 2", 'leader = 2\npasses = ["QS KS AS", "?"]', "Not every seat’s pass is given"),
        (PLAYS_ONLY, "leader = 2", 'leader = 2\npassed = "QS KS AS"', "passed belongs to a record from one seat"),
        (ONE_SEAT, "seat = 0", "", "title belongs to a record from one seat"),
        (ONE_SEAT, "hand =", "hands =", "give its own hand"),
        (ONE_SEAT, 'passed = "QS AS KH"', "", 'with passed = "unknown"'),
        (ONE_SEAT, '"left"', '"hold"', "passed gives “QS AS KH”, but this deal has no place for that"),
        (ONE_SEAT, "passed =", "leader = 1\npassed =", "cannot belong to Ben"),
        (
            ONE_SEAT,
            "5D 6D TD",
            "5D 6D 3C",
            "trick 4: seat 3 (“Dan”) cannot play 3♣ (3C). 3♣ is impossible here: Dan showed",
        ),
        (ONE_SEAT, 'after = "9D"', 'after = "JS"', "branch 1: This line has no move “JS”"),
        (ONE_SEAT, '"8D KD"', '"8D 8D"', "branch 1: "),
        (ONE_SEAT, 'after = "9D"', 'after = "9D"\nof = 1', "earlier branch"),
    ],
    ids=range(14),
)
def test_refusals(text, old, new, said):
    assert said in refusal(edited(text, old, new))


def test_only_what_needs_format_2_is_written_as_such():
    held = edited(PLAYS_ONLY, '"left"', '"hold"')
    formats = [tomllib.loads(hl.dumps(hl.loads(text)))["format"] for text in (held, PLAYS_ONLY, ONE_SEAT)]
    assert formats == [1, 2, 2]


def test_a_whole_deal_from_one_seat_needs_no_hand():
    match = random_match(RULES["kitty"], 2)
    seat = match.deal.board.kitty_taker
    view, record = match.view(seat), without(match, "passes", seat=seat, seed=None)
    told = f'passed = "{view.passed}"\nreceived = "{view.received}"\n'
    assert hl.loads(record + told) == study_of(match, seat)
    assert hl.loads(record).deal.scores == match.deal.scores


def command(capsys, tmp_path, text, *words):
    (tmp_path / "game.toml").write_text(text, encoding="utf-8")
    code = main([words[0], str(tmp_path / "game.toml"), *words[1:]])
    printed = capsys.readouterr()
    return printed.err if code else printed.out


def test_unknown_passes_are_shown_as_unknown(capsys, tmp_path):
    match = hl.loads(PLAYS_ONLY)
    assert 'passes = "unknown"' in hl.dumps(match)
    assert "was not written down" in " ".join(picture(hl.Replay(match))["caption"])
    printed = command(capsys, tmp_path, PLAYS_ONLY, "replay")
    assert "The passes were not written down." in printed and " passes " not in printed.replace("The passes", "")
    assert json.loads(command(capsys, tmp_path, PLAYS_ONLY, "replay", "--json"))["deals"][0]["passes"] == [None] * 4
    review = hl.review(match, 1, effort=0.02, progress=False)
    assert {decision.view.phase for decision in review} == {"play"}
    assert review[0].advice.line(review[0].action).deal.passes == ()


def test_the_commands_take_a_record_from_one_seat(capsys, tmp_path):
    printed = command(capsys, tmp_path, ONE_SEAT, "replay")
    assert all(said in printed for said in ("Ann passes Q♠ A♠ K♥", "Note at 3D: Too low?", "Branch 1, after 9D: 8D KD"))
    deal = json.loads(command(capsys, tmp_path, ONE_SEAT, "replay", "--json"))["deals"][0]
    assert deal["passes"] == [["QS", "AS", "KH"], None, None, None]
    hint = json.loads(command(capsys, tmp_path, ONE_SEAT, "hint", "--json", "--effort", "0.05"))
    assert (hint["best"] in hl.loads(ONE_SEAT).view().legal, hint["assumptions"]) == (True, [])
    assert "Next comes a card from Dan" in command(capsys, tmp_path, edited(ONE_SEAT, "6D TD", "6D"), "hint")
    assert "is over" in command(capsys, tmp_path, PLAYS_ONLY, "hint")
    assert "--trick cannot" in command(capsys, tmp_path, ONE_SEAT, "hint", "--trick", "2C")
    assert "from seat 0" in command(capsys, tmp_path, ONE_SEAT, "review", "--seat", "1")


def test_a_study_is_graded_as_the_whole_match_would_be(capsys, tmp_path):
    match = random_match(hl.Rules(hand_size=5, removed=" ".join(hl.Rules().pack.of_suit("D"))), 6)
    reviews = [
        command(capsys, tmp_path, hl.dumps(game), "review", "--effort", "0.02", *seat)
        for game, seat in ((match, ["--seat", "2"]), (study_of(match, 2), []))
    ]
    assert reviews[0] == reviews[1] and "Deal 1" in reviews[0]


def test_a_replay_of_a_study_shows_one_hand_and_its_notes():
    replay = hl.Replay(ONE_SEAT)
    drawn = []
    for step in range(picture(replay)["last"] + 1):
        replay.step = step
        drawn.append(picture(replay))
    assert {(len(each["hands"]), len(each["tools"]["seats"]), each["tools"]["can_play_on"]) for each in drawn} == {
        (1, 1, False)
    }
    assert [each["caption"][0] for each in drawn if "Note: Too low?" in each["caption"]] == [
        "Ann plays the three of diamonds."
    ]
    assert "only what seat 0 knows" in send(replay, "look", seat="")
    with pytest.raises(hl.RulesError, match="every hand is needed"):
        hl.Table(match=hl.loads(ONE_SEAT))


def test_an_uploaded_study_is_graded_from_its_seat_and_its_mistakes_become_puzzles():
    record = (
        'seat = 2\n[[deal]]\npass = "hold"\nhand = "♠AQ4 ♥K92 ♦873 ♣9743"\nleader = 3\nplays = "2C AC 6C 3C KS 5S AS"'
    )
    review = hl.Review()
    assert upload(review, "upload", record) is None
    drawn = graded(review)
    assert (review.seat, [each["value"] for each in drawn["seats"]], drawn["joining"]) == (2, ["2"], "joined")
    puzzles = list(map(own_puzzle, this_learner().mistakes()))
    assert all(puzzle.is_playable and "hands" not in puzzle.record for puzzle in puzzles)
    assert "KS 5S" in [str(puzzle.view.trick) for puzzle in puzzles]
    for kind in ("retry", "replay"):
        assert send(review, kind, at=1) is None and picture(review.guest)
