"""Nothing in a record is passed over in silence, and each refusal says where and why."""

import pytest

import hearts_learn as hl
from tests.records.samples import HANDS, MOON, PASSES, PLAYS, SAVED, TYPED, edited, record, refusal

HOLD = 'pass = "hold"'
MIX = 'passing = "mix"'
RECEIVED = PASSES.replace("passes", "received")


def test_an_illegal_card_gets_its_deal_trick_seat_card_and_rule():
    message = refusal(edited(TYPED, '"3S 4S"', '"3S 6H"'))
    assert message.startswith("Deal 2, trick 2: seat 3 (“Di”) cannot play 6♥ (6H). You must follow suit")
    assert message.endswith("(Rule: follow_suit)")


REFUSED = [
    # Actions that break a rule
    (record(HOLD, 'plays = "3C"'), "Deal 1, trick 1: seat 0 cannot play 3♣ (3C).", "opening_card"),
    (record(HOLD, 'plays = "2C 2H"'), "seat 1 cannot play 2♥", "not_in_hand"),
    (edited(SAVED, "2C KC QC 5C", "2C KC 2D 5C"), "seat 2 (“Cy”) cannot play 2♦ (2D) from the dummy", "follow_suit"),
    (record(edited(PASSES, "2D 3D 4D", "2D 3D")), "Deal 1: passes gives “2D 3D” for seat 1", "pass_size"),
    (record(edited(PASSES, "2D 3D 4D", "2D 3D 3D")), "for seat 1", "is given 2 times"),
    (edited(SAVED, "[1, 0, 4]", "[1, 0, 1]"), "bids gives “1” for seat 2", "Rule: bid"),
    (edited(SAVED, '"AH", ""]', '"KS", ""]'), "charges gives “KS” for seat 1", "not_chargeable"),
    (edited(SAVED, '"TD 7H 9S AS"', '"TD"'), "discards gives “TD” for seat 0", "discard_size"),
    (edited(SAVED, 'call = "mix"', 'call = "up"'), "call gives “up” for seat 2", "Rule: call"),
    (edited(MOON, '"add"', '"both"'), "moon gives “both” for seat 0", "moon_choice"),
    (record(HOLD, 'plays = "2C 1X"'), "Deal 1: plays: “1X” is not a card"),
    # The cards as dealt
    ("[[deal]]", "Deal 1: hands is missing"),
    ('[[deal]]\nhands = "2C"', "hands must be a list", "4 seats"),
    (record(options="players = 3\npassing = 'hold'"), "each of the 3 seats, and has 4"),
    (edited(record(), "♦23", "♦3"), "seat 1 is dealt 12 cards, and these rules deal 13"),
    (edited(record(), "♦23", "♠Q ♦3"), "Q♠ (QS) is dealt 2 times, to seat 1 and seat 3"),
    (record(options='removed = "2D"'), "2♦ (2D) is dealt to seat 1, but these rules take it out"),
    (record('kitty = "2C"'), "the hands leave no card over"),
    (edited(SAVED, "JC KC 2H QS", "JC KC 2H"), "the hands leave J♣ K♣ 2♥ Q♠"),
    (edited(SAVED, 'dummy = "4C', '# "4C'), "dummy is missing"),
    (record("dealer = 4"), "dealer: There is no seat “4”"),
    (record('pass = "lfet"'), "no pass “lfet”. Did you mean left?"),
    (record('pass = "scatter"'), "never pass “scatter”", "change passing"),
    # A mix
    (record(PASSES, 'plays = "2C"', options=MIX), "received is missing"),
    (record(PASSES, edited(RECEIVED, "2D 3D", "2D"), options=MIX), "received gives seat 1 2 cards"),
    (record(PASSES, edited(RECEIVED, "2D", "AD"), options=MIX), "seat 1 cannot have received A♦"),
    (record(PASSES, edited(RECEIVED, "2D", "2C"), options=MIX), "seat 1 cannot have received 2♣"),
    (record(RECEIVED, options=MIX), "received is given, but seat 0 has yet to pass"),
    # Keys that nothing would read
    (record('dummy = "2C"'), "no dummy"),
    (record('call = "mix"'), "does not call"),
    (record(HOLD, PASSES), "this deal has no pass"),
    (record(PASSES, RECEIVED), "not a mix"),
    (record('call = "left left left"', PASSES, RECEIVED, options='passing = "call"'), "not a mix"),
    (record("bids = [0, 0, 0, 0]"), "no auction"),
    (record('charges = ["", "", "", ""]'), "no charging"),
    (record('discards = "2C"'), "no kitty exchange"),
    (record(HOLD, PLAYS, 'moon = "add"', options='moon = "add"'), "no choice"),
    (edited(SAVED, "discards =", 'moon = "add"\ndiscards ='), "no one shot the moon"),
    # Actions whose turn never comes
    (edited(MOON, 'AH AS",\n]\nmoon', 'AH AS 2C 3C",\n]\nmoon'), "2 cards after the last trick: “2C 3C”"),
    (record('plays = "2C"'), "plays is given, but seat 0 has yet to pass", 'passes = "unknown"'),
    (record(PASSES, options='passing = "call"'), "passes is given, but seat 3 has yet to call"),
    (record(edited(PASSES, "2D 3D 4D", "?")), 'after a "?": seat 1 has yet to pass'),
    (record('passes = ["2C 3C 4C"]'), "each of the 4 seats, and has 1"),
    (edited(SAVED, "bids = [1, 0, 4]", ""), "has yet to bid"),
    (edited(SAVED, '"AH", ""]', '"AH", "?"]'), "plays is given, but seat 2 (“Cy”) has yet to say what they charge"),
    (edited(SAVED, 'discards = "TD 7H 9S AS"', ""), "has yet to put cards down"),
    (record(HOLD, 'plays = "2C"', 'moon = "add"'), "moon is given, but seat 1 has yet to play"),
    (record(HOLD, 'plays = "2C"', "[[deal]]", HANDS), "Deal 1, trick 1: Deal 2 follows, but this one is not finished"),
    (record(HOLD, PLAYS, "[[deal]]", HANDS), 'has yet to choose "add" or "subtract"'),
    (f"{MOON}[[deal]]\n{HANDS}", "Deal 2 comes after the end"),
    # Keys and the head of the record
    ("# nothing\n", "empty"),
    (record(top='name = ["A"]'), "no key “name”. Did you mean names?"),
    (record('play = "2C"'), "Deal 1: There is no key “play”. Did you mean plays?"),
    (record(options="tarrget = 50"), "Did you mean target?"),
    (record(top="target = 50"), "“target” belongs under [options]"),
    (record(options="seed = 1"), "“seed” belongs at the top"),
    (HANDS, "“hands” belongs under a [[deal]] line"),
    (record(options="Sun = true\nsun = false"), "sun is given twice"),
    ("format = 3\nnovelty = 1", "later format, “3”"),
    ("format = 0", "format must be from 1 to 2"),
    ("format = true", "format must be from 1 to 2"),
    ('rules = "omnibuss"', "Did you mean omnibus?"),
    ("options = 3", "options are key = value lines"),
    ("deal = [1]", "A deal is key = value lines"),
    (record(options="players = 5"), "across", "passing and players"),
    ('names = ["A", "B"]', "names: "),
    ("start = {1 = 1, 2 = 2, 3 = 3, 4 = 4}", "start: "),
    ("seed = 1.5", "seed: "),
]


