"""The package, installed in a clean environment and used from outside the checkout."""

import os
import sys

import pytest
from playwright.sync_api import expect

from hearts_learn.paths import NOTEBOOKS
from tests.browser import harness
from tests.browser.playing import do
from tests.server.installing import ROOT, environment, uv
from tests.server.serving import serving, serving_lab

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["wheel", "git", "lowest", "newest"])
def command(request, browser, tmp_path_factory):
    """Installed in each way, with the oldest dependencies that are allowed, and on the newest Python."""
    folder, python = tmp_path_factory.mktemp("installed"), os.environ.get("NEWEST_PYTHON")
    if request.param == "newest" and not python:
        pytest.skip("set NEWEST_PYTHON to the newest Python's executable")
    if request.param == "wheel":
        uv("build", "--wheel", "--out-dir", folder)
    requirements = {
        "wheel": list(folder.glob("*.whl")),
        "git": [f"git+{ROOT.as_uri()}"],
        "lowest": ["--resolution", "lowest-direct", "-r", "pyproject.toml", "."],
        "newest": ["."],
    }[request.param]
    return [
        environment(folder, *requirements, python=python if request.param == "newest" else sys.executable)
        / "hearts-learn"
    ]


def test_it_serves_the_app(command, new_page):
    with serving(command=command) as server:
        page = new_page()
        for path in ("", "fa/02-tricks", "fa/practice", "en/progress", "en/play"):
            page.goto(server.url(path))
            harness.wait_until_live(page)
        expect(page.locator(".hl [data-card]").first).to_be_visible()
        do(page, "hint")
        expect(page.get_by_text("Hint 1 of 3")).to_be_visible()
        harness.leave(page)


def test_it_opens_the_whole_course_in_jupyterlab(command, new_page, tmp_path):
    def names(folder):
        return {path.relative_to(folder) for path in folder.glob("*/*.ipynb")}

    with serving_lab(tmp_path, command=command) as lab:
        assert names(lab.notebooks) == names(NOTEBOOKS)
        page = new_page(height=1400)
        harness.open_in_lab(page, lab, "en/start-here.ipynb")
        harness.run_all(page)
        expect(page.locator('.hl [data-card="QS"]')).to_be_visible()
        harness.leave(page)
