"""The app behind nginx, on JupyterHub, and as Binder builds it."""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.fronts import USERS, a_port, process, running_hub
from tests.browser.playing import take_turn, turn
from tests.server.installing import ROOT, environment
from tests.server.serving import eventually, serving

pytestmark = pytest.mark.slow


def learn_something(page, site):
    """From the home page, by its links."""
    page.get_by_role("link", name="I have never played").click()
    harness.wait_until_live(page)
    page.locator('[data-exercise="lesson01-highest"] [data-card="AC"]').click()
    expect(page.locator("[data-solved]")).to_have_count(1)
    page.get_by_role("link", name="Play", exact=True).click()
    harness.wait_until_live(page)
    assert page.url == f"{site}en/play"
    take_turn(page)
    assert turn(page) == "play"
    page.locator(".hl-site-brand").click()
    expect(page.get_by_role("link", name="Continue lesson 1")).to_be_visible()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_behind_nginx(new_page, tmp_path):
    port = a_port()
    site = f"http://school.test:{port}/hearts/"
    with serving("--base-url", site) as app:
        location = (
            (ROOT / "hosting/nginx.conf").read_text().replace("http://127.0.0.1:8866", app.address[: -len("/hearts/")])
        )
        folders = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        http = f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port};\n{location} }} }}"
        (tmp_path / "nginx.conf").write_text(f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} {http}")
        with process(
            ["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"], f"http://127.0.0.1:{port}/hearts/health"
        ):
            page, other = new_page(host="school.test"), new_page(host="school.test")
            page.goto(site)
            learn_something(page, site)
            other.goto(site)
            expect(other.locator(".hl-site-continue")).to_have_count(0)
            eventually(lambda: app.kernels() == 0, "the pages' kernels to end")


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_on_jupyterhub_two_users_each_have_their_own_progress(new_page, tmp_path):
    with running_hub(tmp_path) as hub:
        for user in USERS:
            page = new_page()
            hub.log_in(page, user)
            expect(page.locator(".hl-site-continue")).to_have_count(0)
            page.problems.clear()  # the hub's own pages
            learn_something(page, hub.app_of(user))
            assert list(Path(tmp_path, user).rglob("progress.sqlite3"))
        assert page.request.get(hub.app_of("ava") + "en/progress").status in (403, 404)


def test_binder_can_build_it(tmp_path):
    scripts = environment(tmp_path, "jupyter-repo2docker")
    command = [scripts / "repo2docker", "--no-build", "--user-name", "learner", "--user-id", "1000", ROOT]
    recipe = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "binder/requirements.txt" in recipe and "binder/postBuild" in recipe