@pytest.mark.parametrize("case", REFUSED, ids=lambda case: case[1])
def test_a_refusal_names_its_cause(case):
    text, *expected = case
    message = refusal(text)
    assert [part for part in expected if part not in message] == [], message


NOT_TOML = [
    ("format = 1\nrules = “omnibus”", 2, "curly quotes"),
    ('rules = "omnibus”\nseed = 1', 1, "curly quotes"),
    ('\nnames = ["A”, "B", "C", "D"]', 2, "curly quotes"),
    ("rules = «omnibus»", 1, "curly quotes"),
    ('names = ["O’Hara" "B"]  # “note”', 1, "lacks a comma"),
    ("start = [\n1,\n2\n\n", 3, "closing bracket"),
    ("\r\n\r\nrules = omnibus\r\n", 3, "between straight quotes"),
    ('rules = "omnibus\nseed = 1', 1, "closing quote"),
    ("seed = 1\nseed = 2", 2, "given twice"),
    ("[deal]\n[deal]\n", 2, "its own [[deal]]"),
    ("Friday game\n", 1, "key = value"),
    ("start = 1, 2", 1, "go in a list"),
    ('names = ["a\\q"]', 1, "backslash"),
    ("[options", 1, "The TOML reader says"),
    ("\nseed = " + "9" * 5000, 2, "far too long"),
]


@pytest.mark.parametrize(("text", "line", "cause"), NOT_TOML, ids=[case[2] for case in NOT_TOML])
def test_what_is_not_toml_gets_its_line_and_cause(text, line, cause):
    message = refusal(text)
    assert f"not valid TOML at line {line}:" in message
    assert cause in message


def test_a_megabyte_is_read_and_more_is_refused(tmp_path):
    full = MOON + "#" * (2**20 - len(MOON))
    assert hl.loads(full) == hl.loads(MOON)
    assert "1 MB" in refusal(full + "#")
    assert "1 MB" in refusal("♠" * 2**19)
    path = tmp_path / "huge.toml"
    with path.open("wb") as file:
        file.truncate(2**26)
    with pytest.raises(hl.RecordError, match="1 MB"):
        hl.load(path)


def test_a_path_that_holds_no_record(tmp_path):
    for path, cause in [
        (tmp_path / ("long" * 20) / "missing.toml", "no file “missing.toml”"),
        (tmp_path, "is a folder"),
        ("a\0b", "not the name of a file"),
        (None, "not the name of a file"),
        (0, "not the name of a file"),
        ("x" * 5000, "file “xxx"),
    ]:
        with pytest.raises(hl.RecordError, match=cause):
            hl.load(path)


def test_what_is_not_text_or_not_a_match(tmp_path):
    assert "hl.load" in refusal(tmp_path)
    assert "line 2" in refusal('\nnames = ["José"]'.encode("cp1252"))
    with pytest.raises(hl.RecordError, match="Only a match"):
        hl.dumps(hl.Match.new().deal)
