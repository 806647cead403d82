"""Kernels forked from one process that has already loaded what a page needs. They start sooner, and share memory."""

import multiprocessing
import os
import sys
import threading
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

PROVISIONER = "hearts-learn-fork"  # as pyproject.toml registers it
# On macOS a process that has loaded the system's libraries cannot be forked safely, and Windows cannot fork.
CAN_FORK = sys.platform == "linux"
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def warm_up() -> None:
    """Start loading, in the background. The settings have to be there before NumPy is."""
    from multiprocessing import forkserver

    os.environ.update(ONE_THREAD)
    forkserver.set_forkserver_preload(["hearts_learn.app.warm"])
    # The warm process is started with `python -c`, which would import from the working folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    forkserver.ensure_running()


def _run_kernel(arguments: list[str], env: dict[str, str], cwd: str) -> None:
    from ipykernel.kernelapp import launch_new_instance

    os.setsid()  # so that Ctrl-C reaches only the server
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    launch_new_instance(argv=arguments)


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(1)


class _Forked:
    """As much of `subprocess.Popen` as a provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process = process
        self.kill, self.terminate = process.kill, process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()

    def send_signal(self, number: int) -> None:
        if self._process.pid and self.poll() is None:
            os.kill(self._process.pid, number)


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        arguments = (cmd[cmd.index("-f") :], kwargs["env"], kwargs.get("cwd") or ".")
        process = multiprocessing.get_context("forkserver").Process(target=_run_kernel, args=arguments)
        process.start()
        self.process, self.pid = _Forked(process), process.pid  # type: ignore[assignment]
        return self.connection_info
