"""Learn the card game Hearts. The public names, and nothing else; docs/python.md describes them."""

import importlib as _importlib
import typing as _typing

# Each loads when first used, so that `import hearts_learn` waits for neither NumPy nor the widget libraries.
_HOMES = {
    "HeartsError": "errors",
    "CardError": "errors",
    "RulesError": "errors",
    "IllegalAction": "errors",
    "RecordError": "errors",
    "language": "languages",
    "Card": "cards",
    "Cards": "cards",
    "Rules": "rules",
    "VARIANTS": "rules",
    "variant": "rules",
    "Match": "rules",
    "position": "rules.position",
    "score": "rules.score_sheet",
    "load": "records",
    "loads": "records",
    "dumps": "records",
    "bot": "coach.bots",
    "advise": "coach.advice",
    "knowledge": "coach.tracker",
    "review": "coach.reviews",
    "compare": "coach.duplicate",
    "Hand": "screens.hand",
    "Table": "screens.table",
    "Replay": "screens.replay",
    "Scoreboard": "screens.scoreboard",
    "RuleBuilder": "screens.rule_builder",
    "PositionEditor": "screens.position_editor",
    "Practice": "screens.practice",
    "Review": "screens.review",
    "Progress": "screens.progress",
}
__all__ = [*_HOMES, "exercises"]


def __getattr__(name: str) -> _typing.Any:
    if name == "exercises":
        return _importlib.import_module("hearts_learn.exercises")
    if name not in _HOMES:
        raise AttributeError(f"module 'hearts_learn' has no attribute {name!r}")
    value = globals()[name] = getattr(_importlib.import_module(f"hearts_learn.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted(__all__)
