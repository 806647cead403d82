"""One Persian word for each thing, lists as Persian writes them, and the names that players know."""

import re

import pytest
from babel.messages.pofile import read_po
from fluent.syntax import ast, parse

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.rules.variant_names import names_of
from hearts_learn.text import Joined, catalogue

LOANWORDS = {
    "توربو هارتز": "turbo", "بوستر ناینز": "booster-nines", "کنسلیشن هارتز": "cancellation", "اسپات هارتز": "spot",
    "بلک ماریا": "black-maria", "دامی هارتز": "dummy", "هارتز تیمی": "partnership",
    "درتی نستی فیلتی هارتز": "dirty-nasty", "بی‌دل": "classic",
}  # fmt: skip
OUR_WORDS = {
    "تریک": "دست", "کارت": "ورق", "جریمه": "امتیاز منفی", "کیتی": "ورق‌های وسط", "دیلر": "پخش‌کننده",
    "اسکتر": "پاسِ پخش", "اسلم": "شلیک به ماه", "هدایت": "شروع کردن دست", "نقاشی": "رد دادن",
}  # fmt: skip


def messages(path):
    source = path.read_text(encoding="utf-8")
    found = [entry for entry in parse(source).body if isinstance(entry, ast.Message)]
    return {entry.id.name: source[entry.value.span.start : entry.value.span.end] for entry in found}


@pytest.fixture(scope="module")
def texts():
    """The English and the Persian of every sentence, by where it is."""
    found = {}
    for path in catalogue.FOLDER.glob("fa/*.ftl"):
        english = messages(catalogue.FOLDER / "en" / path.name)
        found |= {name: (english[name], text) for name, text in messages(path).items()}
    for path in catalogue.FOLDER.glob("fa/notebooks/*.po"):
        with path.open("rb") as file:
            found |= {f"{path.stem} {each.context}": (each.id, each.string) for each in read_po(file) if each.id}
    return found


@pytest.mark.parametrize(
    ("english", "ours", "others"),
    [("dealer", "پخش‌کنند", "ورق.?دهند|دیلر"), ("cell", "سلول", r"\bخانه")],
    ids=["dealer", "cell"],
)
def test_a_thing_has_one_word(texts, english, ours, others):
    named = re.compile(rf"(?<![$\w])(?<!Run All ){english}s?\b", re.IGNORECASE)
    about = {place: fa for place, (en, fa) in texts.items() if named.search(en)}
    assert len(about) > 10
    assert [place for place, fa in about.items() if ours not in fa or re.search(others, fa)] == []


def test_loanwords_and_the_translation_in_circulation_are_only_in_the_glossary(texts):
    foreign = re.compile(r"\b(تریک|دیلر|اسکتر|اسلم|کیتی|ورق.?دهنده)\b|ترجمه‌ای")
    places = {place for place, (_, fa) in texts.items() if foreign.search(fa)}
    assert {place.split()[0] for place in places} == {"glossary"}


def test_the_glossary_leads_from_each_loanword_to_ours(texts):
    rows = [re.findall(r"^\| (.*) \| (.*) \|$", texts[f"glossary other-{of}"][1], re.M) for of in ("words", "names")]
    words, names = ({theirs: ours for typed, ours in each for theirs in typed.split("، ")} for each in rows)
    assert [word for word, ours in OUR_WORDS.items() if ours not in words[word]] == []
    assert "دور" in words["دست"] and "«دست» یعنی یک ورق از هر بازیکن" in texts["glossary title"][1]
    for name, variant in LOANWORDS.items():
        lesson = re.search(r"\((.*)\.ipynb\)", names[name])[1]
        assert variant == "classic" or variant in lesson


def as_people_type(name):
    bare = re.sub(" ?هارتز ?", "", name)
    for each in (name, bare, f"هارتز {bare}", f"{bare} هارتز", f"\u200f{name} "):
        yield from (each, each.replace(" ", "\u200c"), each.replace("\u200c", " "), re.sub("[ \u200c]", "", each))
        yield each.replace("ی", "ي").replace("ک", "ك")


@pytest.mark.parametrize(("name", "variant"), LOANWORDS.items())
def test_a_variant_answers_to_its_loanword_however_it_is_typed(name, variant):
    assert {hl.variant(typed) for typed in as_people_type(name)} == {hl.VARIANTS[variant]}


def test_no_name_is_taken_for_another_variants():
    for variant, rules in hl.VARIANTS.items():
        assert [name for name in names_of(variant) if hl.variant(name) != rules] == []
    typed = "امنیبوس", "نه های تمدید کننده", "هارتز دونفرۀ هیوز", "هارتز 3 نفره", "هارتزِ عددی", "SPOT hearts"
    meant = "omnibus", "booster-nines", "huse", "three-player", "spot", "spot"
    assert [*map(hl.variant, typed)] == [*map(hl.variant, meant)]


@pytest.mark.parametrize(("typed", "near"), [("اسپت هارتز", "اسپات هارتز"), ("spott hearts", "spot"), ("\u200c", "")])
def test_a_slip_is_refused_with_a_name_in_the_same_script(typed, near):
    with pytest.raises(hl.RulesError, match=f"Did you mean {near}"):
        hl.variant(typed)


def test_the_command_takes_a_loanword_with_or_without_quotes(capsys):
    printed = []
    for name in (["spot"], ["اسپات هارتز"], ["اسپات", "هارتز"]):
        main(["rules", *name])
        printed.append(capsys.readouterr().out)
    assert "Spot Hearts" in printed[0] and len(set(printed)) == 1


@pytest.mark.parametrize(
    ("lang", "word", "said"),
    [("fa", "and", "۱، ۲، ۳ و ۴"), ("fa", "or", "۱، ۲، ۳ یا ۴"), ("en", "and", "1, 2, 3 and 4")],
)
def test_a_list_has_no_comma_before_its_last_word(lang, word, said):
    assert Joined([1, 2, 3, 4], word).say(lang).replace("\u200f", "") == said
