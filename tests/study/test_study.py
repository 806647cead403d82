"""Corrections, notes, branches, limits and links."""

import base64
import random
import zlib

import pytest

import hearts_learn as hl
from hearts_learn.records.links import LONGEST_LINK, link_text, study_in_link
from hearts_learn.study import Entry, SeatDeal, Study, study_of, with_line, with_names
from hearts_learn.study.limits import MOST_BRANCHES, MOST_NOTES
from tests.rules.strategies import random_match
from tests.study.games import HAND, NAMES, OPENING, RULES, TRICKS, entered

GAME = Study.new(entered(*OPENING, *TRICKS), names=NAMES)


def step_of(card, study=GAME):
    return study.deal.entries.index(Entry("play", card))


def plays(study, line=0):
    return str(study.lines[line].deal.board.played)


def kept(study):
    assert hl.loads(hl.dumps(study)) == study
    assert study_in_link(link_text(study)) == study.only()
    return study


def test_a_correction_keeps_what_follows_with_its_notes():
    noted = GAME.noted(step_of("KC") + 1, "Why the king?")
    change = noted.correct(step_of("6C"), "3c")
    assert plays(change.study) == " ".join(TRICKS).replace("6C", "3C")
    assert (kept(change.study).lines[0].notes, change.step) == (noted.lines[0].notes, step_of("6C") + 1)


def test_what_no_longer_fits_waits_with_its_reason_and_comes_back():
    study = kept(GAME.noted(len(GAME.deal.entries), "The end").correct(step_of("6C"), "8C").study)
    (entry, error), line = study.lines[0].misfit, study.lines[0]
    assert with_names(error.message, NAMES).say() == "8♣ is impossible here: Cleo played it to trick 1."
    assert (entry.value, [each.value for each in line.waiting], line.notes) == ("8C", ["8C", "9S", "7C"], {})
    swapped = study.act("6C").study
    assert plays(swapped) == "2C AC 8C 5C AD 4D 9D 3D KC 6C 9S 7C"
    assert swapped.lines[0].notes == {len(GAME.deal.entries): "The end"}


def test_a_refused_correction_names_its_reason():
    with pytest.raises(hl.RulesError, match="you hold it"):
        GAME.correct(step_of("6C"), "9C")


def test_the_hand_can_be_corrected():
    assert plays(GAME.correct(0, HAND.replace("873", "T83")).study) == plays(GAME)
    study = GAME.correct(0, HAND.replace("873", "T87")).study
    assert str(study.lines[0].misfit[1]) == "3♦ is not in your hand."
    assert study.correct(0, HAND).study == GAME


def test_a_card_can_be_taken_out_and_put_in():
    study = kept(GAME.remove(step_of("4D")).study)
    assert study.lines[0].waiting
    assert study.insert(step_of("4D"), "4D").study == GAME
    assert plays(GAME.cut(step_of("AD")).study) == TRICKS[0]


def test_starting_again_says_which_entries_have_no_turn():
    change = GAME.restarted(SeatDeal.new("omnibus", passing="hold", totals="5 6 7 8"))
    assert [entry.kind for entry in change.dropped] == ["pass", "received"]
    assert (plays(change.study), change.study.totals) == (plays(GAME), (5, 6, 7, 8))
    asked = GAME.restarted(SeatDeal.new("turbo")).study
    assert (kept(asked).deal.ask.kind, asked.lines[0].misfit, len(asked.lines[0].waiting)) == ("charge", None, 12)
    for _ in range(4):
        asked = asked.act("").study
    assert plays(asked) == plays(GAME)


def test_cards_typed_past_the_kitty_wait_for_it():
    study = Study.new(entered("♠AQ4 ♥K92 ♦8732 ♣AKQJ974", 1, rules="three-player", passing="hold"))
    study = study.act("2C 3C AC 2D 5D").study
    assert (study.deal.ask.kind, len(study.lines[0].waiting)) == ("kitty", 2)
    assert plays(kept(study.act("5H").study)) == plays(kept(study.act("unknown").study)) == "2C 3C AC 2D 5D"


def branched():
    first = GAME.titled(' Friday’s "game"\n').branch(step_of("3D"), "8D")
    study = first.study.act("KD", first.line).study.noted(first.step, "بهتر\r\nبود \\ # <b>", first.line)
    study = study.branch(first.step, "5D", first.line).study.noted(0, "Start")
    return study.branch(1, "QS AS 2C").study


