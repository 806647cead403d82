"""The app behind nginx, and the lessons under plain Voila."""

import shutil
import socket
import sys

import pytest
from playwright.sync_api import expect

from hearts_learn.paths import NOTEBOOKS
from tests.browser import harness
from tests.browser.fronts import a_port, answering, learn_something
from tests.server.installing import ROOT
from tests.server.serving import eventually, running, serving

pytestmark = pytest.mark.slow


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
        with answering(
            ["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"], f"http://127.0.0.1:{port}/hearts/health"
        ):
            page, other = new_page(host="school.test"), new_page(host="school.test")
            page.goto(site)
            learn_something(page, site)
            other.goto(site)
            expect(other.locator(".hl-site-continue")).to_have_count(0)
            eventually(lambda: app.kernels() == 0, "the pages' kernels to end")
            # As under HTTP/3, the request names its host but has no Host header.
            with socket.create_connection(("127.0.0.1", port)) as client:
                client.sendall(f"GET {site}health HTTP/1.0\r\n\r\n".encode())
                assert b" 200 " in client.recv(100)


def test_under_plain_voila_on_the_folder_a_lesson_leads_to_the_next(new_page):
    flags = ("--no-browser", f"--port={a_port()}", "--Voila.ip=127.0.0.1")
    with running(NOTEBOOKS, *flags, command=(sys.executable, "-m", "voila")) as voila:
        page = new_page()
        # Voila's own template names a CDN.
        page.route(lambda url: url.startswith("https://"), lambda route: route.abort())
        page.goto(voila.url("voila/render/fa/02-tricks.ipynb"))
        expect(page.locator(".hl-exercise").first).to_be_visible()
        expect(page.locator(".jp-RenderedMarkdown p").first).to_have_css("text-align", "start")
        page.locator('a[href*="03-"]').last.click()
        expect(page.locator('[data-exercise^="lesson03"]').first).to_be_visible()
        harness.leave(page)
        page.problems.clear()
