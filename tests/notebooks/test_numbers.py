"""Every figure in a lesson stands in a phrase built here from the rules, so none can stand for the wrong thing."""

import re

import pytest

import hearts_learn as hl
from benchmarks.maxims.tables import TWINS
from benchmarks.maxims.twins import WAYS
from hearts_learn.course.manifest import entries
from hearts_learn.text import LANGUAGES
from tests.notebooks.course import ENGLISH
from tests.notebooks.maxims import ROWS, passing_saves, points, share, sound

LESSONS = {notebook.number: notebook for notebook in ENGLISH if notebook.number}
CLASSIC = hl.variant("classic")
PACK, SUIT, EACH = len(CLASSIC.pack), len(CLASSIC.pack.of_suit("C")), CLASSIC.cards_each
HEART, QUEEN, MOON, END = CLASSIC.points["2H"], CLASSIC.points["QS"], CLASSIC.total_points, CLASSIC.target
JACK = hl.variant("omnibus").bonus_points
PAY = "take hearts from the player with every point"
BOOKS = "Never pass A♥ alone", "Never pass a low spade", "Always pass 2♣"


def cost(cards, rules=CLASSIC):
    return sum(rules.points.get(card, 0) for card in hl.Cards(cards))


def after_a_moon(totals, way):
    return hl.score(CLASSIC, ["rest", "", "", ""], moon=way, totals=totals).totals


def standing(you, ben, cleo, dan):
    return f"You have {you}, Ben {ben}, Cleo {cleo} and Dan {dan}"


def rule_lessons():
    two, ten = hl.Card("2C").rank, hl.Card("TC").rank
    totals = [70, 80, 30, 54]
    added, subtracted = after_a_moon(totals, "add"), after_a_moon(totals, "subtract")
    _, *called = hl.score(CLASSIC, ["rest", "QS 2H 3H", "4H 5H 6H 7H", "8H"])
    return {
        1: [
            f"pack has {PACK} cards", f"suit has {SUIT} cards", f"run from {two} to {ten}", f"the {two} is lowest",
            f"After the {ten} come", f"heart costs {HEART} point", f"Q♠, costs {QUEEN}", f"Q♠ costs {QUEEN}",
            f"somebody reaches {END}",
        ],
        2: [
            f"{HEART} for each heart, and {QUEEN} for Q♠", f"starts with {EACH} cards, so there are {EACH} tricks",
            f"queen and her {QUEEN} points", f"Ben takes {cost('2D QS AC 9H')} points",
        ],
        3: [f"starts with {EACH} cards"],
        4: [f"all {EACH} tricks"],
        5: [
            f"scores add up to {MOON}", f"dd {MOON}", f"ubtract {MOON} from", f"reach {END} or more",
            f"deal is worth {MOON}", f"has {END} or more", f"Exactly {END} is enough", standing(*totals),
            f"Ben would reach {added[1]}", f"Cleo would win with {added[2]} to your {added[0]}",
            f"on {subtracted[0]} you are",
        ],
        6: [
            f"go on to {END}", f"{PACK} cards are left", f"come to {MOON}", f"pass, {EACH} tricks",
            "Ben calls out {} points, Cleo {} and Dan {}".format(*called), f"have {sum(called)} of the deal’s {MOON}",
        ],
    }  # fmt: skip


