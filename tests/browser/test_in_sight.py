"""What answers a tap is on the screen, and so is what the learner needs next."""

from random import Random

import pytest
from playwright.sync_api import expect

import hearts_learn as hl
from hearts_learn.store import this_learner
from tests.browser.playing import FREE_CARD, HAND, do, take_turn, turn
from tests.notebooks.course import LESSONS
from tests.screens.matches import mid_trick
from tests.store.test_store import FIXTURES

pytestmark = pytest.mark.long
SCREENS = pytest.mark.parametrize(("lang", "width", "height"), [("en", 1280, 720), ("fa", 390, 664)])


def in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)


def press(page, selector):
    """From as high up the page as it can be pressed, which leaves the least room below it."""
    page.locator(selector).first.evaluate("element => element.scrollIntoView({ block: 'end' })")
    page.locator(selector).first.press("Enter")


@SCREENS
def test_a_puzzles_hint_verdict_and_successor(stage, monkeypatch, lang, width, height):
    monkeypatch.setattr("hearts_learn.screens.practice.screen.Random", lambda: Random(1))
    page = stage(hl.Practice("dump_the_queen", lang=lang), width=width, height=height)
    press(page, '[data-do="hint"]')
    in_sight(page, "[role=status] li")
    press(page, FREE_CARD)
    in_sight(page, ".hl-outcome > :first-child", '[data-do="next"]')
    do(page, "next")
    expect(page.locator(".hl-outcome")).to_have_count(0)
    in_sight(page, ".hl-pane-title", HAND)


@SCREENS
def test_the_table_after_the_builder_and_after_a_hint(stage, lang, width, height):
    page = stage(hl.RuleBuilder(lang=lang), width=width, height=height)
    do(page, "play")
    in_sight(page, ".hl-cloth")
    press(page, '[data-do="hint"]')
    in_sight(page, ".hl-hints")
    page.evaluate("scrollBy(0, 150)")
    for _ in range(3):
        page.locator(FREE_CARD).first.dispatch_event("click")
    page.locator('[data-do="confirm"]').dispatch_event("click")
    expect(page.locator(".hl-hints")).to_have_count(0)
    in_sight(page, ".hl-cloth")


def test_an_exercises_hint_and_verdict_and_open_hands_that_lie_as_the_seats_do(stage_page):
    ending = next(lesson for lesson in LESSONS if str(lesson) == "fa/11-the-endgame")
    page = stage_page(ending, width=390, height=664)
    assert page.evaluate("scrollY") == 0
    box = ".hl-exercise:has([data-felt] > .hl-scene-rows:not(.hl-scene-history))"
    press(page, f'{box} [data-do="hint"]')
    in_sight(page, ".hl-exercise-hints li")

    def from_the_left(selector):
        found = page.locator(box).first.locator(selector).all()
        return [each.inner_text() for each in sorted(found, key=lambda each: each.bounding_box()["x"])]

    page.set_viewport_size({"width": 1280, "height": 720})
    assert from_the_left(".hl-scene-label") == from_the_left(".hl-side:not([data-side=bottom]) .hl-name") != []
    press(page, f"{box} {FREE_CARD}")
    in_sight(page, ".hl-verdict")


def test_the_totals_after_a_long_form_and_the_fault_in_one(stage):
    page = stage(hl.Scoreboard(hl.variant("cancellation").but(players=10, no_tricks_bonus=5)), width=390, height=664)
    page.locator('[name="count-0-0"]').select_option("26")
    press(page, '[data-do="add"]')
    in_sight(page, ".hl-notice")
    page.locator('[name="count-1-1"]').select_option("2")
    press(page, '[data-do="add"]')
    in_sight(page, "thead th:first-child", '[data-do="correct-0"]', "tfoot th")


def test_the_question_about_anothers_file(stage):
    this_learner().rename("Ava")
    page = stage(hl.Progress(), width=390, height=664)
    with page.expect_file_chooser() as chooser:
        press(page, '[name="import"]')
    chooser.value.set_files(FIXTURES / "export-1.json")
    in_sight(page, '[data-do="merge-yes"]')


def test_a_table_that_is_not_in_use_never_moves_the_page(stage):
    table = hl.Table(seed=1, pace="instant")
    page = stage(table, height=400)
    take_turn(page)
    turn(page)
    page.get_by_role("heading").first.click()
    place = page.evaluate("scrollY")
    table.receive({"type": "hint", "data": {}, "revision": 0})
    page.stage.refresh(table)
    expect(page.locator(".hl-hints")).to_have_count(1)
    assert page.evaluate("scrollY") == place


def test_a_hand_that_is_drawn_off_the_page_fans_out_when_it_gets_there(stage):
    hand = hl.Hand("2C 5D QS AH")
    page = stage(hand)
    frames = "for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame)"
    page.evaluate(f"async () => {{ window.root = document.querySelector('.hl'); root.remove(); {frames}; }}")
    hand.cards = "3C 6D KS KH"
    page.stage.refresh(hand)
    page.evaluate(f"async () => {{ document.querySelector('article').append(root); {frames}; }}")
    assert len({card.bounding_box()["x"] for card in page.locator(".hl-card").all()}) == 4


def test_the_plan_leaves_the_whole_table_in_sight_and_moves_nothing(stage):
    page = stage(hl.Table(match=mid_trick("classic", 1), plan=True, pace="instant", lang="fa"), width=390, height=720)
    places = set()
    for _ in range(2):
        turn(page)
        expect(page.locator(f"{HAND} .hl-badge").first).to_be_visible()
        in_sight(page, ".hl-seats", HAND, ".hl-plan-line", ".hl-toolbar")
        places.add(tuple(page.locator(part).bounding_box()["y"] for part in (HAND, ".hl-plan")))
        take_turn(page, lambda card: card.dispatch_event("click"))
    assert len(places) == 1 and page.evaluate("scrollY") == 0
