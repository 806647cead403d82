"""Each clue's sentence is held to the true hands and to the plays that it cites, without the code that made it."""

import random
import re
from collections import Counter

import pytest

import hearts_learn as hl
from hearts_learn.coach.reading.certain import certain_clues
from hearts_learn.coach.reading.likely import readings
from hearts_learn.coach.reading.reader import Reader
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.scoring import moon_cards
from hearts_learn.text import LANGUAGES, message_ids
from hearts_learn.text.catalogue import FOLDER
from tests.coach.test_line import ODD_RULES
from tests.rules.strategies import random_rules, random_states

CLASSIC = hl.variant("classic")
STRICT = CLASSIC.but(forced_queen=True, first_trick_points=False, hearts_before_queen=True, charging="any")
# Short hands make the rare clues common.
RULES = {**hl.VARIANTS, **ODD_RULES, "strict": STRICT, "short": STRICT.but(hand_size=3, opening="dealers_left")}
RULES["short exchange"] = ODD_RULES["exchange"].but(players=10, hand_size=5, passing="left")


def suit_of(name):
    return name.id[-1]


def cited_trick(clue, deal):
    """The trick that the clue names, and where in it the cited card came: twice, perhaps, if it was boosted."""
    is_typed = clue.view.board.unknown_rounds  # and so tells only of the trick on the table
    trick = deal.board.trick if is_typed else (*deal.tricks, deal.board.trick)[clue.trick - 1]
    places = [at for at, play in enumerate(trick.plays) if (play.card, play.holder) == (clue.card, clue.seat)]
    return [(trick, place) for place in places]


def faulty(clues, deal, check):
    plays = ((clue, cited_trick(clue, deal) if clue.trick else [(None, None)]) for clue in clues)
    return [clue for clue, cited in plays if not any(check(clue, deal, *play) for play in cited)]


def is_true(clue, deal, trick, place):
    rules, told, view = deal.rules, clue.values, clue.view
    hand = hl.Cards() if clue.seat is None else deal.hands[clue.seat]
    seen = (view.seat, *([rules.players] if view.dummy else []))
    others = hl.Cards([cards for at, cards in enumerate(deal.hands) if at not in (*seen, clue.seat)])
    face_down = hl.Cards() if deal.phase == "discard" else deal.discards or deal.kitty
    elsewhere = {"down": face_down, "gone": face_down + deal.board.played}.get(told.get("unless"), "")
    if deal.phase == "discard" and told.get("unless") == "down":
        elsewhere = deal.hands[deal.board.kitty_taker]
    suit = "suit" in told and suit_of(told["suit"])
    match clue.kind:
        case "void":
            return trick.suit == suit != clue.card.suit and not hand.of_suit(suit)
        case "counted_void":
            return not hand.of_suit(suit)
        case "only_hearts":
            is_unbroken = not any(map(rules.breaks_hearts, hl.Cards([t.cards for t in deal.tricks[: clue.trick - 1]])))
            return is_unbroken and not place and all(c.suit == "H" or (told["queen"] and c == "QS") for c in hand)
        case "only_points" | "only_points_in_suit":
            cards = (clue.card, *(hand.of_suit(suit) if suit else hand))
            return clue.trick == 1 and not rules.first_trick_points and all(card in rules.points for card in cards)
        case "forced_queen":
            return rules.forced_queen and "QS" not in hand
        case "charged_alone":
            return clue.card in view.charged and trick.suit == suit and not hand.of_suit(suit)
        case "passed" | "charged":
            cards, source = hl.Cards(told["cards"].items), view.passed if clue.kind == "passed" else None
            return not cards.without(source or deal.board.charges[clue.seat]) and not cards.without(hand + elsewhere)
        case "only_holder":
            return told["key"] in hand + elsewhere and told["key"] not in others
        case "rest_of_suit":
            is_all = told["unless"] != "sure" or len(hand.of_suit(suit)) == told["count"]
            return is_all and not others.of_suit(suit)
        case "dead_suit":
            return not (others + view.dummy).of_suit(suit)
        case "kitty_seen" | "face_down":
            return not hl.Cards(told["cards"].items).without(face_down)
        case "exchanged":
            before = [t for t in deal.tricks[: deal.board.kitty_trick + 1] if t.suit == suit]
            ran_out = any(play.holder == clue.seat and play.card.suit != suit for t in before for play in t.plays)
            return ran_out and deal.board.kitty_taker == clue.seat and bool(deal.discards)
        case "dummy_stops_moon":
            return bool(set(deal.piles[-1]) & set(moon_cards(rules)))
        case "dummy_can_throw":
            return told["key"] in hand and not any(hand.of_suit(suit_of(name)) for name in told["suits"].items)
        case "moon_open":
            counts = (lambda card: card.suit == "H") if told["hearts"] else rules.points.__contains__
            takers = {at for at, pile in enumerate(deal.piles) if any(map(counts, pile))}
            is_a_sign = place == 0 and clue.card.suit == "H" if told["led"] else clue.trick is None
            return (
                is_a_sign and bool(takers) and takers <= set(rules.scorer(clue.seat) if told["side"] else [clue.seat])
            )
    raise AssertionError(f"{clue.kind} has no check")


