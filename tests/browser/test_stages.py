"""A deal that is played through: what only a browser shows of it."""

import pytest
from playwright.sync_api import expect

import hearts_learn as hl
from tests.browser import harness
from tests.exercises.deals import RECORD
from tests.exercises.learner import answer


@pytest.mark.slow
def test_a_guided_deal_finds_its_place_lets_the_cards_fall_and_takes_no_answer_from_a_held_key(stage):
    def guided():
        return hl.exercises.guided_deal(RECORD, stops=[10], id="week-1")

    answer(guided(), "next")
    exercise = guided()
    page = stage(exercise, width=390)
    box, on_felt = page.locator(".hl-exercise"), page.locator(".hl-felt [data-card]")
    expect(box).to_contain_text("You passed")
    page.locator(".hl-hand button").first.click()
    expect(box).to_contain_text("Press “Go on”")
    page.locator('[data-option="next"]').click()
    expect(box).to_have_attribute("data-playing", "")
    assert on_felt.count() < 4
    expect(on_felt).to_have_count(4)
    page.locator('[data-option="skip"]').press("Enter")
    expect(page.locator(".hl-stage-question")).to_be_focused()
    page.keyboard.press("Enter")
    expect(box).not_to_have_attribute("data-playing", "")
    assert exercise._attempt.steps[-1] == ["answer", "skip"]
    page.locator(".hl-stage-recall summary").click()
    expect(page.locator(".hl-stage-recall .hl-scene-row")).to_have_count(11)
    assert harness.accessibility_faults(page, ".hl-exercise") == []
