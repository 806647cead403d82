import copy
import json
import pickle

import pytest

import hearts_learn as hl
from hearts_learn.cards import PACK


def test_a_card_is_its_code():
    ten = hl.Card("10♥")
    assert (str(ten), f"{ten}", ten.label, str(ten.name)) == ("TH", "TH", "10♥", "ten of hearts")
    assert (ten.rank, ten.suit, {"TH": 1}[ten], json.dumps(ten)) == (10, "H", 1, '"TH"')
    assert len(set(PACK)) == 52


def test_the_ace_is_high():
    assert "".join(card[0] for card in sorted(hl.Cards("♠AT2KJ9Q"))) == "29TJQKA"
    assert hl.Card("AS") > "king of spades" and hl.Card("TS") <= "JS"


def test_a_card_cannot_be_changed_and_survives_copying():
    queen = hl.Card("QS")
    with pytest.raises(AttributeError):
        queen.rank = 2
    assert pickle.loads(pickle.dumps(queen)) is copy.deepcopy(queen) is queen


def test_a_row_takes_any_spelling_and_gives_rows_back():
    row = hl.Cards("QS 2H QS TC")
    assert ("q♠" in row, "KS" in row, None in row, row.count("qs"), row.index("10c")) == (True, False, False, 2, 3)
    rows = [row[1:], row + "ah", row.sorted(), row.unique(), row.without("qs KD"), row.of_suit("S")]
    assert {type(each) for each in rows} == {hl.Cards}
    assert list(map(str, rows)) == ["2H QS TC", "QS 2H QS TC AH", "TC 2H QS QS", "QS 2H TC", "2H QS TC", "QS QS"]


def test_rows_in_a_list_are_one_row():
    assert str(hl.Cards([hl.Cards("QS 2H"), ["3c", "4c 5c"], "6c"])) == "QS 2H 3C 4C 5C 6C"


@pytest.mark.parametrize("given", [None, 5, b"QS", {"QS": 1}, [5], [None], [[["QS"]]], object()], ids=lambda _: "")
def test_what_is_neither_text_nor_cards_is_refused(given):
    with pytest.raises(hl.CardError, match="is not a card"):
        hl.Cards(given)
