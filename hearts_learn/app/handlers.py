"""What the server answers at each address of its own."""

import difflib
import re
from datetime import datetime
from typing import Any

from nbformat import NotebookNode
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import HTTPError, RequestHandler
from voila.handler import VoilaHandler
from voila.static_file_handler import MultiStaticFileHandler

from hearts_learn.app.course import HOME, is_in_app
from hearts_learn.app.frame import Frame
from hearts_learn.app.kernels import PageLoad
from hearts_learn.app.network import is_own_host, is_own_origin
from hearts_learn.app.settings import Settings
from hearts_learn.text import LANGUAGES, as_name, say

# Widgets arrive as blobs and inline styles, so this cannot ban inline code. It does keep a page to its own host.
_OWN_HOST_ONLY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' blob: data: ws://{host} wss://{host}; frame-ancestors 'self'"
)


class ForeignRequest(Matcher):
    def __init__(self, listening_on: str) -> None:
        self.listening_on = listening_on

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        host, origin = request.host, request.headers.get("Origin")
        return None if is_own_host(host, self.listening_on) and is_own_origin(origin, host) else {}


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


class Leave(RequestHandler):
    """A page says that it is closing. Only that page knows its kernel's id, so no other proof is asked."""

    def post(self, kernel_id: str) -> None:
        self.settings["kernel_manager"].end(kernel_id)
        self.set_status(204)


def keep_app_cells(_handler: RequestHandler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    notebook.cells = [cell for cell in notebook.cells if is_in_app(cell)]
    return notebook


class Pages(VoilaHandler):
    """Sends a page's text at once, and then has Voila run the notebook and stream its outputs."""

    load: PageLoad | None = None

    @property
    def site(self) -> Settings:
        site: Settings = self.settings["site"]
        return site

    @property
    def content_security_policy(self) -> str:
        return _OWN_HOST_ONLY.format(host=self.request.host)

    def _frame(self) -> Frame:
        first = self.request.path.removeprefix(self.site.base_url).partition("/")[0].lower()
        return Frame(self.site.notebooks, self.site.base_url, first if first in LANGUAGES else self.site.lang)

    def _asked_name(self, path: str) -> str:
        first, _, rest = path.strip("/").lower().partition("/")
        return (rest if first in LANGUAGES else path.strip("/")).removesuffix(".ipynb") or HOME

    def _is_a_visit(self) -> bool:
        """Another site's <img> or a link preview must not cost a kernel."""
        headers = self.request.headers
        return self.request.method == "GET" and headers.get("Sec-Fetch-Dest", "document") in ("document", "iframe")

    async def get(self, path: str) -> None:
        frame = self._frame()
        page = frame.course.page(frame.lang, self._asked_name(path))
        if page is None:
            raise HTTPError(404)
        address = frame.address(page.name)
        if self.request.path not in (address, self.site.base_url):
            self.redirect(f"{address}?{self.request.query}" if self.request.query else address)
            return
        needs_kernel = page.has_code and self._is_a_visit()
        if needs_kernel and self.kernel_manager.in_use >= self.site.most_kernels:
            raise HTTPError(503)
        self.set_header("Cache-Control", "no-store")
        self.write(frame.page(page))
        if needs_kernel:
            await self._stream_outputs(page.file)
        self.write("</body></html>")

    head = get

    async def _stream_outputs(self, file: str) -> None:
        kernels = self.kernel_manager
        with kernels.loading_page() as self.load:
            self.flush()
            # Run to the end even for a visitor who has gone: Voila cannot be stopped tidily halfway.
            async for html in self.get_generator(file):
                self.write(html)
                self.flush()
                # Voila would wait for ever for a kernel that died as it started.
                if not await kernels.is_running(self.load.kernel_id):
                    self.load.is_abandoned = True
                    break

    def on_connection_close(self) -> None:
        if self.load:
            self.load.is_abandoned = True

    def check_xsrf_cookie(self) -> None:
        """Nothing here takes a POST, and 405 says so better than 403."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        frame = self._frame()
        suggestion = None
        if status_code == 404:
            asked = as_name(self._asked_name("".join(self.path_args))[:80], "-")
            numbered = [page.name for page in frame.course.lessons(frame.lang) if asked.lstrip("0") == str(page.number)]
            for name in numbered or difflib.get_close_matches(asked, frame.course.names, n=1):
                suggestion = frame.course.page(frame.lang, name)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(frame.problem({404: "missing", 503: "busy"}.get(status_code, "fault"), suggestion))
