"""Finished deals, for guided ones."""

import hearts_learn as hl

RECORD = """
[[deal]]
hands = [
  "2C 7C JC 2D 3D 6D 7D 3H TH 3S 7S QS KS", "4D 5D 8D JD QD 5H 8H JH 2S 5S 6S 8S TS",
  "6C QC KC AC 9D TD KD 2H 4H 7H AH JS AS", "3C 4C 5C 8C 9C TC AD 6H 9H QH KH 4S 9S",
]
passes = ["TH QS KS", "JH 8H 5H", "AS AH QC", "AD QH KH"]
plays = [
  "2C QS 6C 5C  JS AS 7S 5S  4S 3S TS KC  4D 9D AH 7D  AC QC JC TH  2H 6H 3H KS  4C 7C JD TD",
  "2D 5D KD 9H  JH 9S KH 8D  3D QD 8H TC  8S 7H 9C QH  6S 5H 8C AD  2S 4H 3C 6D",
]
"""


def played(rules, seed, first="steady", **options):
    """By `steady`, with another bot in seat 0."""
    match = hl.Match.new(rules, seed, **options)
    while (seat := match.deal.to_act) is not None:
        match = match.act(hl.bot("steady" if seat else first)(match.view(seat)))
    return match
