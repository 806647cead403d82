"""Scoring in the rule book's order, through `hl.score`."""

import pytest

import hearts_learn as hl
from tests.rules.tables import assert_reads_well

HEARTS = "♥AKQJT98765432"
MOON = [f"{HEARTS} QS", "rest", "", ""]


def score(name, taken, changes=None, **told):
    scores = hl.score(hl.variant(name).but(**changes or {}), taken, **told)
    assert tuple(sum(line.points for line in lines) for lines in scores.ledger) == scores
    for line in [*(line for lines in scores.ledger for line in lines), *filter(None, scores.adjustments)]:
        assert_reads_well(line)
    return scores


@pytest.mark.parametrize(
    ("table", "hearts", "others", "total"),
    [
        ("standard", [1] * 13, {"QS": 13}, 26),
        ("spot", [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], {"QS": 25}, 129),
        ("spot-pictures", [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15], {"QS": 25}, 124),
        ("black-maria", [1] * 13, {"QS": 13, "KS": 10, "AS": 7}, 43),
        ("dirty-nasty", [1] * 10 + [13, 1, 1], {"QS": 26, "QD": 13, "QC": 13}, 77),
        ("gong-zhu", [0, 0, 0, 10, 10, 10, 10, 10, 10, 20, 30, 40, 50], {"QS": 100}, 300),
    ],
)
def test_the_penalty_tables(table, hearts, others, total):
    rules = hl.variant("classic").but(penalties=table)
    worth = dict(zip(hl.Cards(HEARTS).sorted(), hearts, strict=True)) | others
    assert dict(rules.points) == {card: points for card, points in worth.items() if points}
    assert hl.score(rules, ["rest", "", "", ""], moon="add") == (0, total, total, total)


def test_a_new_penalty_card_needs_no_new_code():
    changes = {"penalties": {**hl.variant("classic").points, "7♣": 7}}
    assert score("classic", ["7C", *MOON[:3]], changes) == (7, 26, 0, 0)


@pytest.mark.parametrize(
    ("charges", "expected"),
    [
        ("", (15, -10, 2, 10)),
        ("AH", (17, -10, 4, 20)),
        ("QS", (28, -10, 2, 10)),
        ("JD", (15, -20, 2, 10)),
        ("TC", (15, -10, 4, 10)),
        (["AH", "QS", "JD", "TC"], (30, -20, 8, 20)),
    ],
)
def test_charges(charges, expected):
    assert score("turbo", ["QS 2H 3H", "JD", "TC 4H", "rest"], charges=charges) == expected


def test_the_ledger_says_why():
    scores = score("turbo", ["♥2345 QS JD TC", "rest", "", ""], charges="AH")
    assert [str(line) for line in scores.ledger[0]] == [
        "4 hearts, doubled by the charged A♥: 8",
        "Q♠: 13",
        "The bonus card J♦: −10",
        "10♣ doubles 11 to 22: 11",
    ]
    assert str(score("classic", ["2H", "rest", "", ""]).ledger[0][0]) == "1 heart: 1"


