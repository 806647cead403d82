"""How the server starts, and how it and its kernels end."""

import os
import re
import shutil
import signal
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from hearts_learn.cli.commands.serve import PRIVATE_SETTINGS
from hearts_learn.server.network import APP_PORTS
from hearts_learn.text import say
from tests.server.serving import COMMAND, PATIENCE, eventually, kernel_id, running, serving
from tests.server.small_course import write_small_course
from tests.server.visitor import Visitor


def kernel_process(page):
    return psutil.Process(int(re.search(r"pid (\d+)", page)[1]))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal to send to one process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.long
def test_a_signal_quietly_stops_the_server_and_every_kernel(tmp_path, name):
    with serving(notebooks=write_small_course(tmp_path)) as server:
        server.request("en/play")
        loading = server.connect()
        loading.request("GET", "/en/waiting")
        children = psutil.Process(server.process.pid).children
        eventually(lambda: sum(each.num_threads() > 3 for each in children(recursive=True)) == 2, "a second kernel")
        started = children(recursive=True)
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(PATIENCE) == 0, server.log
        assert [each for each in started if each.is_running()] == []
        assert server.log.splitlines()[1:] == [server.address, say("app-how-to-stop")]
        loading.close()


def test_kernels_started_afresh_are_limited_too_and_end_when_their_page_is_left_or_idle(tmp_path):
    settings = {"notebooks": write_small_course(tmp_path), "forks": False, "unclaimed_seconds": 0}
    with serving("--shared", "--max-learners", "۱", **settings) as server:
        ava, ben = Visitor(server), Visitor(server)
        loading = server.connect()
        ava.request("en/")
        loading.request("GET", "/en/waiting", headers=ava.cookie)
        response, text = loading.getresponse(), b""
        while b"api/claim" not in text:
            text += response.read1()
        ava.request(f"voila/api/claim/{kernel_id(text.decode())}", "POST")
        (tmp_path / "en/go").touch()
        ava.attach((text + response.read()).decode())
        loading.close()
        busy = ben.request("fa/play")
        assert busy.status == 503 and "صندلی" in busy.text
        ava.leave()
        assert "pid" in ben.request("en/play").text
        eventually(lambda: server.kernels() == 0, "the page that was left, and the idle one, to end")


@pytest.mark.skipif(os.name == "nt", reason="the stand-in browser is a shell command")
def test_with_the_usual_port_busy_it_opens_a_browser_at_another_in_the_chosen_language(tmp_path):
    opened = tmp_path / "opened"
    with ExitStack() as stack:
        with suppress(OSError):  # then it is busy already
            stack.enter_context(socket.create_server(("127.0.0.1", APP_PORTS[0])))
        env = {"BROWSER": f"sh -c 'echo %s > {opened}'", PRIVATE_SETTINGS: '{"forks": false}'}
        server = stack.enter_context(running("--lang", "fa", env=env))
        assert f":{APP_PORTS[0]}/" not in server.address
        assert eventually(lambda: opened.exists() and opened.read_text().strip()) == server.address
        assert '<html lang="fa" dir="rtl"' in server.request("", headers={"Accept-Language": "en"}).text


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit")
@pytest.mark.long
def test_it_raises_its_limit_of_open_files_and_is_busy_before_it_reaches_it(tmp_path):
    limited = ("sh", "-c", 'ulimit -Sn 40; ulimit -Hn 160; exec "$@"', "sh", *COMMAND)
    with serving("--shared", command=limited, notebooks=write_small_course(tmp_path)) as server:
        learners = [Visitor(server) for _ in range(10)]
        statuses = [learner.open("en/play").status for learner in learners]
        assert statuses[:4] == [200] * 4 and set(statuses[4:]) <= {200, 503} and statuses[-1] == 503
        assert server.kernels() == statuses.count(200)
        for learner in learners:
            learner.leave()
        eventually(lambda: server.kernels() == 0, "the kernels to end")
        assert learners[-1].request("en/play").status == 200
        assert "Traceback" not in server.log


@pytest.mark.skipif(os.name == "nt", reason="Windows clears nothing that is in use")
@pytest.mark.long
def test_it_goes_on_when_its_temporary_folder_is_cleared(tmp_path):
    with TemporaryDirectory() as name, serving(notebooks=write_small_course(tmp_path), env={"TMPDIR": name}) as server:
        temporary, reader = Path(name), Visitor(server)
        earlier = kernel_process(reader.open("en/play").text)
        reader.wait_for_an_answer()
        for folder in temporary.iterdir():
            shutil.rmtree(folder)
        assert kernel_process(server.request("en/play").text) != earlier
        reader.wait_for_an_answer()
        with pytest.raises(InvalidStatus, match="404"):
            server.socket(reader.html)
        reader.leave()

        shutil.rmtree(temporary)
        temporary.touch()
        assert [server.request(path).status for path in ("health", "en/play")] == [503, 500]
        temporary.unlink()
        assert [server.request(path).status for path in ("health", "en/play")] == [200, 200]
