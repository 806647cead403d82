from itertools import pairwise
from xml.etree import ElementTree

import pytest

import hearts_learn as hl
from hearts_learn.draw import chart_of_totals, totals_chart
from tests.rules.strategies import random_match

CLASSIC = hl.variant("classic")
TEN_SEATS = hl.variant("cancellation").but(players=10)


def chart(rules, totals, lang="en", names=None):
    return ElementTree.fromstring(chart_of_totals(rules, totals, lang, names))


def points(series):
    return [tuple(map(float, point.split(","))) for point in series.find("{*}polyline").get("points").split()]


def label(series):
    return series.find("{*}text").text.strip("\u2068\u2069")


def test_heights_are_in_proportion_to_the_totals():
    lines = [points(series) for series in chart(CLASSIC, [[0] * 4, [10, 20, 0, -10]]).findall("{*}g")]
    rises = [start[1] - end[1] for start, end in lines]
    assert rises[0] > 0
    assert rises == pytest.approx([rises[0], 2 * rises[0], 0, -rises[0]], abs=0.2)


def test_a_screen_reader_hears_the_standings():
    root = chart(CLASSIC, [[0] * 4, [13, 1, 12, 0]], names=["<b>", "", "", ""])
    assert root.get("role") == "img"
    assert "After 1 deal: <b> 13, Ben 1, Cleo 12 and Dan 0." in root.get("aria-label")


def test_ten_lines_differ_without_their_colours():
    every = chart(TEN_SEATS, [[0] * 10, range(10)]).findall("{*}g")
    markers = {(series[1][0].get("d"), series[1].get("fill") == "none") for series in every}
    assert len(markers) == len(set(map(label, every))) == 10


@pytest.mark.parametrize("totals", [[[0] * 10], [[0] * 10, [100] * 10], [[0] * 10, [-520] * 9 + [10**15]] * 30])
def test_lines_and_names_stay_in_the_picture_and_names_stay_apart(totals):
    every = chart(TEN_SEATS, totals).findall("{*}g")
    assert all(0 < x < 440 and 0 < y < 270 for series in every for x, y in points(series))
    heights = sorted(float(series.find("{*}text").get("y")) for series in every)
    assert 14 <= heights[0] < heights[-1] <= 270
    assert min(lower - upper for upper, lower in pairwise(heights)) >= 14


def test_pooled_partners_share_a_line():
    every = chart(hl.variant("partnership"), [[0] * 4, [6, 20, 6, 20]]).findall("{*}g")
    assert list(map(label, every)) == ["Ava + Cleo", "Ben + Dan"]


def test_a_match_is_charted_by_its_finished_deals_in_persian_digits():
    match = random_match(CLASSIC, seed=1, deals=2).next_deal()
    root = ElementTree.fromstring(totals_chart(match, "fa"))
    assert [len(points(series)) for series in root.findall("{*}g")] == [3] * 4
    assert "۱۰۰" in root.itertext()
