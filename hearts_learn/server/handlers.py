"""What the server answers at each address that is not a page."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import HTTPError, RequestHandler
from voila.static_file_handler import MultiStaticFileHandler

from hearts_learn.server import visits
from hearts_learn.server.network import is_own_host, is_own_origin
from hearts_learn.server.settings import Settings
from hearts_learn.text import say


class ForeignRequest(Matcher):
    def __init__(self, site: Settings) -> None:
        self.site = site

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        host, origin = request.host, request.headers.get("Origin")
        public = self.site.public_origin
        return None if is_own_host(host, self.site.host, public) and is_own_origin(origin, host, public) else {}


class Refusal(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(say("app-foreign"))


class Health(RequestHandler):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish({"status": "ok", "kernels": self.settings["kernel_manager"].in_use})

    head = get


class Assets(MultiStaticFileHandler):
    """Scripts and styles, from the first of several folders that has them."""

    def get_cache_time(self, path: str, modified: datetime | None, mime_type: str) -> int:
        is_versioned = "v" in self.request.arguments or re.search(r"/static/\d|\.[0-9a-f]{16,}\.js$", self.request.path)
        return int(self.CACHE_MAX_AGE) if is_versioned else 0

    def get_content_type(self) -> str:
        # Windows takes types from its registry, where a script is sometimes plain text.
        known = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
        return known.get(self.path.rpartition(".")[2]) or str(super().get_content_type())


def _check_owner(handler: RequestHandler, kernel_id: str) -> None:
    """A kernel's id is a secret of its page. Among many learners, it also has to come from the same browser."""
    kernels = handler.settings["kernel_manager"]
    is_anothers = handler.settings["site"].is_shared and not kernels.belongs_to(kernel_id, visits.token_sent(handler))
    if kernel_id not in kernels or is_anothers:
        raise HTTPError(404)


class _Terse(RequestHandler):
    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter's own would send the exception's words, or look for a template that we do not have."""
        self.finish({"status": status_code})


class Kernel(_Terse, KernelHandler):
    SUPPORTED_METHODS = ("GET",)

    async def get(self, kernel_id: str) -> None:
        _check_owner(self, kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


class Channels(_Terse, KernelWebsocketHandler):
    def check_origin(self, origin: str | None = None) -> bool:
        """`ForeignRequest` has, and it knows the reverse proxy's address."""
        return True

    async def get(self, kernel_id: str) -> None:
        _check_owner(self, kernel_id)
        self.settings["kernel_manager"].claim(kernel_id)
        await super().get(kernel_id)


class Leave(RequestHandler):
    """A page says that it is closing."""

    def post(self, kernel_id: str) -> None:
        with suppress(HTTPError):
            _check_owner(self, kernel_id)
            self.settings["kernel_manager"].end(kernel_id)
        self.set_status(204)
