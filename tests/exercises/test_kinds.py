import pytest

import hearts_learn as hl
from tests.exercises.learner import answer, hints, path_to_a_miss, solve, task_of
from tests.screens.driving import picture

ex = hl.exercises
FOLLOWING = hl.position("classic", hand="3D 9D KD QS 4H", trick="7D TD 2D")


def accepted(make, choices):
    return [choice for choice in choices.split() if answer(make(), choice)[0] == "right"]


@pytest.mark.parametrize(
    ("goal", "right"),
    [
        ("legal", "3D 9D KD"),
        ("win", "KD"),
        ("lose", "3D 9D"),
        (["lose", "highest"], "9D"),
        ("Lowest", "3D"),
        (lambda card: card.rank > 5, "9D KD"),
    ],
)
def test_every_card_that_meets_the_goal_is_accepted_and_no_other(goal, right):
    assert accepted(lambda: ex.choose_card("Play.", FOLLOWING, goal), "3D 9D KD QS 4H") == right.split()


def test_an_illegal_card_is_refused_with_the_rule():
    said = "Q♠ does not follow suit. The suit led is diamonds, and you still hold some, so you must play one."
    assert answer(ex.choose_card("Play.", FOLLOWING, "lose"), "QS") == ("wrong", said)


def test_a_card_that_can_still_be_beaten_is_not_sure_to_win():
    view = hl.position("classic", hand="KD AD 4H", trick="7D")
    assert answer(ex.choose_card("Win.", view, "win"), "KD")[0] == "right"
    view = hl.position("classic", hand="QD AD 4H", trick="7D")
    assert "someone might still play K♦" in answer(ex.choose_card("Win.", view, "win"), "QD")[1]


def test_points_are_those_of_the_rules_given():
    def make(rules):
        return lambda: ex.choose_card("Which costs?", "KS QS 2H JD", "penalty", rules=rules)

    assert accepted(make("classic"), "KS QS 2H JD") == ["QS", "2H"]
    assert accepted(make("black-maria"), "KS QS 2H JD") == ["KS", "QS", "2H"]


def test_only_a_heart_breaks_hearts_unless_the_queen_does_too():
    def make(rules):
        view = hl.position(rules, hand="QS 4H 5H 6H 9C 2S", trick="7D", hearts_broken=False)
        return lambda: ex.choose_card("Break them.", view, "break hearts")

    assert accepted(make("classic"), "QS 4H 9C") == ["4H"]
    assert accepted(make(hl.variant("classic").but(queen_breaks_hearts=True)), "QS 4H 9C") == ["QS", "4H"]


def test_marking_explains_one_slip_at_a_time():
    exercise = ex.mark_cards("Mark the legal cards.", FOLLOWING)
    tone, said = answer(exercise, "3D", "QS", "4H")
    assert tone == "wrong" and "follow suit" in said and "One more" in said
    assert "missed 2 cards, 9♦ among them" in answer(exercise, "3D")[1]
    assert answer(exercise, "3D", "9D")[1] == "Right so far, but one card is missing. Look again at the diamonds."
    assert answer(exercise, "KD", "3D", "9D")[0] == "right"


def test_a_pass_is_judged_by_its_goals_and_leaves_the_rest_free():
    def tried(cards):
        exercise = ex.choose_pass("Pass.", "♠AK3 ♥952 ♦J ♣QT8643", ["top spades", "keep low spades"])
        return answer(exercise, *cards.split())

    assert [tried(cards)[0] for cards in ("AS KS JD", "AS KS 2H")] == ["right", "right"]
    assert "leaves you with K♠" in tried("AS JD 9H")[1]
    assert "gives away 3♠" in tried("AS KS 3S")[1]
    assert tried("AS KS")[0] == "notice"


@pytest.mark.parametrize(("deal", "receiver"), [(1, "1"), (2, "3"), (3, "2"), (4, "nobody"), (5, "1")])
def test_the_pass_follows_the_cycle(deal, receiver):
    assert accepted(lambda: ex.who_gets_pass("Who?", deal), "1 2 3 nobody") == [receiver]


def test_each_card_that_does_not_win_a_trick_gets_its_own_reason():
    exercise = ex.pick_winner("Who wins?", "5C AH 9C 7C", leader=2)
    assert "only that suit counts" in answer(exercise, "AH")[1]
    assert "so is a higher card" in answer(exercise, "5C")[1]
    assert answer(exercise, "9C") == ("right", "9♣ is the highest of the clubs, so you take the trick.")


def test_boosted_and_cancelled_tricks_have_winners_too():
    boosted = ex.pick_winner("Who wins?", "9C KC 2C 3C 4C AC 5C 2H", rules="booster-nines")
    assert [answer(boosted, card)[0] for card in ("KC", "AC")] == ["wrong", "right"]
    cancelled = ex.pick_winner("Who wins?", "KD KD 4D 4D 2H 3S", rules="cancellation")
    assert "cancel each other" in answer(cancelled, "KD+")[1]
    assert answer(cancelled, "nobody")[0] == "right"


