"""Who is asking: a browser's token, and with `--shared`, the learner that it stands for."""

import time
from collections import deque

from tornado.web import RequestHandler

from hearts_learn.server.settings import Settings
from hearts_learn.store import Database, Learner, visitors

COOKIE = "hearts-learner"
_COOKIE_DAYS = 400  # the most that a browser allows; every page renews it
_WRONG_CODE_SECONDS = 10 * 60
# A whole class may share one address, behind a proxy.
MOST_WRONG_BY_BROWSER, MOST_WRONG_BY_ADDRESS, _MOST_WRONG_IN_ALL = 5, 20, 200


def token_sent(handler: RequestHandler) -> str:
    token = handler.get_cookie(COOKIE) or ""
    return token if visitors.is_token(token) else ""


def give_token(handler: RequestHandler, site: Settings, token: str) -> str:
    flags = {"httponly": True, "samesite": "Lax"} | ({"secure": True} if site.public_origin.startswith("https") else {})
    handler.set_cookie(COOKIE, token, path=site.base_url, expires_days=_COOKIE_DAYS, **flags)  # type: ignore[arg-type]
    return token


def learner_of(site: Settings, token: str) -> Learner:
    return visitors.visitor(Database(), token) if site.is_shared else Learner(Database())


class WrongCodes:
    """The recent wrong tries at a recovery code."""

    def __init__(self) -> None:
        self._tries: deque[tuple[float, str, str]] = deque()

    def allow(self, browser: str, address: str) -> bool:
        while self._tries and self._tries[0][0] < time.monotonic() - _WRONG_CODE_SECONDS:
            self._tries.popleft()
        return (
            len(self._tries) < _MOST_WRONG_IN_ALL
            and sum(each == browser for _, each, _ in self._tries) < MOST_WRONG_BY_BROWSER
            and sum(each == address for _, _, each in self._tries) < MOST_WRONG_BY_ADDRESS
        )

    def note(self, browser: str, address: str) -> None:
        self._tries.append((time.monotonic(), browser, address))
