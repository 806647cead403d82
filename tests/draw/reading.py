"""Reading a static picture as a learner would."""

import re
from urllib.parse import unquote

from bs4 import BeautifulSoup

from hearts_learn.draw import to_html
from tests.rules.strategies import random_states


def drawn(thing, lang="en", **options):
    return BeautifulSoup(to_html(thing, lang, **options), "html.parser")


def words(node):
    return " ".join(re.sub("[\u2066-\u2069]", "", node.get_text()).split())


def rows(node):
    return [[words(cell) for cell in row.find_all(["th", "td"])] for row in node.select("tbody tr")]


def alts(node):
    return [picture["alt"] for picture in node.find_all("img")]


def svg_of(picture):
    return unquote(picture["src"].removeprefix("data:image/svg+xml,")).replace("'", '"')


def first_match(rules, is_wanted):
    """The first state of some randomly played deals in which the deal is as wanted."""
    return next(match for seed in range(50) for match in random_states(rules, seed) if is_wanted(match.deal))
