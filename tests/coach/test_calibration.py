import numpy as np
import pytest

from benchmarks.calibration import bands, verdict
from benchmarks.journal import gathered


def test_cases_that_repeat_within_a_deal_do_not_narrow_the_error():
    deals = [[(0.5, number < 30)] for number in range(100)]
    [(_, cases, count, stated, happened, error)] = bands(deals)
    assert (cases, count, stated, happened) == (100, 100, 0.5, 0.3)
    assert error == pytest.approx(np.sqrt(0.3 * 0.7 / 100))
    assert next(bands([deal * 9 for deal in deals]))[-1] == pytest.approx(error)
    assert verdict(happened - stated, error, count) == "off"


def test_a_stopped_benchmark_plays_only_the_deals_that_it_lacks(tmp_path):
    journal = tmp_path / "new" / "deals.jsonl"
    assert gathered(journal, 2, lambda number: ["first", number]) == [["first", 0], ["first", 1]]
    assert gathered(journal, 3, lambda number: ["later", number]) == [["first", 0], ["first", 1], ["later", 2]]
