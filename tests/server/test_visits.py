import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine

from hearts_learn.server import visits
from hearts_learn.server.settings import Settings
from hearts_learn.store import Database, visitors
from hearts_learn.store.database import FILE_NAME


def request(headers):
    return HTTPServerRequest(start_line=RequestStartLine("GET", "/", "HTTP/1.0"), headers=HTTPHeaders(headers))


@pytest.mark.parametrize(
    ("accepted", "last", "lang"),
    [
        ("", "", "en"),
        ("fa", "", "fa"),
        ("FA-af", "", "fa"),
        ("de-DE,de;q=0.9,fa;q=0.8,en;q=0.7", "", "fa"),
        ("en;q=0.2, fa ; q=0.9", "", "fa"),
        ("en-GB,fa", "", "en"),
        ("fa;q=0,de", "", "en"),
        ("fat,*;q=x,;;", "", "en"),
        ("en", "fa", "fa"),
        ("fa", "en", "en"),
        ("fa", "xx", "fa"),
    ],
)
def test_the_flag_wins_over_the_last_language_and_that_over_the_browsers(accepted, last, lang):
    asking = request({"Accept-Language": accepted, "Cookie": f"{visits.LANGUAGE_COOKIE}={last}"})
    assert visits.preferred_language(asking, Settings("", "en", False)) == lang
    assert visits.preferred_language(asking, Settings("", "en", False, is_lang_fixed=True)) == "en"


@pytest.mark.parametrize(
    ("agent", "is_a_visit"),
    [
        ("TelegramBot (like TwitterBot)", False),
        ("Slackbot-LinkExpanding 1.0", False),
        ("Mozilla/5.0 (compatible; Discordbot/2.0)", False),
        ("Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1", False),
        ("Mozilla/5.0 (Windows NT 6.1; WOW64) SkypeUriPreview Preview/0.5", False),
        ("Mozilla/5.0 (Linux; Android 10; CUBOT X30) Chrome/120.0 Mobile Safari/537.36", True),
        ("Mozilla/5.0 (iPhone) Mobile/15E148 WhatsApp/24.1", True),
        ("", True),
    ],
)
def test_a_link_preview_that_names_itself_is_no_visit(agent, is_a_visit):
    assert visits.is_a_visit(request({"User-Agent": agent})) == is_a_visit


def test_a_browser_is_in_doubt_only_where_there_is_a_store_that_it_could_have_joined(tmp_path):
    (tmp_path / "a file").touch()
    (tmp_path / "unopened" / FILE_NAME).mkdir(parents=True)
    stores = [Database(tmp_path / name) for name in ("sound", "a file", "unopened")]
    learners = [visitors.visitor(store, visitors.new_token()) for store in stores]
    assert [store.is_whole for store in stores] == [True, False, False]
    assert list(map(visitors.is_in_doubt, learners)) == [False, False, True]
