import re

import pytest
from hypothesis import given, settings

import hearts_learn as hl
from hearts_learn.practice.links import pairs_in, read_link
from hearts_learn.rules import CLASSIC, words
from hearts_learn.rules.option_values import PASSES, some_cards
from hearts_learn.rules.options import OPTIONS
from hearts_learn.rules.penalties import TABLES
from hearts_learn.text import LANGUAGES
from tests.rules.strategies import CHOICES, playable_rules
from tests.screens.driving import picture, send


def changes(rules):
    return [sentence.text for sentence in rules.describe(full=False).sentences]


def rulings(rules):
    return [sentence.text for sentence in rules.describe().sentences if sentence.is_ruling]


def check_is_finished_prose(rules):
    english, persian = rules.describe(lang="en"), rules.describe(lang="fa")
    assert len(english.sentences) == len(persian.sentences) == len(set(english.sentences))
    for sentence in english.sentences:
        assert re.fullmatch(r"[A-Z0-9]\S*( \S+)+\.", sentence.text)
        assert not re.search(r"\b1 (points|cards)|_|\{", sentence.text)
    # In Persian, Latin letters and digits stand only in the isolated names of cards.
    assert not re.search("[A-Za-z0-9]", re.sub("\u2066.*?\u2069", "", str(persian)))
    assert rules.describe(full=False).sentences == tuple(each for each in english.sentences if each.is_change)


@pytest.mark.parametrize("name", hl.VARIANTS)
def test_every_variant_reads_well_and_differs_from_classic(name):
    check_is_finished_prose(hl.variant(name))
    assert bool(changes(hl.variant(name))) == (name != "classic")


@settings(max_examples=100)
@given(playable_rules())
def test_any_rules_read_well(rules):
    check_is_finished_prose(rules)


def test_every_value_of_every_option_is_told_apart():
    base = hl.Rules(hand_size=12, passing="left mix", bonus="JD", doubler="TC")
    values = {
        **CHOICES,
        **{option: (False, True) for option, value in base.options.items() if isinstance(value, bool)},
        **{name: (3, 4) for name, option in OPTIONS.items() if isinstance(option.values, range) and name != "packs"},
        **{name: ("", "TD") for name, option in OPTIONS.items() if option.values is some_cards},
        **dict.fromkeys(["bonus", "doubler"], ("", "TD")),
        "passing": PASSES,
        "penalties": tuple(TABLES),
    }
    tried = {option: [base.but(**{option: value}) for value in values[option]] for option in values.keys() - {"dummy"}}
    tried["packs"] = [CLASSIC, CLASSIC.but(packs=2)]
    tried["dummy"] = [hl.variant("dummy"), hl.variant("dummy").but(dummy="none", hand_size=13)]
    assert set(tried) == set(OPTIONS)
    for option, games in tried.items():
        assert len({rules.describe().sections for rules in games}) == len(games), option


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({"penalties": {**CLASSIC.points, "7C": 7}}, "7♣ costs 7 points and Q♠ costs 13 points."),
        ({"penalties": {"QS": 1}}, "Hearts cost nothing."),
        ({"penalties": {"♥23456789TJQKA": 1}}, "Q♠ costs nothing."),
        ({"penalties": "spot"}, "Each heart from 2♥ to 10♥ costs the number on it."),
        ({"penalties": "dirty-nasty"}, "Unlike the other hearts, Q♥ costs 13 points."),
        ({"penalties": "gong-zhu"}, "2♥, 3♥ and 4♥ cost nothing, 5♥ to 10♥ cost 10 points each, J♥ costs 20 points"),
        ({"players": 5, "removed": "2C 2D", "passing": "left"}, "Whoever holds 3♣ leads it"),
        ({"hand_size": 12}, "The player with the lowest club leads it"),
        ({"bonus": "TD", "bonus_points": 1}, "10♦ is the bonus card: it takes 1 point off"),
        ({"moon": "add", "penalties": "black-maria"}, "every other player scores 43 points."),
        ({"moon": "none"}, "There is no shooting the moon"),
        ({"target": 75, "exact_target": "halve"}, "A total of exactly 75 drops to 37"),
        ({"charging": "one", "penalties": "spot"}, "A charged Q♠ costs 50 points."),
    ],
)
def test_sentences_are_computed_from_the_options(options, sentence):
    assert sentence in " ".join(changes(hl.Rules(**options)))


