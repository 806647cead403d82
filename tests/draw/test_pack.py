import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from hearts_learn.cards import PACK, Card
from hearts_learn.draw import back_svg, card_svg
from hearts_learn.draw.art import symbols
from hearts_learn.draw.art.outline import outline, symmetrical
from hearts_learn.errors import CardError

DRAWINGS = [*map(card_svg, PACK), back_svg()]


def test_each_drawing_is_its_own_and_needs_nothing_from_the_page():
    assert len(set(DRAWINGS)) == 53
    for svg in DRAWINGS:
        root = ElementTree.fromstring(svg)
        assert root.get("viewBox") == "0 0 250 350"
        assert {node.tag.partition("}")[2] for node in root.iter()} <= {"svg", "g", "rect", "circle", "path"}
        assert not re.search(r" id=|href|url\(|class=", svg)


def test_the_pack_is_light_enough_to_send():
    assert sum(map(len, DRAWINGS)) < 135_000


@pytest.mark.parametrize(("suit", "name"), [("C", "clubs"), ("D", "diamonds"), ("H", "hearts"), ("S", "spades")])
def test_a_suit_takes_its_colour_from_its_own_variable(suit, name):
    for card in PACK.of_suit(suit):
        assert re.findall(r"var\(--hl-(\w+),#\w+\)", card_svg(card)) == [name]


def test_a_card_may_be_typed():
    assert card_svg("queen of spades") == card_svg(Card("QS"))
    with pytest.raises(CardError, match="ZZ"):
        card_svg("ZZ")


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_that_many_pips_and_the_lower_ones_are_inverted(rank):
    card = next(card for card in PACK.of_suit("H") if card.rank == rank)
    # A heart starts at its cleft, and its first curve rises from there unless it is upside down.
    rises = [rise.startswith("-") for rise in re.findall(r"m[^c]+c-?\d+ ?(-?\d+)", symbols.pips(card))]
    assert symbols.pips(card) in card_svg(card)
    assert len(set(symbols.PIP_PLACES[rank])) == len(rises) == rank
    assert rises == [y <= 0 for _, y in symbols.PIP_PLACES[rank]]


@pytest.mark.parametrize(
    ("shape", "written"),
    [
        (outline("M10 10L20 10 20 30 5 5Z"), "m10 10h10v20l-15-25z"),
        (outline("M1 1L3 1ZM4 4L5 6"), "m1 1h2zm3 3l1 2"),
        (outline("M1 2Q3 4 5 6").at(10, 0, 2), "m12 4q4 4 8 8"),
        (outline("M0-5L3 0").around(2), "m0-5l3 5m-3 5l-3-5"),
        (outline("M1 0A4 0 1 5 4").mirrored(), "m-1 0a4 4 0 0 0-4 4"),
        (symmetrical("M0 0C1 2 3 4 0 9"), "m0 0c1 2 3 4 0 9-3-5-1-7 0-9z"),
    ],
)
def test_an_outline_is_written_as_short_relative_steps(shape, written):
    assert str(shape) == written


def test_drawing_a_card_loads_neither_numpy_nor_widgets():
    code = (
        "import sys; from hearts_learn.cards import Cards; assert '<img' in Cards('QS 2H')._repr_html_();"
        "print(sorted({'numpy', 'ipywidgets'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