def is_fairly_cited(clue, deal, trick, place):
    """What a likely clue says has happened, and that its claim is the one in its sentence."""
    told, claim, card = clue.values, clue.claim, clue.card
    out = Clues(clue.view).out.unique()

    def is_about(suit, above=0, below=15):
        return set(claim.few) == {each for each in out.of_suit(suit) if above < each.rank < below}

    if clue.kind == "passed_short":
        cards = hl.Cards(told["cards"].items)
        return not cards.without(deal.passes[clue.seat]) and is_about(cards[0].suit) and claim.most == told["most"]
    earlier = hl.Cards([each.cards for each in deal.tricks[: clue.trick - 1]]) + trick.cards[:place]
    follows, is_under_top = card.suit == trick.suit, told.get("top") in trick.cards[:place]
    match clue.kind:
        case "top_spade" | "top_spade_either" | "top_spade_queen":
            is_low = clue.kind == "top_spade_queen" or (is_about("S", below=12) and claim.most == told["most"])
            has_queen = claim.held == hl.Cards("" if clue.kind == "top_spade" else "QS")
            return card in ("KS", "AS") and follows and "QS" not in earlier and is_low and has_queen
        case "spade_leads":
            leads = [(*deal.tricks, deal.board.trick)[number - 1].plays[0] for number in told["tricks"].items]
            return all(lead.holder == clue.seat and lead.card.suit == "S" and lead.card.rank < 12 for lead in leads)
        case "not_thrown":
            return not follows and claim.few == hl.Cards(told["key"])
        case "not_dropped":
            return follows and is_under_top and told["key"].rank < told["top"].rank and claim.few == (told["key"],)
        case "went_over":
            has_points = any(each in deal.rules.points for each in trick.carried + trick.cards[: place + 1])
            return (
                is_under_top
                and card.rank > told["top"].rank
                and has_points
                and is_about(card.suit, 0, told["top"].rank)
            )
        case "first_trick":
            return clue.trick == 1 and follows and is_about(card.suit, card.rank)
        case "threw_high":
            return not follows and is_about(card.suit, card.rank)
    raise AssertionError(f"{clue.kind} has no check")


def as_typed(view):
    """The same moment typed in without its earlier tricks, if a position can say it."""
    board, rules = view.board, view.rules
    if view.phase != "play" or rules.kitty_exchange or rules.dummy != "none" or board.declined or board.call:
        return None
    told = {"passing": board.passing, "passed": view.passed, "hearts_broken": view.hearts_broken}
    told |= {"charges": board.charges or None, "gone": board.played.without(view.trick.cards)[::2]}
    try:
        return hl.position(rules, view.hand, view.trick.cards, seat=view.seat, dealer=board.dealer, **told)
    except hl.HeartsError:
        return None


def check_deal(rules, seed, every=1):
    """Returns how often each kind was checked."""
    rng, kinds = random.Random(seed), Counter()
    for match in list(random_states(rules, seed))[seed % every : -1 : every]:
        deal = match.deal
        if deal.phase in ("call", "pass", "moon"):
            continue
        reader = Reader(Clues(match.view(rng.randrange(rules.players))))
        certain, likely = list(certain_clues(reader)), [clue for some in readings(reader) for clue in some]
        if (typed := as_typed(match.view(deal.to_act))) and not deal.board.trick.carried:
            certain += certain_clues(Reader(Clues(typed)))
            kinds["typed"] += 1
        assert faulty(certain, deal, is_true) == []
        assert faulty(likely, deal, is_fairly_cited) == []
        for clue in {clue.kind: clue for clue in certain + likely if not kinds[clue.kind]}.values():
            assert all(clue.say(lang).endswith(".") for lang in LANGUAGES)
        kinds.update(["views", *(clue.kind for clue in certain + likely)])
    return kinds


