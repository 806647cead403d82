import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import hearts_learn as hl
from hearts_learn.cards import PACK, Card, Cards
from hearts_learn.draw import card_svg, to_html
from hearts_learn.rules import Play, Trick
from tests.draw.reading import alts, drawn, first_match, rows, svg_of, words
from tests.rules.strategies import random_match, random_states


def trick_of(cards, seats=4, **facts):
    return Trick(tuple(Play(card, at % seats, at % seats) for at, card in enumerate(Cards(cards))), **facts)


def captions(trick):
    return [[words(line) for line in picture.find_next_siblings()] for picture in drawn(trick).find_all("img")]


def test_a_card_draws_itself_as_a_named_image():
    picture = drawn(Card("QS")).img
    assert (picture["alt"], svg_of(picture)) == ("queen of spades", card_svg("QS"))
    assert Card("QS")._repr_html_() == to_html(Card("QS"))


def test_the_current_language_is_the_default():
    hl.language("fa")
    assert 'lang="fa" dir="rtl"' in Card("QS")._repr_html_()
    assert 'alt="بی‌بی پیک"' in Card("QS")._repr_html_()


def test_a_fan_keeps_its_order_in_both_languages():
    cards = Cards("KH 2C QS 9D 9D")
    svg = svg_of(drawn(cards).img)
    assert re.findall(r"<svg xmlns[^>]*style.*?</svg>", svg) == [card_svg(card) for card in cards]
    assert svg_of(drawn(cards, "fa").img) == svg


def test_a_pack_lies_in_rows_and_no_cards_say_so():
    assert [alt.count(" of ") for alt in alts(drawn(PACK))] == [13] * 4
    assert words(drawn(Cards())) == "No cards"


@pytest.mark.parametrize("thing", [object(), "QS", Cards(PACK * 3)])
def test_what_has_no_picture_is_left_to_its_repr(thing):
    assert to_html(thing) is None


def test_a_trick_shows_who_played_what_and_who_is_winning():
    assert captions(trick_of("5S KS AH")) == [["Ava", ""], ["Ben", "winning"], ["Cleo", ""]]
    assert "Taken by Ben." in words(drawn(trick_of("5S KS AH 2S", taker=1, winner=1)))
    assert words(drawn(Trick())) == "No card has been led yet."


def test_a_trick_is_not_mirrored_in_persian():
    assert drawn(trick_of("5S KS"), "fa").img.find_parent(dir=True)["dir"] == "ltr"


def test_cancelled_cards_and_what_they_leave_behind():
    assert [standing for _, standing in captions(trick_of("KS 3S KS"))] == ["cancelled", "winning", "cancelled"]
    text = words(drawn(trick_of("KS KS", carried=Cards("2H 2H"))))
    assert "Every card of the suit led is cancelled." in text
    assert "2♥ 2♥" in text


def test_a_boosted_trick_has_a_row_for_each_round():
    page = drawn(trick_of("9S 2S 3S 4S 5S", seats=3, is_boosted=True))
    assert [len(alts(row)) for row in page.select("[dir=ltr] [dir=ltr] > div")] == [3, 2]
    assert "round twice" in words(page)


def test_the_dummy_plays_and_takes_under_its_own_name():
    deal = first_match(hl.variant("dummy"), lambda deal: deal.tricks and deal.tricks[-1].taker == 3).deal
    assert ["Dummy", "wins"] in captions(deal.tricks[-1])
    assert rows(drawn(deal))[-1][-1] == "Dummy"


def test_a_view_dims_the_cards_that_may_not_be_played_and_lists_the_rest():
    page = drawn(hl.position("classic", hand="4H AS QS 9D", trick="2S KS 5S"))
    hand = page.find_all("img")[-1]
    assert hand["alt"] == "nine of diamonds, queen of spades, ace of spades and four of hearts"
    faces = ElementTree.fromstring(svg_of(hand))
    assert [face[-1].tag.endswith("rect") for face in faces] == [True, False, False, True]
    assert "Your turn to play" in words(page)
    assert "You may play Q♠ A♠." in words(page)


def test_a_deal_shows_every_hand_and_a_match_shows_none():
    match = hl.Match.new("kitty", seed=3)
    assert [alt.count(" of ") for alt in alts(drawn(match.deal))] == [12, 12, 12, 12, 4]
    assert [alt.count(" of ") for alt in alts(drawn(match.view(2)))] == [12]
    assert alts(drawn(match)) == []


def test_scores_give_the_ledger():
    scores = hl.score("omnibus", ["QS 2H", "JD", "", "rest"], totals=[90, 0, 5, 0])
    assert rows(drawn(scores)) == [
        ["Ava seat 0", "1 heart: 1Q♠: 13", "14", "104"],
        ["Ben seat 1", "The bonus card J♦: −10", "−10", "−10"],
        ["Cleo seat 2", "No points", "0", "5"],
        ["Dan seat 3", "12 hearts: 12", "12", "12"],
    ]
    assert "Winner: Ben" in words(drawn(scores))
    assert rows(drawn(scores, "fa"))[0][2:] == ["۱۴", "۱۰۴"]


def test_a_match_has_a_row_for_each_finished_deal():
    match = random_match(hl.variant("classic"), seed=1, deals=2).next_deal()
    totals = [[words(total) for total in row.find_all("b")] for row in drawn(match).select("tbody tr")]
    assert totals == [list(map(str, deal.scores.totals)) for deal in match.deals[:2]]
    assert rows(drawn(hl.Match.new(totals=[4, 3, 2, 1]))) == [["Start", "4", "3", "2", "1"]]


def test_names_stay_text():
    names = ("<img src=x onerror=alert(1)>", 'O\'Neil "&"', "a\x00b\ud800", "")
    page = drawn(replace(random_match(hl.variant("classic"), seed=1, deals=2), names=names))
    assert [words(cell) for cell in page.select("thead th")][1:] == [*names[:2], "a?b?", "Dan"]
    (chart,) = page.find_all("img")
    assert names[1] in "".join(ElementTree.fromstring(svg_of(chart)).itertext())


def test_rules_are_drawn_in_words_with_their_rulings_marked():
    description = hl.variant("spot").describe()
    items = [words(item) for item in drawn(hl.variant("spot")).find_all("li")]
    assert items == [each.text + " our ruling" * each.is_ruling for each in description.sentences]
    assert drawn(hl.variant("spot").describe(lang="fa"), "en").div["dir"] == "rtl"


@pytest.mark.parametrize("variant", hl.VARIANTS)
def test_every_phase_of_every_variant_is_drawn_in_persian_with_no_english(variant):
    by_phase = {match.deal.phase: match for match in random_states(hl.variant(variant), seed=2)}
    for match in by_phase.values():
        for thing in (match, match.deal, match.view(match.deal.to_act or 0)):
            page = drawn(thing, "fa")
            assert not page.find(["svg", "style", "script"])
            assert all(alts(page))
            assert re.findall("[a-z]+", " ".join([words(page), *alts(page)])) == []