def test_branches_form_a_tree_that_a_record_and_a_link_keep():
    study = kept(branched())
    assert (study.title, study.deal) == ('Friday’s "game"', GAME.deal)
    assert [(line.parent and study.lines.index(line.parent), line.fork) for line in study.lines] == [
        *((None, 0), (0, 1)),
        *((0, step_of("3D")), (2, step_of("3D") + 1)),
    ]
    assert plays(study, 3).endswith("9D 8D 5D")
    assert study.lines[3].notes == {0: "Start", step_of("3D") + 1: "بهتر\nبود \\ # <b>"}
    assert study.branch(step_of("3D"), "3D") == (study, 0, step_of("3D") + 1, ())
    assert study.branch(step_of("3D"), "8D")[:2] == (study, 2)
    back = study.cut(step_of("3D"), 2)
    assert (len(back.study.lines), back.line) == (2, 0)


def test_branches_follow_a_correction_and_outlast_a_misfit():
    study = branched()
    assert plays(study.correct(step_of("6C"), "3C", line=3).study, 3) == plays(study, 3).replace("6C", "3C")
    broken = kept(study.correct(step_of("AC"), "5C").study)
    assert len(broken.lines) == 2
    assert broken.correct(step_of("AC"), "AC").study == study


@pytest.mark.parametrize("study", [GAME.cut(step_of("3D")).study, study_of(hl.position("classic", "AS QS 4H", "2S"))])
def test_the_coachs_line_becomes_a_guessed_branch(study):
    card, step = study.view().legal[-1], len(study.deal.entries)
    guess = hl.advise(study.view(), effort=0.05).line(card)
    change = with_line(study, step, guess)
    line = kept(change.study).lines[change.line]
    assert (line.is_guessed, line.deal.tricks, change.study.deal) == (True, guess.deal.tricks, study.deal)
    with pytest.raises(hl.RulesError, match="another position"):
        with_line(GAME, 6, random_match(GAME.rules, 1))


def test_deals_follow_one_another_and_each_can_stand_alone():
    match = random_match(RULES["gong-zhu"].but(max_deals=4), 3, deals=2)
    study = study_of(match, 1, deal=1).next_deal()
    for entry in study_of(match, 1).deal.entries:
        study = study if entry.kind == "leader" else study.act(entry.value).study
    assert (kept(study).totals, study.only()) == (match.totals, study_of(match, 1))


def test_the_limits_are_refused_by_name():
    with pytest.raises(hl.RulesError, match="10000 characters in all"):
        GAME.noted(0, "x" * MOST_NOTES).noted(1, "x")
    with pytest.raises(hl.RulesError, match="title may have 100"):
        GAME.titled("x" * 101)
    branch = '[[deal.branch]]\nafter = "9D"\nmoves = "8D"\n'
    full = hl.loads(hl.dumps(GAME) + branch * MOST_BRANCHES)
    with pytest.raises(hl.RulesError, match="40 branches, and this would have 41"):
        full.branch(step_of("3D"), "7D")
    with pytest.raises(hl.RecordError, match="40 branches"):
        hl.loads(hl.dumps(full) + branch)


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()


def test_a_whole_deal_makes_a_short_link():
    assert len(link_text(study_of(random_match(hl.variant("classic"), 1), 0))) < 450


def test_links_past_the_limits_or_damaged_are_refused():
    with pytest.raises(hl.RecordError, match="too long for a link"):
        link_text(GAME.noted(0, random.Random(1).randbytes(2000).hex()))
    text = link_text(GAME)
    cases = {
        "x" * (LONGEST_LINK + 1): "too long",
        packed("seat = 0" + " " * 1_000_000): "unpacks to more",
        **dict.fromkeys((text[:-6], text[:30] + text[31:], "", "é", packed('rules = "omnibus"')), "damaged"),
    }
    for link, said in cases.items():
        with pytest.raises(hl.RecordError, match=said):
            study_in_link(link)


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_any_run_of_changes_is_refused_or_kept(name):
    rng, rules = random.Random(name), RULES[name]
    study, made = study_of(random_match(rules, 7), rng.randrange(rules.players)), 0
    for _ in range(12):
        line = rng.randrange(len(study.lines))
        deal = study.lines[line].deal
        step = rng.randint(0, len(deal.entries))
        here = deal.at(step)
        choices, size = list(here.possible) or [""], here.ask and here.ask.size
        typed = rng.sample(choices, min(size, len(choices))) if size else rng.choice(choices)
        try:
            if (way := rng.choice(["correct", "insert", "branch", "branch", "noted", "remove"])) == "noted":
                study = study.noted(step, str(step), line)
            else:
                study = getattr(study, way)(step, *([] if way == "remove" else [typed]), line).study
        except hl.HeartsError as error:
            assert error.say("fa") != error.say("en")
        else:
            made += 1
            kept(study)
            assert all(not each.deal.fault and (not each.misfit or each.misfit[1].say()) for each in study.lines)
    assert made
