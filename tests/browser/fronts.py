"""Other servers to put in front of the app, on loopback."""

import os
import secrets
import subprocess
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from playwright.sync_api import expect

from hearts_learn.server.network import APP_PORTS, free_port
from tests.browser import harness
from tests.browser.playing import take_turn, turn
from tests.server.installing import ROOT
from tests.server.processes import eventually, in_own_group

USERS = ("ava", "ژیلا")  # the second has percent-escapes in her addresses


def a_port():
    return free_port(0, APP_PORTS)


@contextmanager
def answering(command, url, **options):
    def answers():
        assert running.poll() is None
        with suppress(OSError):
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).status == 200

    with in_own_group(command, **options) as running:
        eventually(answers, url)
        yield running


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


class Hub(NamedTuple):
    address: str
    password: str
    pid: int
    homes: Path

    def app_of(self, user):
        return f"{self.address}/user/{quote(user)}/hearts/"

    def log_in(self, page, user):
        page.goto(self.address)
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill(self.password)
        page.get_by_label("Password").press("Enter")
        page.wait_for_url(self.app_of(user) + "*")


@contextmanager
def running_hub(environment):
    """The shipped configuration, over Binder's requirements."""
    environment.install("-r", "binder/requirements.txt", "jupyterhub>=5,<7")
    scripts, folder = environment.scripts, environment.folder / "hub"
    folder.mkdir()
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, "configurable-http-proxy@5"], check=True)
    port, password = a_port(), secrets.token_hex(16)
    ours = f"""
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{a_port()}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{a_port()}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.Authenticator.allowed_users = {set(USERS)}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{folder}/{{username}}"
c.Spawner.args = ["--allow-root"]
"""
    (folder / "jupyterhub_config.py").write_text((ROOT / "hosting/jupyterhub_config.py").read_text() + ours)
    path = os.pathsep.join(map(str, [scripts, folder / "node_modules/.bin", os.environ["PATH"]]))
    hub = f"http://127.0.0.1:{port}"
    with answering(
        [scripts / "jupyterhub"], f"{hub}/hub/health", cwd=folder, env=os.environ | {"PATH": path}
    ) as running:
        yield Hub(hub, password, running.pid, folder)
