"""Clues, as the table's tracker and a review show them."""

import hearts_learn as hl
from tests.screens.driving import graded, picture, send

HANDS = ["♠642 ♥K92 ♦873 ♣A974", "♠AKQ5 ♥AQ3 ♦A42 ♣K82", "♠JT9 ♥JT4 ♦65 ♣QJT63", "♠873 ♥8765 ♦KQJT9 ♣5"]
RECORD = f"""rules = "classic"
[[deal]]
pass = "hold"
hands = {HANDS}
plays = "2C QC 5C AC 9C 8C 6C KD 7C KC 3C 8H"
"""
MATCH = hl.loads(RECORD)


def all_of(clues):
    return {clue["text"]: clue for clue in clues["first"] + clues["rest"]}


def test_the_tracker_names_the_player_and_tells_certain_from_likely_in_words():
    tracker = picture(hl.Table(match=MATCH, tracker=True, names=["", "Bo", "Cy", "{di}"]))["tracker"]
    clues = all_of(tracker["clues"])
    void = clues["{di} could not follow suit in trick 2, so has no clubs."]
    queen = clues["{di} threw 8♥ in trick 3 and not Q♠, so probably does not have Q♠."]
    assert (void["tag"], void["certain"], queen["certain"]) == ("Certain", True, False)
    assert queen["tag"].endswith("% likely") and len(tracker["clues"]["first"]) <= 3


def test_the_tracker_gives_a_hundred_per_cent_only_for_what_is_certain():
    match = next(each for seed in range(99) if "QS" in (each := hl.Match.new(seed=seed)).view(0).hand)
    match = match.act(["QS", *match.view(0).hand.without("QS")[:2]])
    while match.deal.phase == "pass":
        match = match.act(match.view(match.deal.to_act).hand[:3])
    assert picture(hl.Table(match=match, tracker=True))["tracker"]["lines"] == ["Who has Q♠? Ben 100%."]
    assert not any(hl.knowledge(MATCH.view(0)).must_hold(seat, hl.Card("QS")) for seat in range(4))


def test_a_review_shows_what_was_known_at_the_decision_and_no_more():
    review = hl.Review(MATCH)
    told = []
    for at in range(graded(review)["count"]):
        assert send(review, "choose", at=at) is None
        clues = picture(review)["review"]["chosen"]["clues"]
        told.append(bool(clues) and "Dan could not follow suit in trick 2, so has no clubs." in all_of(clues))
    assert told == [False, False, True]
