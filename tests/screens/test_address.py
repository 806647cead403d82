"""A reload, Back, a language switch and a copied link are all one thing: a screen that starts from an address."""

import pytest

import hearts_learn as hl
from hearts_learn.screens import plain_screen
from hearts_learn.screens.address import Address, PageQuery
from hearts_learn.screens.context import Context
from hearts_learn.store import this_learner
from tests.coach.test_review_and_compare import BLUNDER
from tests.screens.driving import graded, move, picture, send, upload, write_down

# What the notebook of each page makes.
PAGES = {
    "play": ("Table", {"keep": "play"}),
    "lesson": ("Table", {"rules": "classic", "seed": 6, "keep": "lesson06"}),
    "rules": ("RuleBuilder", {"keep": "rules"}),
    "score-sheet": ("Scoreboard", {"keep": "score-sheet"}),
    "practice": ("Practice", {}),
    "review": ("Review", {}),
    "progress": ("Progress", {}),
}


def opened(page, query="", lang="en"):
    name, arguments = PAGES[page]
    context = Context(this_learner(), lang, Address(PageQuery(query, is_shown=True)))
    return plain_screen(name)(**arguments, context=context)


def address(screen):
    """As the browser has it, which takes the latest from whichever screen sent it."""
    sent = [screen.picture["address"]]
    while screen := getattr(screen, "guest", None):
        sent.append(screen.picture["address"])
    return max(sent, key=lambda each: each["changes"])


def query(screen):
    return address(screen)["query"]


def go(screen, to, anchor=""):
    steps = address(screen)["steps"]
    notice = send(screen, "visit", query=to, anchor=anchor)
    assert address(screen)["steps"] == steps, "Back must not add to the history"
    return notice


def play_the_deal(table):
    while table.match.deal.phase != "over":
        move(table)


def test_the_builder_deals_what_its_link_deals_and_is_found_again_in_either_language():
    builder = opened("rules")
    send(builder, "set", option="moon", value="add")
    send(builder, "seed", seed="77")
    linked = opened("play", picture(builder)["query"])
    send(builder, "play")
    assert builder.guest.match == linked.match == hl.Match.new(hl.variant("classic").but(moon="add"), 77)
    move(builder.guest)
    again = opened("rules", query(builder), "fa")
    assert (again.rules, again.guest.match) == (builder.rules, builder.guest.match)
    send(again, "leave")
    assert picture(again)["seed"] == "77" and "table" not in query(again)


def test_the_builder_without_a_number_goes_on_with_the_match_that_was_saved_for_its_rules():
    saved = hl.Table("omnibus", keep="rules")
    move(saved)
    builder = opened("rules", "rules=omnibus")
    send(builder, "play")
    assert builder.guest.match == saved.match


def test_a_link_starts_again_on_its_own_cards_and_a_new_match_has_a_new_address():
    table = opened("play", "seed=77&target=1")
    first, link = table.match, query(table)
    move(table)
    send(table, "restart")
    assert table.match == first == opened("play", link).match and query(table) == link
    while not table.match.winners:
        move(table)
    over = table.match
    send(table, "restart")
    assert "seed=78" in query(table) and table.match == hl.Match.new(first.rules, 78)
    assert opened("play", link).match == over


def test_a_link_is_read_as_typed_and_a_bad_one_is_named():
    own = opened("play")
    move(own)
    assert query(own) == ""
    typed = opened("play", "Rules=Omnibus&amp;seed=%DB%B7&moon=add&utm_source=mail")
    assert typed.match == hl.Match.new(hl.variant("omnibus").but(moon="add"), 7)
    for bad, cause in (("rules=omnibsu", "omnibsu"), ("x" * 2001, "2000"), ("open=review-1", "moved on")):
        table = opened("play", bad)
        assert cause in table.picture["notice"]["text"] and table.match == own.match and query(table) == ""


@pytest.mark.parametrize("page", ["play", "lesson"])
def test_a_review_at_the_table_outlasts_a_reload_and_back_leads_out_of_it_and_in_again(page):
    table = opened(page)
    play_the_deal(table)
    places = [address(table)]
    send(table, "review")
    places.append(address(table))
    send(table.guest, "replay", at=1)
    places.append(address(table))
    assert [place["steps"] for place in places] == [0, 1, 2]
    send(table.guest.guest, "move", unit="trick", way=1)
    assert address(table)["steps"] == 2
    again = opened(page, query(table))
    assert picture(again.guest.guest) == picture(table.guest.guest) and address(again)["steps"] == 0
    review = table.guest
    assert go(table, places[1]["query"]) is None and table.guest is review and review.guest is None
    assert go(table, places[0]["query"]) is None and table.guest is None
    send(table, "deal")
    assert go(table, places[1]["query"]) is None and table.guest.match.deals == table.match.deals[:1]


def test_a_record_that_was_brought_in_is_still_under_review_after_a_reload():
    review = opened("review")
    upload(review, "upload", hl.dumps(BLUNDER))
    send(review, "seat", seat="1")
    send(review, "choose", at=2)
    link, again = query(review), opened("review", query(review))
    assert graded(again) == graded(review) and (again.match, again.seat) == (BLUNDER, 1)
    assert go(again, "") is None and picture(again)["asks"]
    this_learner().erase()
    assert "saved games" in opened("review", link).picture["notice"]["text"]


def test_a_past_match_is_still_under_review_after_a_reload():
    table = opened("play", "seed=1&target=1")
    while not table.match.winners:
        move(table)
    progress, review = opened("progress"), opened("review")
    send(progress, "review", id=picture(progress)["matches"][0]["id"])
    send(review, "past", id=picture(review)["past"][0]["id"])
    assert opened("progress", query(progress)).guest.match == opened("review", query(review)).match == table.match


def focus(practice):
    run = picture(practice)["run"]
    return run["topic"], run["variant"]


def test_practice_follows_an_anchor_each_time_and_then_the_address():
    practice = opened("practice")
    assert go(practice, query(practice), "lesson-9") is None and query(practice) == "topic=lesson-9"
    send(practice, "focus", topic="", variant="omnibus")
    assert focus(opened("practice", query(practice))) == focus(opened("practice")) == ("", "omnibus")
    for anchor, wanted in {"kitty": ("kitty", ""), "variant=kitty": ("", "kitty"), "huse": ("", "huse")}.items():
        assert go(practice, query(practice), anchor) is None and focus(practice) == wanted
    assert "could not be followed" in go(practice, query(practice), "%ff") and focus(practice) == ("", "huse")
    assert go(practice, "topic=lesson-9") is None and focus(practice) == ("lesson-9", "")


def test_the_sheet_takes_the_builders_rules_for_ten_players():
    builder = opened("rules", "rules=cancellation")
    send(builder, "set", option="players", value="10")
    sheet = opened("score-sheet", picture(builder)["sheet_query"])
    assert write_down(sheet, count_0_9=26, count_1_0=1, count_1_1=1) is None
    assert sheet.totals == opened("score-sheet").totals == (13, 13, 0, 0, 0, 0, 0, 0, 0, 26)
    assert picture(sheet)["form"]["variant"] == "" and opened("score-sheet", "rules=classic").totals == (0,) * 4


@pytest.mark.parametrize("page", PAGES)
def test_any_address_leads_somewhere(page):
    for name in ("open", "match", "at", "topic", "rules", "table.seed", "lesson06.open"):
        for value in ("review", "retry--1", "table", "%ff" + "9" * 50):
            screen = opened(page, f"{name}={value}")
            assert picture(screen) and send(screen, "hello") is None
