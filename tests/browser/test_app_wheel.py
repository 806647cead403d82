"""The built wheel, installed in a clean environment and used from outside the checkout."""

import os
import subprocess
import venv

import pytest
from playwright.sync_api import expect

from hearts_learn.paths import NOTEBOOKS
from tests.app.serving import serving, serving_lab
from tests.browser import harness

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def command(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    pip = [scripts / "python", "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, NOTEBOOKS.parent], check=True)
    subprocess.run([*pip, "install", *folder.glob("*.whl")], check=True)
    return [scripts / "hearts-learn"]


def test_the_wheel_serves_the_app(command, new_page):
    with serving(command=command) as server:
        page = new_page()
        for path in ("", "fa/02-tricks", "en/play"):
            page.goto(server.url(path))
            harness.wait_until_live(page)
        expect(page.locator(".hl [data-card]").first).to_be_visible()
        harness.leave(page)


def test_the_wheel_opens_the_whole_course_in_jupyterlab(command, new_page, tmp_path):
    def names(folder):
        return {path.relative_to(folder) for path in folder.glob("*/*.ipynb")}

    with serving_lab(tmp_path, command=command) as lab:
        assert names(lab.notebooks) == names(NOTEBOOKS)
        page = new_page(height=1400)
        harness.open_in_lab(page, lab, "en/start-here.ipynb")
        harness.run_all(page)
        expect(page.locator('.hl [data-card="QS"]')).to_be_visible()
        harness.leave(page)
