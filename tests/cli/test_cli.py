import json
import os
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest

from hearts_learn.cli import main as cli
from hearts_learn.cli.commands import serve
from tests.server.serving import COMMAND


@pytest.fixture
def served(monkeypatch):
    """The arguments that `serve` would have run with."""
    calls = []
    monkeypatch.setattr(serve, "run", calls.append)
    return calls


@pytest.mark.parametrize(
    ("words", "port", "host"),
    [
        ([], None, "127.0.0.1"),
        (["SERVE"], None, "127.0.0.1"),
        (["--port", "9000"], "9000", "127.0.0.1"),
        (["--port=9000", "serve"], "9000", "127.0.0.1"),
        (["--no-browser", "serve", "--port", "9000"], "9000", "127.0.0.1"),
        (["--host", "lab"], None, "lab"),
    ],
)
def test_serve_is_the_default_and_options_may_come_first(served, words, port, host):
    assert cli.main(words) == 0
    assert [(args.port, args.host) for args in served] == [(port, host)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["srve"], "Did you mean serve?"),
        (["serve", "--prot", "1"], "“--prot 1”"),
        (["serve", "--port"], "hearts-learn serve --help"),
        (["--port", "abc"], "“abc” is not a port"),
        (["--port", "65536"], "“65536” is not a port"),
        (["--port", "-1"], "“-1” is not a port"),
        (["--host", " "], "is not an address of this computer"),
        (["--host", "a..b"], "“a..b” is not an address of this computer"),
        (["--lang", "xx"], "“xx”"),
        (["--lang", "Persian", "--port", "abc"], "درگاه"),
        (["lab", ""], "is not a folder"),
        (["lab", __file__], "is not a folder"),
        (["lab", f"{__file__}/inside"], "could not be copied"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(capsys, words, cause):
    assert cli.main(words) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert err.count("\n") == 1


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_that_was_asked_for_is_an_error(capsys, command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert cli.main([command, "--port", str(port)]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize("words", [["--help"], ["help"]])
def test_help_lists_every_command(capsys, words):
    with pytest.raises(SystemExit, match="0"):
        cli.main(words)
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line.strip()}
    assert {"serve", "lab", *cli.COMMANDS} <= listed


def test_version(capsys):
    assert cli.main(["--version"]) == 0
    assert capsys.readouterr().out == f"hearts-learn {version('hearts-learn')}\n"


def test_help_loads_no_slow_library():
    run = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "argparse" in loaded
    assert not loaded & {"numpy", "voila", "ipywidgets", "jupyterlab", "tornado"}


def printed(statement, **env):
    script = f"from hearts_learn.cli.console import *; prepare_streams(); {statement}"
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    return subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, env=inherited | env).stdout


def test_a_console_without_suit_symbols_gets_letters():
    statement = r"print('\u2066Q\u2660\u2069 \u221213')"
    assert printed(statement, PYTHONIOENCODING="cp437").strip() == b"QS -13"


def test_json_is_exact_on_any_console():
    assert json.loads(printed(r"print_json(['Q\u2660'])", PYTHONIOENCODING="cp437")) == ["Q♠"]


def test_a_pipe_gets_utf8_in_any_locale():
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert printed(r"print('Q\u2660')", **env).decode().strip() == "Q♠"


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "--version"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")
