"""Other servers to put in front of the app, on loopback."""

import os
import secrets
import subprocess
import urllib.request
from contextlib import contextmanager, suppress
from typing import NamedTuple

from hearts_learn.server.network import APP_PORTS, free_port
from tests.server.installing import ROOT, environment
from tests.server.serving import eventually

USERS = ("ava", "ben")


def a_port():
    return free_port(0, APP_PORTS)


@contextmanager
def process(command, url, **options):
    def answers():
        assert running.poll() is None
        with suppress(OSError):
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).status == 200

    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as running:
        try:
            eventually(answers, url)
            yield running
        finally:
            running.terminate()


class Hub(NamedTuple):
    address: str
    password: str
    pid: int

    def app_of(self, user):
        return f"{self.address}/user/{user}/hearts/"

    def log_in(self, page, user):
        page.goto(self.address)
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill(self.password)
        page.get_by_label("Password").press("Enter")
        page.wait_for_url(self.app_of(user) + "*")


@contextmanager
def running_hub(folder):
    """The shipped configuration, over Binder's requirements in a clean environment. Homes are in `folder`."""
    scripts = environment(folder, "--compile-bytecode", "-r", "binder/requirements.txt", "jupyterhub>=5,<7")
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
    with process([scripts / "jupyterhub"], f"{hub}/hub/health", cwd=folder, env=os.environ | {"PATH": path}) as running:
        yield Hub(hub, password, running.pid)
