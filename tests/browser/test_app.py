"""The frame around a page, in a browser. The course here is a small one of plain pages, served under a prefix."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.server.serving import eventually, kernel_id, markdown, serving, write_notebook
from tests.server.small_course import LONG, write_small_course


@pytest.fixture(scope="module")
def notebooks(tmp_path_factory):
    return write_small_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def server(browser, notebooks):
    with serving(notebooks=notebooks, base_url="/class/7b/") as server:
        yield server


def follow(page, link):
    with page.expect_navigation():
        link.click()
    harness.wait_until_live(page)


def test_a_reader_goes_from_home_to_a_lesson_changes_language_in_place_and_leaves_no_kernel(server, new_page):
    page = new_page()
    page.goto(server.url())
    follow(page, page.get_by_role("link", name="Begin"))
    page.get_by_role("button", name="Press").click()
    expect(page.get_by_role("button", name="Pressed")).to_be_visible()

    page.get_by_role("link", name="Step b").click()
    expect(page.locator(".hl-site-contents [aria-current]")).to_have_text("Step b")
    follow(page, page.get_by_role("link", name="فارسی"))
    assert page.url == server.url("fa/01-first#cell-step-b")
    expect(page.get_by_role("heading", name="Step b")).to_be_in_viewport()
    assert page.locator("article").evaluate("article => getComputedStyle(article).direction") == "rtl"
    eventually(lambda: server.kernels() == 1, "the English page's kernel to end")

    page.close()
    eventually(lambda: server.kernels() == 0, "the closed page's kernel to end")


def test_a_link_to_a_cell_keeps_its_place_while_the_outputs_above_it_grow(server, notebooks, new_page):
    tall = "import ipywidgets\nipywidgets.HTML('<div style=\"height: 900px\">Tall</div>')"
    write_notebook(notebooks / "en/growing.ipynb", markdown(LONG), tall, markdown(f"## Here\n\n{LONG}", id="here"))
    page = new_page()
    page.goto(server.url("en/growing#cell-here"))
    harness.wait_until_live(page)
    assert 0 < page.locator("#cell-here").bounding_box()["y"] < 100


def test_text_can_be_read_before_the_cards_come_and_a_page_says_when_its_kernel_has_gone(server, notebooks, new_page):
    page = new_page()
    page.goto(server.url("en/waiting"), wait_until="commit")
    expect(page.get_by_role("heading", name="Read me")).to_be_visible()
    expect(page.get_by_text("End", exact=True)).to_be_visible()
    expect(page.locator("#cell-button[aria-busy]")).to_be_visible()
    (notebooks / "en/go").touch()
    harness.wait_until_live(page)
    expect(page.get_by_role("alert")).to_have_text("", use_inner_text=True)

    server.request(f"voila/api/shutdown/{kernel_id(page.content())}", "POST")
    follow(page, page.get_by_role("button", name="Reload the page"))
    page.get_by_role("button", name="Press").click()
    expect(page.get_by_role("button", name="Pressed")).to_be_visible()
    page.problems[:] = [problem for problem in page.problems if "/api/kernels/" not in problem]


def test_a_failed_cell_and_those_after_it_say_so_and_the_text_stays(server, new_page):
    page = new_page()
    page.goto(server.url("en/broken"))
    expect(page.get_by_text("could not be shown")).to_have_count(2)
    expect(page.get_by_role("heading", name="Broken")).to_be_visible()


def test_colours_follow_the_system_until_the_reader_chooses(server, new_page):
    page = new_page(dark=True)
    page.goto(server.url())
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Dark colours", pressed=True).click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_on_a_phone_the_lessons_menu_fits_and_leads_on(server, new_page):
    page = new_page(width=320, touch=True)
    page.goto(server.url("fa/2-second"))
    page.get_by_text("درس‌ها", exact=True).tap()
    expect(page.locator(".hl-site-menu ol")).to_be_in_viewport(ratio=1)
    assert harness.accessibility_faults(page) == []
    follow(page, page.locator(".hl-site-menu").get_by_role("link", name="Last"))
    assert page.url == server.url("fa/10-last")


@pytest.mark.parametrize(("path", "options"), [("", {}), ("fa/", {"width": 320, "dark": True})])
def test_the_real_home_page_is_accessible_and_fits(visit, path, options):
    page = visit(path, **options)
    assert harness.accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
