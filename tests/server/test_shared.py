"""Many learners on one server, on the real course."""

import json
import os
import socket
import sqlite3
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from hearts_learn.cli.commands.serve import PRIVATE_SETTINGS
from hearts_learn.cli.main import main
from hearts_learn.screens.messages import LONGEST_PIECE
from hearts_learn.server import network, visits
from hearts_learn.store import Database, Learner, visitors
from hearts_learn.store.schema import VERSION
from tests.server.processes import in_own_group
from tests.server.serving import COMMAND, eventually, kernel_id, serving
from tests.server.visitor import Visitor


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    Learner(Database(folder)).rename("The teacher")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with serving("--host", "0.0.0.0", env={"HEARTS_LEARN_HOME": str(folder)}, pages_each=2) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture(scope="module")
def behind_proxy(folder):
    """For the tests that need no kernel."""
    address = ("--base-url", "https://School.example:443/hearts")
    with serving(*address, env={"HEARTS_LEARN_HOME": str(folder)}, forks=False) as server:
        yield server


@pytest.fixture
def visitor(server):
    made = []
    yield lambda: made.append(Visitor(server)) or made[-1]
    for each in made:
        each.leave()


def named(visitor, name=None):
    visitor.open("en/progress")
    return visitor.send("name", name=name)["body"] if name else visitor.send("hello")["body"]


def test_on_a_network_each_browser_is_its_own_learner_and_never_the_owner(server, visitor, folder):
    ava, ben = visitor(), visitor()
    assert named(ava)["name"] == "" and named(ava, "<i>Ava")["name"] == "<i>Ava" and named(ben)["name"] == ""
    ben.send("erase", revision=1)
    assert named(ava)["name"] == "<i>Ava" and "&lt;i&gt;Ava" in ava.request("en/learner").text
    ben.cookie = {"Cookie": f"{visits.COOKIE}=owner"}
    assert named(ben)["name"] == "" and Learner(Database(folder)).name() == "The teacher"
    assert "HttpOnly" in ava.cookie_given and "SameSite=Lax" in ava.cookie_given
    assert ava.cookie["Cookie"].partition("=")[2].encode() not in (folder / "progress.sqlite3").read_bytes()
    assert stat.S_IMODE((folder / "progress.sqlite3").stat().st_mode) & 0o077 == 0


def test_the_address_for_the_class_is_printed_with_its_code(behind_proxy):
    eventually(lambda: "█" in behind_proxy.log)
    assert "\nhttps://school.example/hearts/\n" in behind_proxy.log
    reply = behind_proxy.request("en/learner", headers={"Host": "school.example", "Origin": "https://school.example"})
    assert reply.status == 200 and "Secure" in reply.headers["Set-Cookie"]
    assert behind_proxy.request("health", headers={"Host": "other.example"}).status == 403
    assert all("127.0.0.1" not in each for each in network.class_addresses("0.0.0.0", 80))


def test_no_one_reaches_anothers_kernel_even_with_its_id(server, visitor):
    ava, ben = visitor(), visitor()
    named(ava)
    named(ben)
    theirs = kernel_id(ava.html)
    assert ben.request(f"api/kernels/{theirs}").status == 404 and ava.request(f"api/kernels/{theirs}").status == 200
    assert ava.request(f"api/kernels/{theirs}", "DELETE").status == 405
    with pytest.raises(InvalidStatus):
        server.socket(ava.html, additional_headers=ben.cookie)
    ben.request(f"voila/api/shutdown/{theirs}", "POST")
    assert ava.send("hello")["body"]["code"]


