"""All that we rely on in Python and Jupyter that they do not promise. A test in tests/server pins each."""

import os
import sys
from pathlib import Path

# jsonschema would compile a grammar of IRIs, which no Jupyter schema uses, for nearly half of a server's start-up.
SLOW_IN_A_SERVER = ("rfc3987_syntax",)
# No visitor debugs or completes code, and a kernel starts sooner and smaller without the means to.
SLOW_IN_A_KERNEL = ("debugpy", "jedi")
# ipykernel says so when a message overtakes the opening of its comm, and then handles both.
HARMLESS_WARNING = "No such comm"
# With this parent, ipykernel neither ends with the process that it was forked from nor prints advice for a console.
UNWATCHED_PARENT = 1


def skip_imports(names: tuple[str, ...]) -> None:
    """Whatever imports these goes on as if they were not installed."""
    for name in names:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]


def forkserver_folder() -> Path:
    from multiprocessing.util import get_temp_dir

    return Path(get_temp_dir())


def kill_forkserver() -> None:
    """The next fork starts another."""
    import psutil

    for child in psutil.Process().children():
        if child.status() != psutil.STATUS_ZOMBIE and "multiprocessing.forkserver" in " ".join(child.cmdline()):
            child.kill()
            os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)  # left for multiprocessing to collect