def strategy_lessons():
    totals, club, cash = [66, 78, 45, 52], "follow to trick 1 with the highest club", "cash a winner before the exit"
    added = after_a_moon(totals, "add")
    return {
        7: [
            "An ace with 2, 3 and 5 beneath", "A suit of 9, 10 and jack", f"from {ROWS['Q♠, 3 guards'][0]} such",
            f"two guards saves about {passing_saves('Q♠, 2 guards'):.0f} points",
            f"with fewer about {passing_saves('Q♠, up to 1 guard'):.0f}",
            f"in it costs about {-passing_saves('a suit of 3, with a 2, 3 or 4'):.0f} points",
        ],
        8: [
            f"{sound(f'{club} … up to 4 clubs, passed at most one')} of ordinary hands",
            f"{sound(f'{club} … 5 clubs or more')} with five clubs",
            f"{sound(f'{club} … passed two clubs or more')} when you were passed",
            f"high was sound in only {sound('play high when no card ducks … not last')}",
        ],
        9: [f"the first was sound in {sound('dump the queen at once')}"],
        10: [f"the suit's {SUIT}", f"Start from {SUIT}"],
        11: [
            f"first was sound in {sound(f'{cash} … Q♠ has gone')}",
            f"out, it was sound in only {sound(f'{cash} … Q♠ is still out')}",
        ],
        12: [
            f"gains you {MOON}", f"can cost you {MOON - HEART}", f"better than {MOON - HEART}", f"instead of {MOON}",
            f"the ten, {ROWS['6 cards from Q up, no heart below 10'][1]} of them",
            f"fewer, only {ROWS['6 cards from Q up, a lower heart, up to 4 hearts'][1]} do",
            f"stop was sound in only {sound(f'{PAY} … who has up to 2 hearts')}",
        ],
        13: [
            f"somebody reaches {END}", f"Near {END}", f"someone over {END}", f"close to {END}", f"player reached {END}",
            f"stay under {END}", f"Dan to reach {END}", standing(52, 71, 44, 80), f"Cleo would go to {44 + QUEEN}",
            f"your {min(80, 84, 72 + QUEEN, 86)} is the lowest", "Dan had 90", f"taken Dan to {90 + QUEEN}",
            f"your {min(55, 65, 62, 88 + QUEEN)} is the lowest", standing(*totals), f"Add {MOON} to",
            f"Subtract {MOON} from", f"Ben goes to {added[1]}, and your {added[0]} beats Cleo’s {added[2]}",
            f"waiting was sound in only {sound('save the queen for the leader … up to 3 guards')}",
        ],
    }  # fmt: skip


def advanced_lessons():
    books = {name: ROWS[name[0].lower() + name[1:]] for name in BOOKS}
    kept, passed = books[BOOKS[0]][3].split(" → ")
    return {
        31: [
            f"them was sound in {sound(f'{PAY} … who has 5 or more')}",
            f"fewer, it was sound in only {sound(f'{PAY} … who has up to 2 hearts')}",
        ],
        32: [
            f"used {TWINS * len(WAYS):,} for each", f"shot in {passed} of those deals, against {kept}",
            f"costs about {-passing_saves('the highest guard'):.0f} point",
            *(f"{name} | {share(row[0]):.0%} of hands | {points(row[1])} |" for name, row in books.items()),
            *(f"{name} | {points(row[1])} | {row[2].lstrip('+')} |" for name, row in books.items()),
        ],
    }  # fmt: skip