def test_a_page_cannot_make_or_close_widgets_and_survives_rubbish(server, visitor):
    ava = visitor()
    named(ava)
    state = {"_model_module": "@jupyter-widgets/base", "_model_name": "LayoutModel", "_model_module_version": "2.0.0"}
    ava.post("comm_open", {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": state}})
    ava.post("comm_close", {"comm_id": ava.widgets[0], "data": {}})
    for rubbish in ("", "[]", '{"header": 1}', b"\x00"):
        ava.socket.send(rubbish)
    ava.post("comm_info_request", {})
    replies = iter(lambda: json.loads(ava.socket.recv(60)), None)
    comms = next(reply for reply in replies if reply["msg_type"] == "comm_info_reply")["content"]["comms"]
    assert "mine" not in comms and ava.widgets[0] in comms and ava.send("hello")["body"]["code"]


def test_a_code_brings_a_learner_back_and_switching_ends_the_last_ones_pages(server, visitor):
    ava, elsewhere = visitor(), visitor()
    code = named(ava, "Ava")["code"]
    assert elsewhere.request("fa/learner", "POST", code=f" {code} ").status == 303
    assert named(elsewhere)["name"] == "Ava"
    old_page, old_cookie = kernel_id(ava.html), ava.cookie
    assert ava.request("en/learner", "POST").status == 303
    assert server.request(f"api/kernels/{old_page}", headers=old_cookie).status == 404
    assert named(ava)["name"] == "" and named(elsewhere)["name"] == "Ava"
    assert server.request("en/learner", "POST", {"Origin": "http://other.example"}, "").status == 403


@pytest.mark.long
def test_a_newcomer_to_a_full_store_takes_an_idle_place_or_is_told_the_truth(tmp_path):
    store = Database(tmp_path)
    everyone = [(f"{number:064x}", "Ava" if number else "", str(number)) for number in range(visitors.MOST_VISITORS)]
    store.write(lambda db: db.executemany("INSERT INTO learners VALUES (?, ?, ?, 0)", everyone))
    with serving("--shared", env={"HEARTS_LEARN_HOME": str(tmp_path)}) as server:
        ben, cleo = Visitor(server), Visitor(server)
        assert named(ben, "Ben")["name"] == "Ben"
        refusal = cleo.open("en/progress")
        assert refusal.status == 507 and "no room for a new learner" in refusal.text
        assert cleo.request("en/learner", "POST", code="1").status == 303 and named(cleo)["name"] == "Ava"
        ben.leave()
        cleo.leave()


def test_what_a_page_could_not_save_is_saved_when_it_closes(server, visitor, folder):
    ava = visitor()
    named(ava)
    with closing(sqlite3.connect(folder / "progress.sqlite3", isolation_level=None)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")  # unlike a lock, this is not waited for
        problems = ava.send("name", name="Latecomer")["body"]["problems"]
        db.execute(f"PRAGMA user_version = {VERSION}")
        assert "later version" in problems[0]
        ava.leave()
        eventually(lambda: db.execute("SELECT 1 FROM learners WHERE name = 'Latecomer'").fetchall())


def test_wrong_codes_are_limited_by_browser_and_by_address(behind_proxy, folder):
    code = visitors.visitor(Database(folder), visitors.new_token()).recovery_code()
    guesser = Visitor(behind_proxy)
    tries = [guesser.request("en/learner", "POST", code="1").status for _ in range(visits.MOST_WRONG_BY_BROWSER + 1)]
    assert tries == [400] * visits.MOST_WRONG_BY_BROWSER + [429]
    assert guesser.request("en/learner", "POST", code=code).status == 429
    assert Visitor(behind_proxy).request("en/learner", "POST", code=code).status == 303
    tries = [
        Visitor(behind_proxy).request("en/learner", "POST", code="1").status
        for _ in range(visits.MOST_WRONG_BY_ADDRESS)
    ]
    assert tries.count(400) == visits.MOST_WRONG_BY_ADDRESS - visits.MOST_WRONG_BY_BROWSER


def test_the_largest_piece_of_a_file_reaches_its_screen(visitor):
    ava = visitor()
    named(ava)
    piece = "A" * LONGEST_PIECE
    assert ava.send("import", piece=piece, at=0, size=LONGEST_PIECE)["body"]["code"]


def test_one_browser_holds_only_a_few_kernels(server, visitor):
    ava = visitor()
    kernels = [kernel_id(ava.request("en/score-sheet").text) for _ in range(3)]
    assert [ava.request(f"api/kernels/{kernel}").status for kernel in kernels] == [404, 200, 200]


@pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="no Unix sockets here")
def test_it_serves_a_proxy_on_a_unix_socket_though_the_proxy_quotes_the_users_name_again(tmp_path_factory):
    path = tmp_path_factory.mktemp("s") / "app"
    command = [*COMMAND, "--socket", path, "--base-url", "/user/jos%C3%A9/hearts"]
    with in_own_group(command, stdout=subprocess.PIPE, env=os.environ | {PRIVATE_SETTINGS: '{"forks": false}'}) as app:
        app.stdout.readline()
        with socket.socket(socket.AF_UNIX) as client:
            client.connect(str(path))
            client.sendall(b"GET /user/jos%25C3%25A9/hearts/en/ HTTP/1.0\r\nHost: hub.example\r\n\r\n")
            reply = client.recv(100)
    assert b" 200 " in reply and stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("flag", ["--max-learners=0", "--max-learners=many", "--base-url=/a b/", "--base-url=/../x"])
def test_a_bad_flag_is_named(capsys, flag):
    assert main(["serve", flag]) == 2 and flag.partition("=")[2] in capsys.readouterr().err


def test_many_pages_starting_at_once_all_arrive(server, visitor):
    with ThreadPoolExecutor(12) as pool:
        pages = list(pool.map(lambda each: each.open("en/score-sheet").text, [visitor() for _ in range(12)]))
    assert all("data-model" in page for page in pages) and server.process.poll() is None


def test_a_joined_browser_is_told_that_the_store_cannot_be_read_and_stays_who_it_was(visitor, folder):
    ava, elsewhere = visitor(), visitor()
    elsewhere.request("en/learner", "POST", code=named(ava, "Ava")["code"])
    with closing(sqlite3.connect(folder / "progress.sqlite3", isolation_level=None)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")  # unlike a lock, this is not waited for
        pages = [elsewhere.request(path) for path in ("en/progress", "en/", "fa/progress")]
        switch = elsewhere.request("en/learner", "POST")
        db.execute(f"PRAGMA user_version = {VERSION}")
    assert [page.status for page in pages] == [423] * 3 and "از نسخه" in pages[2].text
    assert "cannot be read just now" in pages[0].text and "later version" in pages[0].text
    assert switch.status == 503 and "could be lost" in switch.text
    assert named(elsewhere)["name"] == "Ava"
