"""Serve the app and open it in a browser."""

import argparse
import json
import os

from hearts_learn.app.console import add_language
from hearts_learn.app.startup import skip_slow_imports
from hearts_learn.text import current_language

# Not public: the tests use it to set what no flag does, as JSON with the fields of `Settings`.
PRIVATE_SETTINGS = "_HEARTS_LEARN_SETTINGS"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the port to listen on (default: 8866, or the next that is free)")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this computer only)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    add_language(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_learn.app.network import listen, read_host, read_port

    host = read_host(args.host)
    # Before the slow import, so that a mistyped flag is answered at once.
    sockets = listen(host, read_port(args.port))

    skip_slow_imports()
    from hearts_learn.app.server import serve
    from hearts_learn.app.settings import Settings

    private = json.loads(os.environ.get(PRIVATE_SETTINGS, "{}"))
    serve(Settings(host=host, lang=current_language(), open_browser=not args.no_browser, **private), sockets)
