"""A puzzle offers no answer of its own accord."""

from playwright.sync_api import expect

import hearts_learn as hl
from hearts_learn.jupyter.widgets import Retry
from hearts_learn.practice.puzzles.puzzle import puzzle_at
from tests.browser.playing import do


def test_a_bid_has_to_be_chosen_before_it_is_checked(stage, monkeypatch):
    monkeypatch.setattr("hearts_learn.practice.puzzles.round.EFFORT", 0.05)
    match = hl.Match.new("dummy", seed=1)
    retry = Retry(puzzle_at(match, match.deal, ("bids",)))
    page = stage(retry)
    expect(page.locator('[name="answer"] option:checked')).to_have_text("Choose an answer")
    page.locator('[data-do="check"]').click()
    expect(page.locator(".hl-notices")).to_contain_text("Choose an answer")
    assert retry._round.chosen is None
    page.locator('[name="answer"]').select_option("0")
    do(page, "check")
    expect(page.locator(".hl-outcome")).to_be_visible()
    assert retry._round.chosen == 0
