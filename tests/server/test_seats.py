import time

import pytest
import zmq

from hearts_learn.server.kernels import PageKernels
from hearts_learn.server.seats import OpenPage, Seats
from hearts_learn.server.settings import Settings


@pytest.fixture
def seats():
    return Seats(Settings("", "en", False, most_learners=2, pages_each=2))


def sit(seats, browser, **state):
    seats.pages.append(OpenPage(browser, **{"is_loading": False, "is_claimed": True} | state))
    return seats.pages[-1]


def test_a_newcomer_waits_for_readers_and_for_pages_that_are_loading(seats):
    sit(seats, "ava")
    assert seats.making_way_for("cleo") == []
    sit(seats, "ben", is_loading=True, is_claimed=False)
    assert seats.making_way_for("cleo") is None
    assert seats.making_way_for("ava") == []


def test_the_oldest_unclaimed_page_makes_way_unless_its_browser_has_a_reader(seats):
    first, second = sit(seats, "one", is_claimed=False), sit(seats, "two", is_claimed=False)
    assert seats.making_way_for("cleo") == [first]
    sit(seats, "one")
    assert seats.making_way_for("cleo") == [second]


def test_a_browsers_oldest_page_makes_way_for_its_newest(seats):
    oldest, newer = sit(seats, "ava"), sit(seats, "ava")
    assert seats.making_way_for("ava") == [oldest]
    oldest.is_loading = newer.is_loading = True
    assert seats.making_way_for("ava") is None


def test_a_reader_who_has_just_left_may_come_back_to_a_full_room(seats, monkeypatch):
    seats.remove(sit(seats, "ava"))
    seats.remove(sit(seats, "preview", is_claimed=False))
    sit(seats, "ben")
    sit(seats, "cleo")
    assert (seats.making_way_for("ava"), seats.making_way_for("preview")) == ([], None)
    later = time.monotonic() + seats.site.seat_seconds + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert seats.making_way_for("ava") is None


@pytest.mark.parametrize(("minutes", "ended"), [(1, 0), (3, 1), (11, 2), (241, 3)])
def test_an_idle_page_lasts_longer_once_claimed_and_longest_while_attached(seats, minutes, ended):
    states = [{"is_claimed": False}, {}, {"sockets": ["open"]}, {"is_loading": True}]
    pages = [sit(seats, "ava", last_used=time.monotonic() - 60 * minutes, **state) for state in states]
    assert seats.idle() == pages[:ended]


def test_zeromq_has_sockets_for_every_page_of_a_large_class():
    kernels = PageKernels()  # held, since its context ends with it
    with kernels.context as context:
        assert context.get(zmq.MAX_SOCKETS) >= 100 * Settings.pages_each * 6
