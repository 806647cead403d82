import gc
import os
import signal
import tempfile
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from hearts_learn.text import set_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
_homes = count()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked long or slow")


def pytest_configure(config):
    # In the environment, so that kernels and servers started by tests keep off the real data folder too.
    home = tempfile.TemporaryDirectory(prefix="hearts-learn-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ["HEARTS_LEARN_HOME"] = home.name
    # Servers are in process groups of their own, so a run that is told to end has to stop them.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        left_out = {item for item in items if item.get_closest_marker("slow") or item.get_closest_marker("long")}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]
    # Otherwise each full collection walks through every test and module again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has a learner who has done nothing yet."""
    folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    monkeypatch.setenv("HEARTS_LEARN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")
