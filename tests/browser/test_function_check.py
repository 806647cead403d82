"""The check of a learner's function, as it is drawn."""

import pytest
from playwright.sync_api import expect

import hearts_learn as hl
from tests.browser import harness


@pytest.mark.long
def test_a_fault_is_shown_on_cards_with_its_code_left_to_right_and_as_text(stage):
    def could_be(view, hands):
        print("<b>looking</b>")
        return True

    check = hl.exercises.write_function("تابع `could_be(view, hands)` را بنویسید.", could_be, "could be", lang="fa")
    page = stage(check, width=390)
    expect(page.locator(".hl-function .hl-scene [data-card]").first).to_be_visible()
    expect(page.locator(".hl-function dd").nth(1)).to_have_text("<b>looking</b>")
    for count in (1, 2, 3):
        page.locator('[data-do="hint"]').click()
        expect(page.locator(".hl-exercise-hints li")).to_have_count(count)
    solution = page.locator(".hl-function pre").last
    expect(solution).to_contain_text("def could_be(view, hands):")
    expect(solution).to_have_css("direction", "ltr")
    assert harness.accessibility_faults(page, ".hl-function") == []
