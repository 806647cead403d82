import re

import nbformat
import pytest
from playwright.sync_api import expect

import hearts_learn as hl
from hearts_learn.cards import PACK
from hearts_learn.draw import card_svg, to_html
from tests.browser import harness
from tests.draw.reading import first_match
from tests.rules.strategies import random_match

pytestmark = pytest.mark.slow


def pictures():
    crowded = hl.variant("cancellation").but(players=10)
    playing = first_match(crowded, lambda deal: deal.tricks and deal.board.trick.cancelled)
    finished = random_match(crowded, seed=1, deals=2)
    things = [PACK[:17], playing.view(playing.deal.to_act), playing.deal, finished, finished.deal, hl.variant("spot")]
    return "".join(to_html(thing, lang) for lang in ("en", "fa") for thing in things)


def styles(html):
    return {rule.replace(" ", "") for style in re.findall(r'style="([^"]*)"', html) for rule in style.split(";")}


def test_an_untrusted_notebook_keeps_every_image_and_style(lab, visit_lab):
    html = pictures()
    output = nbformat.v4.new_output("display_data", {"text/html": html + "<svg></svg>"})
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=[output])])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, lab.notebooks / "saved.ipynb")
    shown = visit_lab("saved.ipynb").locator(".jp-RenderedHTML")
    expect(shown.locator("img")).to_have_count(html.count("<img"))
    assert shown.locator("svg").count() == 0, "the sanitiser did not run"
    assert styles(shown.inner_html()) == styles(html)
    shown.locator("img").evaluate_all("images => Promise.all(images.map(image => image.decode()))")


@pytest.mark.parametrize("colours", ["color:#212121;background:#fff", "color:#fff;background:#111"])
def test_pictures_fit_a_phone_and_pass_axe(new_page, colours):
    page = new_page(width=360)
    page.set_content(f'<body style="{colours};font:14px sans-serif"><main>{pictures()}</main>')
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert harness.accessibility_faults(page, within="main") == []


def test_each_index_lies_in_the_left_fifth_even_in_a_right_to_left_page(new_page):
    page = new_page()
    page.set_content('<body dir="rtl">' + "".join(f'<div style="width:250px">{card_svg(card)}</div>' for card in PACK))
    # The rank and the suit are the first two paths.
    inked = page.locator("svg").evaluate_all(
        """cards => cards.map(card => {
          const [rank, suit] = card.querySelectorAll("path"), columns = [];
          for (let x = -250; x < 0; x += 2) for (let y = -350; y < 0; y += 6)
            if (rank.isPointInStroke({x, y}) || suit.isPointInFill({x, y})) columns.push(125 + x / 2);
          return [Math.min(...columns), Math.max(...columns)];
        })"""
    )
    assert len(inked) == 52
    assert all(4 <= left < 14 and 42 < right <= 50 for left, right in inked), inked
