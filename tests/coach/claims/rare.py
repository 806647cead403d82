"""Positions for the sentences that random deals seldom call for."""

import hearts_learn as hl

_TURBO, _EXCHANGE = hl.variant("turbo"), hl.variant("omnibus").but(hand_size=12, kitty_exchange=True, passing="hold")
_TO_CHARGE, _BOUGHT = {"charges": [None] * 4}, {"bids": [3, 0, 0], "dummy_to_play": True}
_NO_CHARGE = {"charges": [""] * 4}
_FIRST_POINT = "2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D"
_TWO_HANDED = "2C 8C QC 2S 3S 4S 7D 9D TD 5S AS 7S 8D 6D AD 5C 9C KC"
_DUMMY = "JS TS TH 7H JD 7C 6C 4C 3C"


def _all_but(cards):
    return hl.Rules().pack.without(cards)


RARE_POSITIONS = [
    hl.position("omnibus", "AD 3D 2D 4C 6S 9H", "5D JD"),
    hl.position("omnibus", "AD 3D 2D 4C 6S 9H", "5D JD 4D"),
    hl.position("omnibus", "JD 4D 3D 4S 6S 5H", "5C 9C"),
    hl.position(_TURBO, "JD AD KD QD 5D 2C 3C 4S 5S 6S 2H 3H 4H", **_TO_CHARGE),
    hl.position(_TURBO, "TC 3C 4C 5C 6C 2D 3D 4S 5S 6S 2H 3H 4H", **_TO_CHARGE),
    hl.position(_TURBO, "TC AC KD AD 9D 8D JS KS AS 9H TH JH QH", **_TO_CHARGE),
    hl.position(_TURBO, "AH 2H 3H 4H 5H 2D 3D 4D 3C 4C 2S 3S 4S", **_TO_CHARGE),
    hl.position(_TURBO, "AC 3C KH QH AS 9D", "5C TC 4C", **_NO_CHARGE),
    hl.position(_TURBO, "AC KC 7H 8H 5S 6S", "5D 9D", **_NO_CHARGE),
    hl.position(
        _EXCHANGE, "JD AC KC 4C 5D 6D 2S 3S 9S KS 2H 5H 9H QH 7C", history="2C QC 3C 5C", seat=0, kitty="JD 5D 2S 9H"
    ),
    hl.position("dirty-nasty", "QD 2D 3D 4D QC 5H", "5S 9S", passing="left left left"),
    hl.position("classic", "QS 4D KD 9H", gone=_all_but("QS 4D KD 9H AS KS 2D 3D 5D 6D 7D 2H 3H 4H 5H 6H")),
    hl.position("classic", "AS 4S 3S 9D 7D 8C 5H 6H", "5S 6S", passing="right", passed="QS KH AH"),
    hl.position("classic", "6S 4S 2S KH 9H 2H 7D 7C 4C", "5H 4H 3H", _FIRST_POINT),
    hl.position(hl.Rules(pass_optional=True), "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S", passing="left"),
    hl.position("classic", "QS 2S 3S 4S 5S 6S AC KC AD KD 9H 3H 2H", passing="left"),
    hl.position("booster-nines", "9D QS 2S AH 4C 5C", "AD"),
    hl.position("booster-nines", "8S KS 2H 3H 4C 5C", "4S 9S JS"),
    hl.position("booster-nines", "KD 2D 3D 4H 4C 5C", "9D"),
    hl.position("booster-nines", "9H 2H 3S 2S 2C 3C", "AD"),
    hl.position("cancellation", "AD 2D 5H 6S 7C", "5D 5D 9D"),
    hl.position("partnership", "AD 2D 5H 6S 7C", "5D KD 9D"),
    hl.position("partnership", "QS 2S 5H 6S 7C", "5D KD 9D"),
    hl.position("dummy", "QS 3S 9H KH 4C", dummy="AS 2D 5C 8C 3H", **_BOUGHT),
    hl.position("dummy", "2S 3S 9H KH 4C", dummy="5S 7S 9C 8C QH", **_BOUGHT),
    hl.position("dummy", "2S 3S 9H KH 4D", "5D", dummy="QS 7S 9C AC QH", **_BOUGHT),
    hl.position("dummy", "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S", bids=[None, 0, 0]),
    hl.position("huse", "QS 9S 9H 8H 3H 2H KD JC TC", "4H", f"{_TWO_HANDED} 8S JH KS", dummy=_DUMMY),
    hl.position("huse", "AH KH QH JH 6H 4H 5D 4D 3D 2D", "8S", _TWO_HANDED, dummy=f"KS {_DUMMY}"),
    hl.position("dirty-nasty", "KS 9S QD 3D 2D", passing="left left left"),
]
