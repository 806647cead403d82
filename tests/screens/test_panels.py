import random

import pytest

import hearts_learn as hl
from hearts_learn.practice.links import pairs_in, query_for, read_link
from tests.rules.strategies import random_rules
from tests.screens.driving import picture, send, write_down
from tests.screens.finished import finished


def test_a_scoreboard_follows_a_match():
    match = finished(deals=2, names=("<b>", "B", "C", "D"))
    board = hl.Scoreboard(hl.Match.new(seed=1))
    board.match = match
    drawn = picture(board)
    assert board.totals == match.totals and len(drawn["sheet"]["rows"]) == 2 and drawn["form"] is None
    assert "&lt;b&gt;" in drawn["chart"] and "<b>" not in drawn["chart"]


def test_a_sheet_scores_real_deals_refuses_a_miscount_and_is_kept():
    sheet = hl.Scoreboard(keep="kitchen")
    assert "add up to 12, but there are 13" in write_down(sheet, count_0_0=4, count_0_2=8, card_1=1)
    assert write_down(sheet, count_0_2=9) is None and sheet.totals == (4, 13, 9, 0)
    assert write_down(sheet, count_0_3=13, card_1=3, moon="subtract") is None and sheet.totals == (4, 13, 9, -26)
    send(sheet, "name", seat=1, name="Roya")
    assert picture(hl.Scoreboard(keep="kitchen")) == picture(sheet)
    send(sheet, "correct", at=1)
    assert write_down(sheet, moon="add") is None and sheet.totals == (30, 39, 35, 0)


@pytest.mark.parametrize("name", hl.VARIANTS)
def test_a_sheet_agrees_with_a_played_deal(name):
    deal, sheet = finished(name).deal, hl.Scoreboard(name, lang="fa")
    fields = {f"charged-{card}": "yes" for card in deal.board.charged}
    for at, cards in enumerate(sheet._form._kinds):
        for holder in map(int, sheet._form._takers):
            count = sum(card in cards for card in deal.piles[holder])
            fields |= {f"count-{at}-{holder}": count} if len(cards) > 1 else {f"card-{at}": holder} if count else {}
    if deal.board.declarer is not None:
        fields |= {"declarer": deal.board.declarer, "bid": deal.board.highest_bid}
    fields |= {step.phase: step.action for step in deal.steps if step.phase == "moon"}
    assert write_down(sheet, **fields) is None and sheet.totals == deal.scores.totals


def test_the_builder_explains_a_conflict_and_goes_through_it():
    builder = hl.RuleBuilder("omnibus")
    send(builder, "set", option="players", value="5")
    assert "Players" in picture(builder)["conflict"] and builder.rules == hl.variant("omnibus")
    assert "cannot be played" in send(builder, "play")
    send(builder, "set", option="passing", value="left hold")
    assert "QX" in send(builder, "set", option="bonus", value="QX")
    send(builder, "set", option="penalties", value="own")
    send(builder, "set", option="penalties", value="Q♠=13, 7c=7")
    drawn = picture(builder)
    assert builder.rules == hl.variant("omnibus").but(players=5, passing="left hold", penalties={"QS": 13, "7C": 7})
    assert not drawn["conflict"] and "7♣" in str(drawn["changes"]) and eval(drawn["python"]) == builder.rules
    assert send(builder, "play") is None and builder.guest.match.rules == builder.rules


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_builder_offers_every_option_and_every_value_can_be_set(lang):
    builder = hl.RuleBuilder(lang=lang)
    fields = [field for group in picture(builder)["groups"] for field in group["fields"]]
    assert sorted(field["name"] for field in fields) == sorted(builder.rules.options)
    for field in fields:
        for choice in field.get("choices", [{"value": str(field["value"])}])[:12]:
            assert send(builder, "set", option=field["name"], value=choice["value"]) is None
        send(builder, "start", name="classic")


def test_any_rules_survive_a_link():
    for seed in range(100):
        rules = random_rules(random.Random(seed))
        assert read_link(pairs_in(query_for(rules, seed) + "&utm_source=mail")) == (rules, seed)


def test_the_editor_builds_a_position_and_asks_the_coach():
    editor = hl.PositionEditor()
    assert editor.view is None and "Tap the cards" in send(editor, "ask")
    for place, cards in (("hand", "AS QS 4H 9D 2S"), ("trick", "2S KS 5S 7C 7C")):
        for card in cards.split():
            send(editor, "put", place=place, card=card)
    assert editor.view == hl.position("classic", "AS QS 4H 9D", "2S KS 5S")
    assert send(editor, "ask") is None and "Q♠" in picture(editor)["advice"]["title"]
    send(editor, "put", place="trick", card="3S")
    assert editor.view is None and picture(editor)["problem"] and not picture(editor)["advice"]


@pytest.mark.parametrize("name", hl.VARIANTS)
def test_a_full_hand_is_a_question_in_every_variant(name):
    rules = hl.variant(name)
    editor = hl.PositionEditor(rules, rules.pack.unique()[:: max(1, 52 // rules.cards_each - 1)][: rules.cards_each])
    assert editor.view or "dummy" in picture(editor)["problem"]
