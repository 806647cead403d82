"""Copy the course to a folder and open it in JupyterLab.

A notebook that you have changed is never replaced. To start one afresh, delete it and run this again.
"""

import argparse
from pathlib import Path

from hearts_learn.cli.console import add_language
from hearts_learn.paths import NOTEBOOKS
from hearts_learn.server.internals import SLOW_IN_A_SERVER, skip_imports
from hearts_learn.text import current_language, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", nargs="?", default="~/hearts-learn-course", help="your copy (default: %(default)s)"
    )
    parser.add_argument("--port", help="the port to listen on (default: 8888, or the next that is free)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    add_language(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_learn.cli.copying import copy_course, read_folder
    from hearts_learn.server.network import LAB_PORTS, free_port, read_port

    port = free_port(read_port(args.port), LAB_PORTS)
    folder = read_folder(args.folder)
    copied = copy_course(NOTEBOOKS, folder)
    print(say("app-lab-folder", folder=str(folder)))
    if copied.kept:
        print(say("app-lab-kept", count=len(copied.kept)), *(f"  {Path(name)}" for name in copied.kept), sep="\n")

    skip_imports(SLOW_IN_A_SERVER)
    from hearts_learn.cli.jupyter_lab import open_lab

    open_lab(folder, copied.written, current_language(), port, open_browser=not args.no_browser)
