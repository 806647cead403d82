"""Public names have docstrings, and their examples run. Each may use `hl` without importing it."""

import doctest
import importlib
import inspect
import re
from functools import cached_property
from pathlib import Path

import pytest

import hearts_learn as hl
from tests.screens.finished import finished

PACKAGE = Path(hl.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_give_what_they_show(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testmod(importlib.import_module(module), extraglobs={"hl": hl}, optionflags=doctest.ELLIPSIS)
    assert result.attempted and not result.failed


def public_things():
    """Each public function and class, and the classes of what they return."""
    named = [getattr(home, name) for home in (hl, hl.exercises) for name in home.__all__]
    match = hl.Match.new("classic", seed=1)
    view, scores = hl.position("classic", "3D KD QS", "5D"), hl.score("classic", ["QS", "rest", "", ""])
    words, advice = match.rules.describe(), hl.advise(view, effort=0.01)
    results = [match.deal, view, view.trick, view.trick.winning, view.why_not("QS"), scores, scores.ledger[0][0]]
    results += [words, words.sections[0], words.sentences[0], advice, advice.options[0], advice.reasons[0]]
    results += [hl.knowledge(view), hl.knowledge(hl.position("classic", "AS 4H", "2S 7C")).clues[0]]
    review = hl.review(finished(), effort=0.01, progress=False)
    results += [review, review.deals[0], review.deals[0].story, review.deals[0].story.turning_point]
    return [*filter(callable, named), *map(type, results)]


def test_each_public_name_and_documented_member_has_a_docstring():
    manual = "".join(
        (PACKAGE.parent / "docs" / f"{page}.md").read_text(encoding="utf-8") for page in ("python", "rules")
    )
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    missing = []
    for thing in public_things():
        # A dataclass or a named tuple without a docstring is given its signature for one.
        if not thing.__doc__ or thing.__doc__.startswith(f"{thing.__name__}("):
            missing.append(thing.__name__)
        is_of_the_rules = thing.__module__.split(".")[1] in ("cards", "rules")
        for name, member in vars(thing).items():
            is_code = inspect.isfunction(member) or isinstance(member, property | cached_property | classmethod)
            if is_code and name[0] != "_" and (is_of_the_rules or name in documented) and not member.__doc__:
                missing.append(f"{thing.__name__}.{name}")
    assert missing == []
