"""One kernel to an open page: who gets one, how it starts, and when it ends."""

import asyncio
import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config

from hearts_learn.server.connection import DiscreetConnection
from hearts_learn.server.forking import ONE_THREAD, PROVISIONER
from hearts_learn.server.settings import Settings

# No visitor debugs or completes code, and a kernel starts sooner and smaller without the means to.
_LAUNCH = """
import sys
sys.modules["debugpy"] = sys.modules["jedi"] = None
from ipykernel.kernelapp import launch_new_instance
launch_new_instance()
"""
_LONGEST_SOCKET_FOLDER = 50  # a socket's whole path may have 107 bytes
_OPTIONS = ("--HistoryManager.enabled=False", "--InteractiveShell.colors=nocolor")


class OwnPython(KernelSpecManager):
    """The Python that runs the server, whatever kernels the user has installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class PagePython(OwnPython):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [sys.executable, "-c", _LAUNCH, "-f", "{connection_file}", *_OPTIONS]
        return spec


class ForkedPython(PagePython):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.metadata["kernel_provisioner"] = {"provisioner_name": PROVISIONER}
        return spec


def transport(connection_dir: str) -> Config:
    """Socket files where they will do: they are private, and a port could be taken before its kernel opens it."""
    if sys.platform == "linux" and len(connection_dir) <= _LONGEST_SOCKET_FOLDER:
        return Config({"KernelManager": {"transport": "ipc"}})
    return encryption()


def encryption() -> Config:
    """Keeps other users of this computer from listening to a kernel, where Jupyter and ZeroMQ are able to."""
    is_able = zmq.has("curve") and hasattr(AsyncMappingKernelManager, "transport_encryption")
    return Config({"MappingKernelManager": {"transport_encryption": "auto"}} if is_able else {})


@dataclass(eq=False)
class PageLoad:
    """A page whose notebook is still being run."""

    browser: str
    env: dict[str, str]
    kernel_id: str = ""
    is_abandoned: bool = False


# Voila starts a page's kernel itself and keeps the id. This is how the id finds its way to the right page.
_this_load: ContextVar[PageLoad] = ContextVar("this_load")


class PageKernels(AsyncMappingKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._loads: set[PageLoad] = set()
        self._ending: dict[str, asyncio.Task[None]] = {}
        self._browsers: dict[str, str] = {}  # by kernel, oldest first
        self._claimed: set[str] = set()  # kernels whose page has connected
        self._last_in: dict[str, float] = {}  # by browser

    @property
    def in_use(self) -> int:
        """Kernels that are running or about to."""
        return len(self) + sum(not load.kernel_id for load in self._loads)

    def _pages_of(self, browser: str) -> list[str]:
        return [kernel for kernel, owner in self._browsers.items() if owner == browser]

    def belongs_to(self, kernel_id: str, browser: str) -> bool:
        return self._browsers.get(kernel_id) == browser

    def admits(self, browser: str, settings: Settings) -> bool:
        """Someone who is in, or has just been, is never turned away."""
        starting = [load.browser for load in self._loads]
        present = {*starting, *self._browsers.values()}
        if starting.count(browser) >= settings.pages_each:
            return False
        return browser in present or browser in self._last_in or len(present) < settings.most_learners

    def end_pages_of(self, browser: str, but_newest: int = 0) -> None:
        for kernel_id in self._pages_of(browser)[::-1][but_newest:]:
            self.end(kernel_id)

    def claim(self, kernel_id: str) -> None:
        self._claimed.add(kernel_id)

    @contextmanager
    def loading_page(self, browser: str, env: dict[str, str]) -> Iterator[PageLoad]:
        load = PageLoad(browser, env)
        self._loads.add(load)
        _this_load.set(load)
        try:
            yield load
        finally:
            self._loads.remove(load)
            self.notify_disconnect(load.kernel_id)
            if load.is_abandoned:
                self.end(load.kernel_id)

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        # An empty IPython folder, so that the user's start-up scripts do not run in a visitor's page.
        load, ipython = _this_load.get(), str(Path(self.connection_dir, "ipython"))
        kwargs["env"] = {**kwargs["env"], **ONE_THREAD, **load.env, "IPYTHONDIR": ipython}
        kernel_id: str = await super().start_kernel(**kwargs)
        load.kernel_id, self._browsers[kernel_id] = kernel_id, load.browser
        self.notify_connect(kernel_id)
        return kernel_id

    async def is_running(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    def end(self, kernel_id: str) -> None:
        """Shut a kernel down in the background, once its page has loaded. Asking twice does no harm."""
        if load := next((load for load in self._loads if load.kernel_id == kernel_id), None):
            load.is_abandoned = True
        elif kernel_id in self and kernel_id not in self._ending:
            DiscreetConnection.hang_up(kernel_id)
            task = self._ending[kernel_id] = asyncio.ensure_future(self.shutdown_kernel(kernel_id))
            task.add_done_callback(lambda _: self._ending.pop(kernel_id))
            browser = self._browsers.pop(kernel_id, "")
            if kernel_id in self._claimed:
                self._claimed.remove(kernel_id)
                self._last_in[browser] = time.monotonic()

    async def end_all(self) -> None:
        await asyncio.gather(*self._ending.values(), return_exceptions=True)
        await self.shutdown_all(now=True)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if kernel_id in self:
            self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]

    def end_idle(self, settings: Settings) -> None:
        now, long_ago = datetime.now(UTC), time.monotonic() - settings.seat_seconds
        self._last_in = {browser: at for browser, at in self._last_in.items() if at > long_ago}
        for kernel_id in self.list_kernel_ids():
            limit = min(
                settings.detached_seconds, math.inf if kernel_id in self._claimed else settings.unclaimed_seconds
            )
            limit = settings.attached_seconds if self._kernel_connections.get(kernel_id) else limit
            kernel: Any = self.get_kernel(kernel_id)
            # One that is still starting has had no activity, and reading the trait would raise.
            if kernel.trait_has_value("last_activity") and (now - kernel.last_activity).total_seconds() > limit:
                self.end(kernel_id)
