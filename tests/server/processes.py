"""Starting a server so that nothing it does reaches the test run, and nothing of it outlives its test."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

PATIENCE = 120


def eventually(condition, what="the condition"):
    """Wait for a condition to hold, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def in_own_group(command, **options):
    """A process that can signal its whole group without ending pytest."""
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True, **options)
    try:
        yield process
    finally:
        # Kernels, and a hub's user servers, start groups of their own.
        descendants = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
        process.terminate()
        try:
            process.wait(PATIENCE)
        finally:
            for each in descendants:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            if os.name != "nt":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
