import numpy as np
import pytest

import hearts_learn as hl
from hearts_learn.practice.puzzles.puzzle import shipped
from training import puzzle_pool
from training.puzzle_balance import chosen
from training.puzzle_bar import verified
from training.puzzle_deals import dealt, opened, played_out
from training.puzzle_finding import shortened
from training.puzzle_guesses import best_guess, guesses_that_win
from training.puzzle_labels import labelled
from training.puzzles import verify


def entry(name, concepts, guess, settings=()):
    fields = {"id": name, "variant": "classic", "rating": 900, "phase": "play", "settings": settings}
    return fields | {"concepts": concepts.split(), "guesses": {guess: 1}}


@pytest.mark.parametrize("variant", ["classic", "dirty-nasty", "gong-zhu", "huse", "dummy", "cancellation"])
def test_the_deals_that_are_searched_are_legal_and_their_puzzles_load(variant):
    rng = np.random.default_rng(0)
    for played in played_out(opened(dealt(hl.variant(variant), rng, 2, late_share=0.5), rng), rng):
        assert played.ending().deal.phase in ("over", "moon")
        *_, (match, favourite) = played.states(least_lead=0)
        assert favourite in match.deal.legal and shortened(match).view == match.view(match.deal.to_act)


def test_a_fixed_answer_is_credited_with_its_chance():
    match = hl.Match.new("black-maria-four", seed=1)
    while match.deal.phase == "pass":
        match = match.act(match.view(match.deal.to_act).hand[:3])
    puzzle = puzzle_pool.as_entry(shortened(match))
    legal = match.deal.legal.sorted()
    highest = [str(card) for card in legal if card.rank == max(other.rank for other in legal)]
    wins = guesses_that_win(puzzle_pool.as_puzzle(puzzle | {"answers": highest[:1]}))
    assert wins["highest"] == 1 / len(highest) and wins[f"play {highest[0]}"] == 1 and "lowest" not in wins
    assert best_guess([{"lowest": 1}, {"lowest": 0.5, "highest": 1}, {}]) == ("lowest", 0.5)


def test_a_maxim_that_always_wins_is_joined_by_positions_in_which_it_fails():
    own = [entry(f"own{n}", "dump_the_queen", "play QS") for n in range(6)]
    foils = [entry(f"foil{n}", "keep_a_stopper", f"play {n + 2}H", ["dump_the_queen"]) for n in range(8)]
    topic = [each for each in chosen(own + foils, {}) if "dump_the_queen" in each["concepts"]]
    assert len(topic) == 10 and [each["concepts"][0] for each in topic].count("dump_the_queen") == 6


def test_with_no_such_position_the_newer_winners_are_left_out():
    entries = [entry(f"add{n}", "shooters_choice", "moon add") for n in range(9)]
    entries += [entry(f"subtract{n}", "shooters_choice", "moon subtract") for n in range(2)]
    kept = {each["id"] for each in chosen(entries, {"add4": {}})}
    assert len(kept) == 5 and {"add4", "subtract0", "subtract1"} < kept


def test_verifying_keeps_an_id_refuses_a_close_call_and_goes_on_where_it_stopped(tmp_path):
    plain = next(each for each in shipped() if each.concepts[0] == "dump_the_queen" and len(each.view.hand) < 6)
    early = plain.match.deal.states()
    close = next(deal for deal in early if len(deal.legal) > 6 and hl.advise(deal.view(deal.to_act)).is_close)
    assert verified(shortened(hl.Match(plain.match.rules, 0, (close,)))) is None
    pool, released = puzzle_pool.Pool(tmp_path), {"old": puzzle_pool.as_entry(plain) | {"id": "old", "answers": ["2C"]}}
    for _ in range(2):
        verify(pool, released, 1, [])
    assert len(pool.verified.read_text().splitlines()) == 1
    again = labelled(puzzle_pool.read(pool.verified)["old"])
    assert (again["id"], again["answers"]) == ("old", plain.answers) and again["rating"] >= 600
