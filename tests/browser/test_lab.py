"""`hearts-learn lab`, as a newcomer meets it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import harness


@pytest.mark.long
def test_a_newcomer_follows_the_start_page_and_picks_up_a_card(lab, new_page):
    page = new_page(height=1400)
    page.goto(lab.address)
    expect(page.locator(".jp-RenderedMarkdown h1")).to_contain_text("Start here")
    harness.run_all(page)
    queen = page.locator('.hl [data-card="QS"]')
    queen.click()
    expect(queen).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".hl[data-waiting]")).to_have_count(0)

    cell = page.locator(".jp-CodeCell .cm-content").last
    expect(cell).to_have_css("white-space", "break-spaces")  # or a long Persian string would hide its beginning
    cell.fill('hl.Hand("2C KD")')
    cell.press("Shift+Enter")
    expect(page.locator('.hl [data-card="KD"]')).to_be_visible()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)


@pytest.mark.long
def test_a_widget_says_when_its_kernel_has_gone_and_is_saved_as_its_picture(lab, show_in_lab):
    page = show_in_lab('hl.Hand("QS 4H")')
    expect(page.locator('.hl [data-card="QS"]')).to_be_visible()
    session = json.loads(lab.request(f"/api/sessions?{lab.query}").body)[-1]
    with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
        page.keyboard.press("ControlOrMeta+s")
    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.locator("[data-trouble=stopped]")).to_contain_text("Run All Cells")

    harness.open_in_lab(page, lab, session["path"])
    expect(page.locator(".jp-RenderedHTML img")).to_be_visible()


@pytest.mark.slow
def test_persian_reads_right_to_left_before_and_after_a_run(visit_lab):
    page = visit_lab("fa/start-here.ipynb", height=1400)
    paragraph = page.locator(".jp-RenderedMarkdown p").first
    expect(paragraph).to_have_css("direction", "rtl")
    expect(paragraph).to_have_css("text-align", "start")
    harness.run_all(page)
    expect(page.locator(".hl").first).to_have_css("direction", "rtl")
    expect(paragraph).to_have_css("direction", "rtl")


@pytest.mark.slow
def test_enter_sends_what_was_typed_and_starts_a_new_line_in_a_note(show_in_lab):
    page = show_in_lab("hl.Analysis()")
    page.locator('[name="cards"]').press_sequentially("as qs\n")
    expect(page.locator(".hl-board-prompt")).to_contain_text("2 of 13")
    note = page.locator(".hl-analysis-note textarea")
    note.press_sequentially("one\ntwo")
    expect(note).to_have_value("one\ntwo")


def test_it_starts_without_a_warning(lab):
    assert "Warning" not in lab.log.partition(lab.address)[0]


def test_jupyterlab_has_no_news_or_updates_to_fetch_and_needs_its_token(lab):
    settings = lab.request(f"/lab/api/settings/@jupyterlab/apputils-extension:notification?{lab.query}")
    choices = json.loads(settings.body)["schema"]["properties"]
    assert (choices["fetchNews"]["default"], choices["checkForUpdates"]["default"]) == ("false", False)
    assert lab.request("/api/contents").status == 403
