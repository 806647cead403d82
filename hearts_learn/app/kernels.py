"""One kernel to an open page: how it starts, what it may tell the browser, and when it ends."""

import asyncio
import sys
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
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config

from hearts_learn.app.settings import Settings

_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# No visitor debugs or completes code, and a kernel starts sooner and smaller without the means to.
_LAUNCH = """
import sys
sys.modules["debugpy"] = sys.modules["jedi"] = None
from ipykernel.kernelapp import launch_new_instance
launch_new_instance()
"""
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


def encryption() -> Config:
    """Keeps other users of this computer from listening to a kernel, where Jupyter and ZeroMQ are able to."""
    is_able = zmq.has("curve") and hasattr(AsyncMappingKernelManager, "transport_encryption")
    return Config({"MappingKernelManager": {"transport_encryption": "auto"}} if is_able else {})


@dataclass(eq=False)
class PageLoad:
    """A page whose notebook is still being run."""

    kernel_id: str = ""
    is_abandoned: bool = False


# Voila starts a page's kernel itself and keeps the id. This is how the id finds its way to the right page.
_this_load: ContextVar[PageLoad] = ContextVar("this_load")


class PageKernels(AsyncMappingKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._loads: set[PageLoad] = set()
        self._ending: dict[str, asyncio.Task[None]] = {}

    @property
    def in_use(self) -> int:
        """Kernels that are running or about to."""
        return len(self) + sum(not load.kernel_id for load in self._loads)

    @contextmanager
    def loading_page(self) -> Iterator[PageLoad]:
        load = PageLoad()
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
        kwargs["env"] = {**kwargs["env"], **_ONE_THREAD, "IPYTHONDIR": str(Path(self.connection_dir, "ipython"))}
        kernel_id: str = await super().start_kernel(**kwargs)
        _this_load.get().kernel_id = kernel_id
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

    async def end_all(self) -> None:
        await asyncio.gather(*self._ending.values(), return_exceptions=True)
        await self.shutdown_all(now=True)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if kernel_id in self:
            self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]

    def end_idle(self, settings: Settings) -> None:
        now = datetime.now(UTC)
        for kernel_id in self.list_kernel_ids():
            limit = settings.attached_seconds if self._kernel_connections.get(kernel_id) else settings.detached_seconds
            if (now - getattr(self.get_kernel(kernel_id), "last_activity", now)).total_seconds() > limit:
                self.end(kernel_id)


class DiscreetConnection(ZMQChannelsWebsocketConnection):
    """Sends tracebacks to the server's log, and neither them nor code to the browser."""

    @classmethod
    def hang_up(cls, kernel_id: str) -> None:
        """Or the page would not learn that its kernel has gone."""
        for connection in list(cls._open_sockets):
            if connection.kernel_id == kernel_id:
                connection.websocket_handler.close(code=4000)

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, (_, header, _, _, content, *_) = self.session.feed_identities(outgoing_msg)
        kind = self.session.unpack(header)["msg_type"]
        if kind in ("error", "stream"):
            said = self.session.unpack(content)
            if said.get("name") != "stdout":
                self.log.error("A page's kernel said:\n%s", said.get("text") or "\n".join(said.get("traceback", ())))
                return
        if kind not in ("execute_input", "execute_reply"):
            super().handle_outgoing_message(stream, outgoing_msg)