def variant_lessons():
    names = "kitty three-player five-player gong-zhu cancellation spot spot-pictures black-maria dirty-nasty huse"
    kitty, three, five, zhu, twins, spot, pictures, maria, nasty, huse = map(hl.variant, names.split())
    charged = hl.score("turbo", ["QS", "JD", "rest", ""], charges="QS JD")
    caught = hl.score(nasty, ["JD QD", "rest", "", ""])[0]
    return {
        14: [f"only {kitty.cards_each} cards each", f"queen would cost you {QUEEN}"],
        16: [
            f"takes {JACK} points off", f"J♦ takes {JACK} off", f"all {EACH} tricks", f"Landing on {END}",
            f"need not be {END}: try 50", f"exactly {END} is halved", f"near {END}",
            "fixed value, such as 50", "a moon is worth 50", "take 5 points off for winning", "no trick takes 5 off",
            "so he scores 0",
        ],
        17: [
            f"player reaches {END}", f"went over {END}", f"Going over {END}",
            f"105 and 34 make {105 + 34}, which beats 78 and 69, or {78 + 69}",
        ],
        18: [f"Three players get {three.cards_each} cards", f"Five get {five.cards_each} each", f"its {SUIT} cards"],
        19: [
            "the 1980s", f"J♦ takes {JACK} off, as", f"Q♠ costs {charged[0]}, and J♦ takes off {-charged[1]}",
            f"played to {zhu.target}", f"J♦ takes off {zhu.bonus_points}", f"takes off {zhu.lone_doubler} instead",
        ],
        20: ["about 1990"],
        21: [f"packs hold {twins.total_points} points", f"leaves {cost('9H QS', twins)} points waiting"],
        22: [
            f"match goes to {spot.target}", f"cost {cost('KH', pictures)} each, and the ace {cost('AH', pictures)}",
            f"then worth {pictures.total_points}", f"Q♠ costs {cost('QS', spot)}",
            f"worth {spot.total_points}, of which the queen is only {cost('QS', spot)}",
        ],
        23: [
            f"get {maria.cards_each} cards each", f"pictures at {cost('KH', pictures)}, to {pictures.target}",
            f"Q♠ costs {cost('QS', maria)}, K♠ {cost('KS', maria)} and A♠ {cost('AS', maria)}",
            f"hearts at {cost('2H', maria)} each, a deal is worth {maria.total_points}",
            f"pay its {cost('KS', maria)} points",
        ],
        24: [
            f"match goes to {nasty.target}", f"takes {nasty.bonus_points} off", f"J♦ takes off {nasty.bonus_points}",
            f"Q♠ costs {cost('QS', nasty)}, the other queens {cost('QC', nasty)}",
            f"other hearts cost {cost('2H', nasty)} each", f"Q♥ costs {cost('QH', nasty)}",
            f"prize of {nasty.bonus_points} has turned into a cost of {caught}",
        ],
        25: [f"gets {huse.cards_each} cards", f"up to {MOON} and", "bid of 4"],
        26: [f"other {PACK - EACH}, which make three hands of {EACH}"],
        27: ["95% interval"],
        28: ["7♣ cost 7"],
        # As benchmarks/small_coach.py prints them.
        33: ["95% interval", "+1.5 | +0.9 to +2.2", "−1.2 | −1.8 to −0.7"],
    }  # fmt: skip


PHRASES = rule_lessons() | strategy_lessons() | advanced_lessons() | variant_lessons()


def prose(number, lang="en"):
    notebook = LESSONS[number].edition(lang)
    texts = [cell.source for cell in notebook.cells("markdown")]
    texts += [said for each in entries()[notebook.name]["editions"].values() for said in each["words"][lang].values()]
    return re.sub(r"(?m)`[^`]*`|\]\([^)]*\)|<[^>]*>|\*|^\d\. ", "", "\n".join(texts))


def figures(text):
    return re.findall(r"\d+(?![\d♣♦♥♠])", text)


def unaccounted(text, phrases):
    """The phrases that are not in the text, and the figures that are in no phrase."""
    absent = []
    for phrase in phrases:
        text, times = re.subn(rf"(?<!\d){re.escape(phrase)}(?!\d)", "…", text)
        absent += [phrase] * (not times)
    return absent + figures(text)


@pytest.mark.parametrize("number", LESSONS)
def test_each_figure_in_a_lesson_is_what_the_rules_make_it(number):
    assert unaccounted(prose(number), PHRASES.get(number, [])) == []


@pytest.mark.parametrize(
    ("true", "false"),
    [("Q♠ costs 13", "Q♠ costs 26"), ("heart costs 1 point", "heart costs 2 points"), ("## Four", "Q♠ costs 26. ##")],
)
def test_a_figure_that_is_right_for_something_else_is_caught(true, false):
    assert unaccounted(prose(1).replace(true, false, 1), PHRASES[1]) != []


@pytest.mark.parametrize("number", LESSONS)
@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != "en"])
def test_a_translation_has_no_figure_of_its_own(number, lang):
    """It may spell some out."""
    english, translated = ({*map(int, figures(prose(number, each)))} for each in ("en", lang))
    assert {figure for figure in translated if figure > 10} <= english