def test_an_option_with_no_effect_is_said_to_have_none():
    description = CLASSIC.but(kitty_to="first_points").describe(full=False)
    assert (description.sections, "no effect" in description.intro) == ((), True)


@pytest.mark.parametrize(
    ("rules", "marked"),
    [
        (CLASSIC, []),
        (hl.variant("black-maria"), ["moon is worth"]),
        (hl.variant("dirty-nasty"), ["Q♥ costs 13"]),
        (hl.variant("kitty"), ["winner of the last trick"]),
        (CLASSIC.but(pass_optional=True), ["only when all your passed cards"]),
        (hl.variant("cancellation"), ["No cards are passed", "to be broken", "to nobody", "moon is worth"]),
    ],
)
def test_our_rulings_are_marked(rules, marked):
    assert all(part in text for part, text in zip(marked, rulings(rules), strict=True))
    assert str(rules.describe()).count("(our ruling)") == len(marked)


@pytest.mark.parametrize(("name", "note"), [("huse", "not from the inventor’s text"), ("dummy", "our house rules")])
def test_the_dummy_games_say_where_their_rules_come_from(name, note):
    assert note in " ".join(changes(hl.variant(name).but(target=50)))
    assert note in words.variant_blurb(name).say()


def test_titles():
    omnibus = hl.variant("omnibus")
    assert words.title(omnibus).say() == "Omnibus"
    assert words.title(omnibus.but(sun=True)).say() == "Omnibus, with 1 change"
    assert words.title(omnibus.but(sun=True, target=50)).say("fa") == "اُمنیبوس، با ۲ تغییر"


def test_rules_are_called_after_the_variant_they_were_built_from():
    house = {"first_trick_points": False, "moon": "add", "queen_breaks_hearts": True, "sun": True, "target": 50}
    rules = CLASSIC.but(**house)
    builder = hl.RuleBuilder()
    for option, value in house.items():
        assert send(builder, "set", option=option, value=str(value)) is None
    linked = read_link(pairs_in(picture(builder)["query"]))[0]
    for same in (rules, hl.Rules(**house), builder.rules, linked, hl.loads(hl.dumps(hl.Match.new(rules))).rules):
        assert (same, words.title(same).say()) == (rules, "Classic Hearts, with 5 changes")
    assert repr(rules).startswith('hl.variant("classic").but(')
    assert words.title(hl.variant("windows").but(**house)).say() == "Windows Hearts, with 3 changes"
    assert words.title(hl.variant("black-maria").but(target=50)).say() == "Black Maria, with 1 change"
    assert words.title(CLASSIC.but(bonus="JD")).say() == "Omnibus"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_variant_option_and_value_has_its_own_label(lang):
    assert sorted(option for group in words.OPTION_GROUPS.values() for option in group) == sorted(OPTIONS)
    for label, names in [
        (words.variant_name, hl.VARIANTS),
        (words.variant_blurb, hl.VARIANTS),
        (words.option_label, OPTIONS),
        (words.option_help, OPTIONS),
        (words.heading, words.OPTION_GROUPS),
    ]:
        assert len({label(name).say(lang) for name in names}) == len(names)
    others = {"passing": PASSES, "penalties": [*TABLES, {"QS": 1}], "sun": [False, True], "hand_size": [0, 1]}
    for option, values in {**CHOICES, **others, "bonus": ["", "JD"]}.items():
        assert len({words.value_label(option, value).say(lang) for value in values}) == len(values)


def test_the_language_is_the_current_one_unless_given():
    hl.language("fa")
    assert (CLASSIC.describe().title, CLASSIC.describe(lang="English").title) == ("هارتز کلاسیک", "Classic Hearts")
    with pytest.raises(hl.HeartsError):
        CLASSIC.describe(lang="xx")
