"""How a kernel is started: with which Python, and through what it is reached."""

import sys

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import default
from traitlets.config import Config

from hearts_learn.server.forking import PROVISIONER

_LAUNCH = """
from hearts_learn.server.internals import SLOW_IN_A_KERNEL, skip_imports
skip_imports(SLOW_IN_A_KERNEL)
from ipykernel.kernelapp import launch_new_instance
launch_new_instance()
"""
_LONGEST_SOCKET_FOLDER = 50  # a socket's whole path may have 107 bytes
_OPTIONS = ("--HistoryManager.enabled=False", "--InteractiveShell.colors=nocolor")


class OwnPythonSpecs(KernelSpecManager):
    """The Python that runs the server, whatever kernels the user has installed."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


class PageKernelSpecs(OwnPythonSpecs):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [sys.executable, "-c", _LAUNCH, "-f", "{connection_file}", *_OPTIONS]
        return spec


class ForkedKernelSpecs(PageKernelSpecs):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.metadata["kernel_provisioner"] = {"provisioner_name": PROVISIONER}
        return spec


def transport_config(connection_dir: str) -> Config:
    """Socket files where they will do: they are private, and a port could be taken before its kernel opens it."""
    if sys.platform == "linux" and len(connection_dir) <= _LONGEST_SOCKET_FOLDER:
        return Config({"KernelManager": {"transport": "ipc"}})
    return encryption_config()


def encryption_config() -> Config:
    """Keeps other users of this computer from listening to a kernel, where Jupyter and ZeroMQ are able to."""
    is_able = zmq.has("curve") and hasattr(AsyncMappingKernelManager, "transport_encryption")
    return Config({"MappingKernelManager": {"transport_encryption": "auto"}} if is_able else {})