@pytest.mark.parametrize(
    ("moon", "plain", "sun"),
    [
        ("subtract", (-26, 0, 0, 0), (-52, 0, 0, 0)),
        ("add", (0, 26, 26, 26), (0, 52, 52, 52)),
        ("add_unless_losing", (0, 26, 26, 26), (0, 52, 52, 52)),
        ("wins", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("reverse", (-26, 0, 0, 0), (-26, 0, 0, 0)),
    ],
)
def test_the_moon_and_the_sun(moon, plain, sun):
    taken = ["rest", "", "", ""]
    assert score("classic", taken, {"moon": moon, "sun": True}) == plain
    assert score("classic", taken, {"moon": moon}, sun=True) == plain
    assert score("classic", taken, {"moon": moon, "sun": True}, sun=True) == sun


def test_with_no_moon_the_cards_score_as_usual():
    assert score("classic", MOON, {"moon": "none"}) == (26, 0, 0, 0)


def test_a_moon_needs_every_penalty_card_in_play_and_not_the_bonus():
    assert score("omnibus", MOON, moon="add") == (0, 16, 26, 26)
    assert score("black-maria-four", MOON) == (26, 17, 0, 0)
    assert score("classic", ["rest", "", "", ""], {"removed": "2H"}, moon="subtract") == (-25, 0, 0, 0)
    assert score("cancellation", [*MOON, "", ""]) == (26, 26, 0, 0, 0, 0)
    assert score("cancellation", ["rest", *[""] * 5], moon="subtract")[0] == -52


def test_a_moons_value_counts_the_charges_and_the_doubler_multiplies_it():
    assert score("turbo", MOON, charges="AH QS", moon="add") == (0, 84, 52, 52)
    assert score("turbo", ["rest", "", "", ""], moon="subtract") == (-72, 0, 0, 0)


@pytest.mark.parametrize(
    ("totals", "changes", "scores", "winners"),
    [
        ([90, 50, 50, 73], {}, (0, 26, 26, 26), ()),
        ([60, 50, 50, 74], {}, (0, 26, 26, 26), (0,)),
        ([90, 50, 50, 74], {}, (-26, 0, 0, 0), ()),
        ([76, 50, 60, 74], {}, (-26, 0, 0, 0), ()),
        ([76, 50, 60, 74], {"tie": "play_on"}, (0, 26, 26, 26), ()),
        ([90, 50, 50, 74], {"exact_target": "halve"}, (0, 26, 26, 26), ()),
        ([90, 50, 10, 74], {"teams": "individual"}, (0, 26, 26, 26), (0, 2)),
        ([60, 74, 60, 74], {"teams": "pooled"}, (0, 26, 0, 26), (0, 2)),
    ],
)
def test_add_unless_losing(totals, changes, scores, winners):
    found = score("classic", MOON, {"moon": "add_unless_losing", **changes}, totals=totals)
    assert (found, found.winners) == (scores, winners)


def test_a_moon_that_wins_ends_the_match_whatever_the_totals_and_the_rest_applies():
    scores = score("dirty-nasty", ["rest", "JD", "", ""], totals=[299, 0, 0, 0])
    assert (scores, scores.totals, scores.winners) == ((0, -10, 0, 0), (299, -10, 0, 0), (0,))
    assert score("partnership-individual", MOON, {"moon": "wins"}).winners == (0, 2)


@pytest.mark.parametrize(
    ("taken", "charges", "expected"),
    [
        ([HEARTS, "QS", "JD", "TC"], "", (-200, 100, -100, -50)),
        ([f"{HEARTS} QS", "", "JD", "TC"], "TC", (-300, 0, -100, -100)),
        (["rest", "", "", ""], "", (-800, 0, 0, 0)),
        (["rest", "", "", ""], "AH QS JD TC", (-3200, 0, 0, 0)),
        (["rest", "", "JD", "TC 2H"], "", (300, 0, -100, 0)),
        (["rest", "AH", "JD TC", ""], "", (250, 50, -200, 0)),
        (["rest", "AH JD", "QS TC", ""], "", (150, -50, 200, 0)),
    ],
)
def test_the_reverse_moon_and_the_lone_doubler(taken, charges, expected):
    assert score("gong-zhu", taken, charges=charges) == expected


def test_the_reverse_moon_turns_no_other_penalty_card():
    assert score("black-maria-four", ["rest", "AS", "", ""], {"moon": "reverse"}) == (-16, 7, 0, 0)


def test_a_lone_doubler_multiplies_nothing_and_without_the_option_is_worth_nothing():
    taken = ["rest", "TC", "", ""]
    assert score("turbo", taken, {"lone_doubler": 50}, moon="add") == (-10, -24, 26, 26)
    assert score("turbo", taken, moon="subtract") == (-36, 0, 0, 0)


def test_the_bonus_counts_once_for_each_copy():
    assert score("cancellation", ["JD JD", "QS", "rest", "", "", ""], {"bonus": "JD"})[:3] == (-20, 13, 39)


def test_pooled_partners_are_one_scorer():
    assert score("partnership", ["QS", "2H", "3H", "rest"]) == (14, 12, 14, 12)
    assert score("partnership", ["QS", "", "rest", ""], moon="add") == (0, 26, 0, 26)
    assert score("partnership", ["QS", "rest", "TC", ""], {"doubler": "TC"}) == (26, 13, 26, 13)


def test_individual_partners_score_apart_and_a_moon_costs_the_partner():
    assert score("partnership-individual", ["QS", "", "rest", ""]) == (13, 0, 13, 0)
    assert score("partnership-individual", MOON, moon="add") == (0, 26, 26, 26)


def test_one_total_ends_an_individual_partnership_and_the_sums_pick_the_winner():
    scores = score("partnership-individual", ["QS", "rest", "", ""], totals=[92, 65, 34, 69])
    assert (scores.totals, scores.winners) == ((105, 78, 34, 69), (0, 2))
    assert score("partnership-individual", ["QS", "rest", "", ""], totals=[60, 60, 60, 60]).winners == ()


def test_only_the_highest_bid_is_paid_and_it_is_not_doubled():
    assert score("dummy", ["QS", "TC 2H", ""], {"doubler": "TC"}, bids=[3, 5, 0]) == (13, 7, 0)


def test_the_auction_dummy_has_what_no_one_else_has_and_prevents_a_moon():
    assert score("dummy", [HEARTS, "", ""]) == (13, 0, 0)
    assert score("dummy", ["rest", "", "", "2H"]) == (25, 0, 0)
    assert score("dummy", ["", "", "", "rest"]) == (0, 0, 0)


@pytest.mark.parametrize(
    ("changes", "before", "after", "winners"),
    [
        ({}, 86, 99, ()),
        ({}, 87, 100, (2,)),
        ({"exact_target": "halve"}, 87, 50, ()),
        ({"exact_target": "halve", "target": 101}, 88, 50, ()),
        ({"exact_target": "zero"}, 87, 0, ()),
        ({"exact_target": "zero"}, 88, 101, (2,)),
    ],
)
def test_the_target(changes, before, after, winners):
    scores = score("classic", ["QS", "rest", "", ""], changes, totals=[before, 0, 5, 6])
    assert (scores[0], scores.totals[0], scores.winners) == (13, after, winners)


@pytest.mark.parametrize(
    ("changes", "totals", "winners"),
    [
        ({}, [90, 20, 5, 5], (2, 3)),
        ({"tie": "play_on"}, [90, 20, 5, 5], ()),
        ({"tie": "play_on", "teams": "pooled"}, [90, 20, 90, 20], (1, 3)),
        ({"teams": "pooled"}, [90, 90, 90, 90], (0, 1, 2, 3)),
        ({"tie": "play_on", "teams": "individual"}, [90, 50, 10, 50], ()),
    ],
)
def test_a_tie_for_lowest(changes, totals, winners):
    assert score("classic", ["QS", "rest", "", ""], changes, totals=totals).winners == winners


def test_the_piles_are_read_as_people_type_them():
    assert hl.score("Omnibus", ["q♠, ۲♥", ["jack of diamonds"], None, " REST "], totals="1, 2، ۳ 4").totals == (
        (15, -8, 3, 16)
    )
    assert hl.score("classic", ["بی‌بی پیک", "بقیه", "", ""]) == (13, 13, 0, 0)


@pytest.mark.parametrize(
    ("name", "taken", "told", "complaint"),
    [
        ("classic", ["QS", "rest"], {}, "list of 4"),
        ("classic", "QS 2H 3H 4H", {}, "list of 4"),
        ("classic", ["rest", "rest", "", ""], {}, "Only one seat"),
        ("classic", ["QS", "QS", "rest", ""], {}, "Q♠ .* 2 times"),
        ("classic", ["QX", "", "rest", ""], {}, "QX"),
        ("black-maria", ["2C", "rest", ""], {}, "2♣ out of the pack"),
        ("turbo", ["♥AKQJT9876543", "2C", "", ""], {}, "No one has 10♣ J♦ 2♥ Q♠"),
        ("gong-zhu", ["♥AKQJT98765", "QS JD TC", "", ""], {}, "No one has 2♥ 3♥ 4♥"),
        ("dummy", [HEARTS, "", "", "2C"], {}, "No one has Q♠"),
        ("classic", MOON, {}, "Seat 0 shot the moon and must choose"),
        ("classic", MOON, {"moon": "both"}, "not “both”"),
        ("windows", MOON, {"moon": "subtract"}, "does not choose"),
        ("classic", ["QS", "rest", "", ""], {"sun": True}, "A sun needs"),
        ("windows", MOON, {"sun": True}, "A sun needs"),
        ("classic", MOON, {"charges": "QS"}, "no charging"),
        ("turbo", MOON, {"charges": "KS"}, "K♠ cannot be charged"),
        ("classic", MOON, {"bids": [1, 0, 0, 0]}, "no auction"),
        ("dummy", ["QS", "", ""], {"bids": [3, 3, 0]}, "above every earlier"),
        ("dummy", ["QS", "", ""], {"bids": [27, 0, 0]}, "27"),
        ("dummy", ["QS", "", ""], {"bids": [1, None, None]}, "one for each seat"),
        ("classic", MOON, {"totals": [1, 2]}, "4 whole numbers"),
        ("partnership", MOON, {"totals": [1, 2, 3, 4]}, "same total"),
    ],
)
def test_a_score_sheet_that_cannot_be_right_is_refused(name, taken, told, complaint):
    with pytest.raises(hl.HeartsError, match=complaint) as caught:
        hl.score(name, taken, **told)
    assert_reads_well(caught.value)


def test_worthless_hearts_may_be_left_out_when_they_decide_nothing():
    assert score("gong-zhu", ["♥AKQJT9876", "5H QS JD TC", "", ""]) == (190, 20, 0, 0)
