"""A record as people type, paste and save it is the same match as the clean one."""

import pytest

import hearts_learn as hl
from tests.records.samples import HANDS, SAVED, TYPED, edited

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
CHANGES = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "direction marks": lambda text: "\n".join(f"\u200f{line}\u200e" for line in text.split("\n")),
    "Persian digits": lambda text: text.translate(PERSIAN_DIGITS),
    "Persian commas": lambda text: text.replace(",", "،"),
    "indented": lambda text: text.replace("\n", "\n\t "),
    "single quotes": lambda text: text.replace('"', "'"),
    "a code fence": lambda text: f"```toml\n{text}```\n",
    "one heading in capitals": lambda text: edited(text, "[[deal]]", "[[ Deal ]]"),
    "keys in capitals": lambda text: text.replace("hands =", "Hands =").replace("[options]", "[OPTIONS]"),
    "numbers in quotes": lambda text: edited(text, "[40, 12, 77, 0]", '["40", "12", "77", "0"]'),
}


@pytest.mark.parametrize("change", CHANGES)
def test_text(change):
    assert hl.loads(CHANGES[change](TYPED)) == hl.loads(TYPED)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings(encoding, tmp_path):
    path = tmp_path / "بازی.toml"
    path.write_text(SAVED, encoding=encoding, newline="\r\n")
    assert hl.load(path) == hl.loads(path.read_bytes()) == hl.loads(SAVED)


@pytest.mark.parametrize("key", ["First Trick Points", "first-trick-points", '"FIRST trick_points"'])
def test_names_of_variants_and_options(key):
    text = f'rules = "Black_maria FOUR"\n[options]\n{key} = false\nMoon = "Add unless losing"'
    assert hl.loads(text).rules == hl.variant("black-maria-four").but(
        first_trick_points=False, moon="add_unless_losing"
    )


def test_a_table_of_penalties_with_suit_symbols():
    assert hl.loads("[options.penalties]\nQ♠ = 13\n7c 8c = ۷").rules.points == {"QS": 13, "7C": 7, "8C": 7}


def test_a_minus_sign_and_a_single_deal_heading():
    assert hl.loads(f"start = [−۱۰, 0, 0, 0]\n[deal]\n{HANDS}").totals == (-10, 0, 0, 0)


def test_names_keep_their_exact_text():
    names = ("\u200fعلي‌رضا ۲", "A\u00a0“B” # [[Deal]]", " it's\u2028x y = 1 ", "𝓓،ﬁ")
    assert hl.loads("names = [" + ", ".join(f'"{name}"' for name in names) + "]").names == names


@pytest.mark.parametrize("typed", ["none", "No pass", "no-pass", "keep"])
def test_a_deal_with_no_pass_can_say_so_in_plain_words(typed):
    record = 'seat = 0\n[[deal]]\npass = "{}"'
    assert hl.loads(record.format(typed)) == hl.loads(record.format("hold"))
