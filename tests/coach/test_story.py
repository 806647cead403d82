import gc
import json
import re
from collections import Counter

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.coach import ranking
from hearts_learn.coach.search import tracing
from hearts_learn.coach.story.sentences import Voice
from tests.coach.story_claims import Claims
from tests.coach.test_review_and_compare import BLUNDER
from tests.screens.finished import finished
from tests.screens.matches import played_until

EFFORT = 0.03


def played(name, seed):
    """Most stories of a weak player are about a mistake, so the coach itself plays two seeds in three."""
    rules = hl.variant(name)
    seat, is_late = seed % rules.players, seed % 4 == 3
    totals = [rules.target - rules.total_points // (2 + each % 2) for each in range(rules.players)]

    def bot(view):
        if view.seat != seat or seed % 3 == 2:
            return hl.bot("beginner" if seed % 2 else "steady", seed)(view)
        return hl.advise(view, effort=EFFORT).best

    def is_over(match):
        return match.deal.phase == "over" or (seed % 5 == 4 and len(match.deal.tricks) > seed % 7)

    return played_until(hl.Match.new(rules, seed, totals=totals if is_late else None), is_over, bot), seat


def checked(match, seat):
    """The ids of the story's clauses, each of which is true."""
    (deal,) = hl.review(match, seat, effort=EFFORT, progress=False).deals
    claims = Claims(deal)
    for sentence in deal.story.sentences:
        for clause in sentence:
            claims.check(clause)
    assert 3 <= len(deal.story.sentences) <= 5 or not claims.turns
    assert re.fullmatch(r"([A-Z][^{}$]*\.)+", deal.story.say("en")) and "None" not in deal.story.say("en")
    assert not re.search(r"[a-z]{2}|[{}$]", deal.story.say("fa"))
    return claims.met


@pytest.mark.parametrize(("name", "seed"), [("classic", 3), ("omnibus", 1), ("partnership", 4)])
def test_every_clause_is_true_of_the_deal(name, seed):
    assert checked(*played(name, seed))


@pytest.mark.slow
@pytest.mark.parametrize("name", hl.VARIANTS)
def test_every_clause_is_true_in_every_variant(name):
    for seed in range(5, 45 if name == "classic" else 11):
        assert checked(*played(name, seed))


def test_a_last_deal_and_a_blunder_are_told_truly():
    last = hl.Match.new(hl.variant("classic").but(max_deals=1), 1)
    assert "story-last-deal" in checked(played_until(last, lambda match: len(match.deal.tricks) == 2), 0)
    assert "story-mistake" in checked(played_until(BLUNDER, lambda match: match.deal.phase == "over"), 0)


def test_a_deal_that_has_hardly_begun_has_a_story():
    match = hl.Match.new(seed=1)
    passed = match.act(hl.advise(match.view(0), effort=EFFORT).best)
    assert checked(passed, 0) >= {"story-quiet", "story-unfinished"}
    match = hl.Match.new(hl.variant("dirty-nasty"), 1)
    assert checked(match.act("mix"), match.deal.to_act) == {"story-only-called"}


def test_the_costliest_mistake_is_the_turning_point_and_the_better_card_is_not_given_away():
    review = hl.review(BLUNDER, effort=0.1, progress=False)
    story = review.deals[0].story
    assert story.turning_point.decision is review.slips[0] and story.turning_point.trick == review.slips[0].trick
    assert review.slips[0].best.label not in next(line for line in story.told(story.voice, "en") if "turning" in line)
    assert str(story) in str(review) and "The turning point was a blunder" in review._repr_html_()


def test_a_story_is_told_to_whoever_reads_it():
    story = hl.review(finished(), 1, effort=EFFORT, progress=False).deals[0].story
    names = ["Ann", "<b>{ben}", "Cleo", "Dan"]
    assert "your hand" in story.told(Voice(names, 1), "en")[0] and "your hand" in str(story)
    assert "<b>{ben}’s hand" in story.told(Voice(names, 0), "en")[0]


def test_the_command_tells_the_story(capsys, tmp_path):
    (path := tmp_path / "game.toml").write_text(hl.dumps(BLUNDER))
    assert main(["review", str(path), "--effort", "0.1", "--json"]) == 0
    (deal,) = json.loads(capsys.readouterr().out)["deals"]
    assert deal["story"] == str(hl.review(BLUNDER, effort=0.1, progress=False).deals[0].story)
    assert deal["turning_point"]["is_decision"] and f"trick {deal['turning_point']['trick']}," in deal["story"]


def test_a_review_searches_each_turn_once_traces_only_for_words_and_keeps_no_tracer(monkeypatch):
    def tracers():
        gc.collect()
        return sum(type(each) is tracing.Tracer for each in gc.get_objects())

    searched, search = Counter(), ranking.search
    monkeypatch.setattr(ranking, "search", lambda view, *rest: searched.update([view]) or search(view, *rest))
    ranking.ranked.cache_clear()
    tracing.tracer_for.cache_clear()
    review = hl.review(finished(), effort=0.01, progress=False)
    assert review.loss and not tracing.tracer_for.cache_info().misses
    ranking.ranked.cache_clear()  # as the later deals of a long match would
    assert review.say() and all(each.advice.hints for each in review)
    assert list(searched.values()) == [1] * len(review.deals[0].turns)
    assert tracers() <= 2