@pytest.mark.parametrize("name", RULES)
def test_clues_are_true_of_the_cards(name):
    assert check_deal(RULES[name], seed=1, every=2 if name == "short" else 11)["views"]


@pytest.mark.slow
def test_clues_of_every_kind_are_true_of_the_cards_under_any_rules():
    kinds = Counter()
    for rules in RULES.values():
        kinds += check_deal(rules, 0)
    for seed in range(120):
        kinds += check_deal(random_rules(random.Random(seed)), seed, every=3)
        kinds += check_deal(RULES["short"], seed)
    for seed in range(20):
        kinds += check_deal(RULES["short exchange"], seed, every=4)
    on_screen = {"title", "certain", "likely", "more"}
    worded = {name.removeprefix("clue-").replace("-", "_") for name in message_ids("clue")} - on_screen
    assert kinds["views"] > 5000 and kinds["typed"] > 1000 and worded <= set(kinds)


def clues_of(*position, **told):
    return {clue.kind: clue for clue in reversed(hl.knowledge(hl.position(*position, **told)).clues)}


def test_a_king_played_second_with_the_queen_to_come_shows_short_spades():
    history = "2C AC 5C 3C"
    clue = clues_of(CLASSIC, "♠Q98432 ♥K92 ♦8 ♣74", "5S KS 6S", history)["top_spade"]
    assert (clue.seat, clue.trick, clue.card, clue.is_certain) == (2, 2, "KS", False) and 0.7 <= clue.chance < 1
    said = clue.say("en", ["Al", "Bo", "Cleo", "Di"])
    assert said == "Cleo went up with K♠ in trick 2 before Q♠ had appeared, so probably has no low spade."
    assert str(clue).startswith("The player across from you went up") and "روبه‌رو" in clue.say("fa")
    # Last to play, the king risks nothing.
    assert "top_spade" not in clues_of(CLASSIC, "♠Q9843 ♥K92 ♦8 ♣74", "2D", "2C AC 5C 3C 5S 6S 2S KS")


def test_no_sentence_guesses_a_gender():
    assert not re.search(r"\b(he|she|him|his|her|hers)\b", (FOLDER / "en" / "clue.ftl").read_text("utf-8"), re.I)


def test_a_reading_is_dropped_once_it_is_settled_or_adds_nothing():
    hand, history = "♠642 ♥K92 ♦873 ♣974", "2C 3C KD AC"
    assert clues_of(CLASSIC, hand, history=history)["not_thrown"].seat == 3
    assert "not_thrown" not in clues_of(CLASSIC, hand.replace("♠6", "♠Q"), history=history)
    assert "not_thrown" not in clues_of(CLASSIC.but(first_trick_points=False), hand, history=history)
    passed = clues_of(CLASSIC, hand, history=history, passing="left", passed="QS AH QH")
    assert "not_thrown" not in passed and "Q♠" in str(passed["passed"])


def test_the_most_useful_clue_comes_first():
    history = "2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D"
    clues = hl.knowledge(hl.position(CLASSIC, "♠642 ♥K92 ♦7 ♣74", "5H 4H 3H", history)).clues
    assert [(clue.kind, clue.seat) for clue in clues[:2]] == [("moon_open", 1), ("rest_of_suit", 1)]


def test_a_high_heart_led_by_the_only_player_with_points_is_a_sign_of_a_moon():
    hand = "♠642 ♥K92 ♦873 ♣974"
    assert "moon_open" not in clues_of(CLASSIC, hand, "5S", "2C AC 3C 4H")
    assert "moon_open" not in clues_of(CLASSIC, hand, "5H", "2C AC 3C 4H")
    said = clues_of(CLASSIC, hand, "AH", "2C AC 3C 4H")["moon_open"].say("en", ["Al", "Bo", "Cy", "Di"])
    assert said == "Di has taken every penalty card so far, and led A♥ in trick 2: watch for a moon."


def test_there_is_nothing_to_say_before_the_pass_or_once_no_points_are_left():
    *_, last, over = random_states(CLASSIC, 1)
    assert [hl.knowledge(match.view(0)).clues for match in (hl.Match.new(seed=1), last, over)] == [()] * 3
    gone = "♥AKQJT98765432 QS"
    assert clues_of(CLASSIC, "2S 3D 4D", "5D 6C") and not clues_of(CLASSIC, "2S 3D 4D", "5D 6C", gone=gone)


def test_names_that_do_not_fit_the_table_are_refused():
    with pytest.raises(hl.RulesError, match="4"):
        clues_of(CLASSIC, "2S 3D 4D", "5D 6C")["void"].say("en", ["Al"])
