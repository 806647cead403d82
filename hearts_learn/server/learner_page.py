"""The page at which a browser changes learner: a new one, or the one that a recovery code names."""

from typing import Any

from tornado.web import RequestHandler

from hearts_learn.server import visits
from hearts_learn.server.course import HOME
from hearts_learn.server.frame import Frame
from hearts_learn.server.settings import Settings
from hearts_learn.store import Database, visitors


class LearnerPage(RequestHandler):
    """Another site cannot post here: its Origin is refused before any handler."""

    def initialize(self, wrong_codes: visits.WrongCodes) -> None:
        self.site: Settings = self.settings["site"]
        self.wrong_codes = wrong_codes
        self.token = visits.token_sent(self) or visitors.new_token()

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")

    def check_xsrf_cookie(self) -> None:
        pass

    def get(self, lang: str, problem: str = "") -> None:
        learner = visits.learner_of(self.site, visits.give_token(self, self.site, self.token))
        known = {"name": learner.name(), "code": learner.recovery_code()} if visitors.is_known(learner) else None
        self.finish(self._frame(lang).learner_page(known, problem))

    def post(self, lang: str) -> None:
        token: str | None = visitors.new_token()
        if (code := self.get_body_argument("code", None)) is not None:
            asker = self.token, self.request.remote_ip or ""
            if not self.wrong_codes.allow(*asker):
                self.set_status(429)
                return self.get(lang, "too-many")
            token = visitors.recover(Database(), code)
        if token is None:
            self.wrong_codes.note(*asker)
            self.set_status(400)
            return self.get(lang, "wrong")
        # The last learner's other tabs must not stay open to the next.
        self.settings["kernel_manager"].end_pages_of(self.token)
        visits.give_token(self, self.site, token)
        return self.redirect(self._frame(lang).address(HOME), status=303)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(self._frame(self.site.lang).problem("fault"))

    def _frame(self, lang: str) -> Frame:
        return Frame(self.site, lang)
