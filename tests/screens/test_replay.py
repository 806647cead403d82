import json
from dataclasses import replace
from itertools import cycle

import pytest

import hearts_learn as hl
from tests.screens.driving import picture, send
from tests.screens.finished import finished


def cards_on_felt(replay):
    return hl.Cards([card["card"] for seat in picture(replay)["felt"]["seats"] for card in seat["cards"]]).sorted()


def hands(replay):
    return {
        hand["key"]: hl.Cards([card["card"] for card in hand["cards"]]).sorted() for hand in picture(replay)["hands"]
    }


@pytest.mark.parametrize(("name", "lang"), list(zip(hl.VARIANTS, cycle(["en", "fa"]))))
def test_every_step_of_every_variant_shows_the_hands_and_says_what_happened(name, lang):
    match = finished(name)
    replay = hl.Replay(match, lang=lang)
    for step, state in enumerate(match.states()):
        assert (replay.step, replay.view) == (step, state.view(0))
        assert all(hands(replay)[str(holder)] == held.sorted() for holder, held in enumerate(state.deal.hands))
        assert picture(replay)["caption"]
        assert send(replay, "move", unit="card", way=1) is None
    assert len(picture(replay)["summary"]["rows"]) == match.rules.players


def test_moving_by_tricks_stops_at_the_first_lead_and_at_each_finished_trick():
    match = finished("booster-nines")
    replay = hl.Replay(match)
    send(replay, "move", unit="trick", way=1)
    assert (replay.view.phase, cards_on_felt(replay)) == ("play", ())
    for trick in match.deal.tricks:
        send(replay, "move", unit="trick", way=1)
        assert cards_on_felt(replay) == trick.cards.sorted()
    send(replay, "move", unit="trick", way=-1)
    assert cards_on_felt(replay) == match.deal.tricks[-2].cards.sorted()


def test_moving_by_deals_and_stopping_at_either_end():
    replay, seen = hl.Replay(finished(deals=3), step=5), []
    replay.observe(lambda change: seen.append(change.new), "step")
    for way in (-1, -1, 1, 1, 1, 1, -1):
        send(replay, "move", unit="deal", way=way)
    assert seen == [0, 57, 114, 170, 114]


def test_autoplay_from_two_views_moves_it_once():
    replay = hl.Replay(finished())
    send(replay, "advance", step=0)
    send(replay, "advance", step=0)
    assert replay.step == 1


@pytest.mark.parametrize("name", ["classic", "kitty", "turbo", "dummy"])
def test_as_one_seat_no_card_is_sent_before_that_seat_has_seen_it(name):
    match = finished(name)
    replay = hl.Replay(match, seat=1)
    for step, state in enumerate(match.states()):
        replay.step, view = step, state.view(1)
        seen = view.hand + view.dummy + view.board.played + view.passed + view.kitty + view.charged
        sent = json.dumps(picture(replay), ensure_ascii=False)
        for card in hl.Cards(match.rules.pack).without(seen):
            assert not any(form in sent for form in (f'"{card}"', card.label, str(card.name)))


def test_the_seat_can_be_changed_on_the_screen():
    match = finished()
    replay = hl.Replay(match, step=8)
    send(replay, "look", seat="2")
    assert (replay.seat, replay.view.seat, list(hands(replay))) == (2, 2, ["2"])
    send(replay, "look", seat="")
    assert (replay.seat, list(hands(replay))) == (None, ["2", "3", "0", "1"])


def test_a_record_is_taken_as_text_or_as_a_path(tmp_path):
    match = finished("omnibus", names=("Ann", "Bo", "Cy", "Di"))
    (path := tmp_path / "game.toml").write_text(hl.dumps(match), encoding="utf-8")
    expected = picture(hl.Replay(match, step=20))
    assert [picture(hl.Replay(source, step=20)) for source in (hl.dumps(match), path, str(path))] == [expected] * 3


def test_an_excerpt_runs_from_one_lead_to_the_end_of_a_trick():
    match = finished()
    replay = hl.Replay(match, tricks=(3, 4), hands=False)
    assert (picture(replay)["last"], picture(replay)["place"], hands(replay)) == (8, "Trick 3", {})
    replay.step = -1
    assert cards_on_felt(replay) == match.deal.tricks[3].cards.sorted()


def test_a_typed_position_is_replayed_with_the_cards_back_in_the_hand():
    view = hl.position("classic", "3C 4C 5D 6D 7D 8D 9S TS JS 2H 3H 4H", trick="2S 3S 4S", history="2C 9C AC KC")
    replay = hl.Replay(view)
    assert hands(replay) == {"0": (view.hand + "9C").sorted()}
    replay.step = -1
    assert replay.view == view


def test_playing_on_opens_a_table_at_that_step_and_seat():
    match = finished(deals=2)
    replay = hl.Replay(match, seat=2, step=70)
    send(replay, "play")
    assert (replace(replay.guest.match, names=()), replay.guest.seat) == (list(match.states())[70], 2)
    assert picture(replay)["guest"]["id"] == replay.guest.model_id
    send(replay, "leave")
    assert (replay.guest, picture(replay)["step"]) == (None, 70)


def test_another_match_can_be_assigned():
    replay = hl.Replay(finished("five-player", deals=2), seat=4, step=-1)
    replay.match = finished("three-player")
    assert (replay.seat, replay.view) == (0, finished("three-player").view(0))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"source": 7}, "cannot be replayed"),
        ({"step": 57}, "from 0 to 56"),
        ({"tricks": (5, 2)}, "from 1 to 13"),
        ({"seat": 4}, "4"),
        ({"source": "no-such-file.toml"}, "no-such-file"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(hl.HeartsError, match=words):
        hl.Replay(**{"source": finished(), **arguments})


@pytest.mark.parametrize(
    ("kind", "data"), [("go", {"step": 999}), ("move", {"unit": "mile", "way": 1}), ("look", {"seat": "9"})]
)
def test_a_bad_message_changes_nothing(kind, data):
    replay = hl.Replay(finished(), step=9)
    before = picture(replay)
    assert send(replay, kind, **data)
    assert picture(replay) == before