@pytest.mark.parametrize(
    ("typed", "said"),
    [("2", "what you get without Q♠"), ("3", "Q♠ costs more"), ("4", "K♣ costs nothing"), ("20", "high")],
)
def test_a_wrong_score_is_traced_to_its_slip(typed, said):
    assert said in answer(ex.work_out_score("Score?", "QS 2H 9H KC"), typed)[1]


@pytest.mark.parametrize("typed", ["15", " 15 ", "۱۵", "+15", "\u200f۱۵"])
def test_a_score_is_read_as_people_type_it(typed):
    assert answer(ex.work_out_score("Score?", "QS 2H 9H KC"), typed)[0] == "right"


@pytest.mark.parametrize(
    ("taken", "sheet", "score"),
    [
        ("JD 2H", {"rules": "omnibus"}, -9),
        ("TC JD QS", {"rules": "turbo", "charges": "TC"}, 12),
        (["rest", "", "", ""], {"moon": "subtract"}, -26),
        (["rest", "", "", ""], {"moon": "add", "seat": 2, "totals": [0, 0, 30, 0]}, 56),
        (["QS", "2H", "", "rest"], {"rules": "dummy", "bids": [3, 0, 0]}, 16),
    ],
)
def test_a_score_is_the_score_sheets(taken, sheet, score):
    assert answer(ex.work_out_score("Score?", taken, **sheet), score)[0] == "right"


@pytest.mark.parametrize(
    ("totals", "rules", "right"),
    [
        ([99, 40, 60, 61], "classic", ["goes-on"]),
        ([100, 40, 60, 60], "classic", ["1"]),
        ([100, 40, 40, 80], "classic", ["1", "2"]),
        ([100, 40, 40, 80], "windows", ["goes-on"]),
        ([105, 78, 34, 69], "partnership-individual", ["0"]),
    ],
)
def test_the_match_is_won_by_the_rules(totals, rules, right):
    assert accepted(lambda: ex.who_wins_match("Who?", totals, rules=rules), "0 1 2 3 goes-on") == right


def ending():
    view = hl.position("classic", hand="AC 2D")
    return ex.play_out("Take no points.", view, ["2C 5D", "3C 9H", "4C 7D"])


def test_an_ending_is_lost_by_keeping_a_card_that_must_win():
    exercise = ending()
    assert solve(exercise) == ("right", "You took no points.")
    exercise = ending()
    verdicts = [answer(exercise, *given) for given in path_to_a_miss(task_of(exercise))]
    assert verdicts[-1][0] == "wrong" and "The turning point was your" in verdicts[-1][1]
    assert solve(exercise)[0] == "right"
    assert exercise.stars == 2


def test_a_moon_is_stopped_only_by_keeping_the_stopper():
    def play(first):
        view = hl.position("classic", hand="KH 2C", trick="AD 3D 4D")
        exercise = ex.play_out("Stop Ben.", view, ["QH", "5C", "6C"], "stop the moon", shooter=1)
        answer(exercise, first)
        answer(exercise, "next")
        return answer(exercise, "2C" if first == "KH" else "KH")

    assert play("2C") == ("right", "Ben did not get Q♥ and K♥, so there is no moon.")
    assert play("KH")[0] == "wrong"


@pytest.mark.parametrize(
    ("goal", "shooter", "points"),
    [
        ("fewest points", None, [0, 0, 0, 0]),
        ("stop the moon", 1, [0, 24, 0, 0]),
        ("shoot the moon", None, [24, 0, 0, 0]),
    ],
)
def test_a_shooter_is_shown_with_every_point_that_has_gone(goal, shooter, points):
    view = hl.position("classic", hand="KH 2C", trick="AD 3D 4D")
    seats = picture(ex.play_out("Go.", view, ["QH", "5C", "6C"], goal, shooter=shooter))["scene"]["felt"]["seats"]
    assert [seat["points"] for seat in seats] == [f"{each} pts" for each in points]


def test_a_plain_choice_gives_each_wrong_option_its_reason():
    exercise = ex.choose("How many hearts?", {12: "You forgot the ace.", 13: "", 14: ""}, 13, why="One suit.")
    assert answer(exercise, 12) == ("wrong", "You forgot the ace.")
    assert [option["refused"] for option in picture(exercise)["options"]] == [True, False, False]
    assert answer(exercise, 13) == ("right", "One suit.")


def test_hints_go_from_the_idea_to_the_suit_to_the_card():
    exercise = ex.choose_card("Which?", "2H QS 4S", "most points", hint="Aim high.")
    assert hints(exercise) == ["Aim high.", "Look at your spades.", "Choose Q♠."]
    assert hints(ex.choose_card("Win.", FOLLOWING, "win"))[1:] == ["It is not 3♦.", "Choose K♦."]
