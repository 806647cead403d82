import socket

import pytest

from hearts_learn.server import network


def test_a_busy_usual_port_gives_way_to_a_later_one():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        usual = range(taken, min(taken + 20, network.LAST_PORT + 1))
        assert network.free_port(None, usual) in usual[1:]
        assert network.free_port(None, usual[:1]) != taken


@pytest.mark.parametrize("text", ["8080", " 8080 ", "۸۰۸۰"])
def test_a_port_as_people_type_it(text):
    assert network.read_port(text) == 8080


@pytest.mark.parametrize(
    ("header", "on_loopback", "on_a_network"),
    [
        ("localhost:8866", True, True),
        ("LOCALHOST", True, True),
        ("127.0.0.1:8866", True, True),
        ("[::1]:8866", True, True),
        ("192.168.1.20:8866", False, True),
        ("teacher.local:8866", False, True),
        ("elsewhere.example", False, True),
        ("localhost.elsewhere.example", False, True),
        ("127.0.0.1.elsewhere.example", False, True),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_which_host_headers_are_ours(header, on_loopback, on_a_network):
    assert network.is_own_host(header, "127.0.0.1") == on_loopback
    assert network.is_own_host(header, "0.0.0.0") == on_a_network


@pytest.mark.parametrize(
    ("host", "url"),
    [("0.0.0.0", "http://127.0.0.1:80"), ("::", "http://[::1]:80"), ("localhost", "http://localhost:80")],
)
def test_the_printed_address_is_one_that_a_browser_can_open(host, url):
    assert network.address(host, 80) == url
