import pytest

import hearts_learn as hl
from hearts_learn.store import this_learner
from tests.screens.driving import picture, send, write_down


def reloaded():
    return hl.Scoreboard(keep="kitchen")


@pytest.fixture
def sheet():
    sheet = reloaded()
    for queen in range(3):
        assert write_down(sheet, count_0_3=13, card_1=queen) is None
    assert sheet.totals == (13, 13, 13, 39)
    return sheet


def test_any_deal_is_corrected_in_place_and_a_reload_halfway_loses_nothing(sheet):
    send(sheet, "set", name="count-0-1", value="5")
    send(sheet, "correct", at=0)
    send(sheet, "set", name="card-1", value="2")
    sheet = reloaded()
    assert sheet.totals == (13, 13, 13, 39) and picture(sheet)["form"]["title"] == "Correct deal 1"
    assert send(sheet, "add") is None and sheet.totals == (0, 13, 26, 39)
    assert write_down(reloaded(), count_0_0=8, card_1=0) is None and reloaded().totals == (21, 18, 26, 39)


def test_a_correction_can_be_refused_given_up_or_remove_its_deal(sheet):
    send(sheet, "correct", at=1)
    assert "add up to 14" in write_down(sheet, count_0_0=1) and sheet.totals == (13, 13, 13, 39)
    send(sheet, "cancel")
    assert picture(sheet)["form"]["title"] == "Write down deal 4"
    send(sheet, "correct", at=1)
    send(sheet, "remove")
    assert reloaded().totals == (13, 0, 13, 26)


def test_a_correction_that_ends_the_match_sooner_keeps_the_later_deals():
    sheet = hl.Scoreboard(hl.variant("classic").but(target=25))
    for hearts, queen in ((0, 1), (2, 3), (0, 1)):
        assert write_down(sheet, **{f"count_0_{hearts}": 13}, card_1=queen) is None
    send(sheet, "correct", at=1)
    write_down(sheet, card_1=0)
    assert sheet.totals == (26, 13, 13, 0) and "stop at deal 2" in picture(sheet)["form"]["uncounted"]
    send(sheet, "correct", at=1)
    write_down(sheet, card_1=3)
    assert sheet.totals == (26, 26, 13, 13) and not picture(sheet)["form"]["uncounted"]


def test_names_follow_a_change_of_rules_and_the_old_sheet_waits(sheet):
    for seat, name in enumerate(["Ava B", "Bo", "Cy", "Di"]):
        send(sheet, "name", seat=seat, name=name)
    send(sheet, "rules", name="three-player")
    assert picture(reloaded())["sheet"]["columns"][1:] == ["Ava B", "Bo", "Cy"]
    send(sheet, "rules", name="five-player")
    assert picture(sheet)["sheet"]["columns"][1:] == ["Ava B", "Bo", "Cy", "Di", "Eva"]
    send(sheet, "rules", name="classic")
    assert reloaded().totals == (13, 13, 13, 39)
    send(sheet, "clear")
    assert reloaded().totals == (0, 0, 0, 0) and picture(reloaded())["sheet"]["columns"][1] == "Ava B"


@pytest.mark.parametrize("junk", [None, 7, "x", [None, {"count-0-0": "many"}], {"a": []}])
def test_a_bookmark_of_any_shape_opens(junk):
    fields = dict.fromkeys(("names", "deals", "draft", "correcting", "correction"), junk)
    this_learner().set_bookmark("sheet:kitchen", fields | {"rules": "rules=classic"})
    assert reloaded().totals == (0, 0, 0, 0)
