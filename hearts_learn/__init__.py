"""Learn the card game Hearts. The public names, and nothing else; docs/python.md describes them."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from hearts_learn import exercises
    from hearts_learn.cards import Card, Cards
    from hearts_learn.coach.advice import advise
    from hearts_learn.coach.bots import bot
    from hearts_learn.coach.comparison import compare
    from hearts_learn.coach.knowledge import knowledge
    from hearts_learn.coach.reviews import review
    from hearts_learn.errors import CardError, HeartsError, IllegalAction, RecordError, RulesError
    from hearts_learn.jupyter.widgets import (
        Analysis,
        Hand,
        PositionEditor,
        Practice,
        Progress,
        Replay,
        Review,
        RuleBuilder,
        Scoreboard,
        Table,
    )
    from hearts_learn.languages import language
    from hearts_learn.records import dumps, load, loads
    from hearts_learn.rules import VARIANTS, Match, Rules, variant
    from hearts_learn.rules.position import position
    from hearts_learn.rules.score_sheet import score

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
    "knowledge": "coach.knowledge",
    "review": "coach.reviews",
    "compare": "coach.comparison",
}
__all__ = [
    "VARIANTS",
    "Analysis",
    "Card",
    "CardError",
    "Cards",
    "Hand",
    "HeartsError",
    "IllegalAction",
    "Match",
    "PositionEditor",
    "Practice",
    "Progress",
    "RecordError",
    "Replay",
    "Review",
    "RuleBuilder",
    "Rules",
    "RulesError",
    "Scoreboard",
    "Table",
    "advise",
    "bot",
    "compare",
    "dumps",
    "exercises",
    "knowledge",
    "language",
    "load",
    "loads",
    "position",
    "review",
    "score",
    "variant",
]


def _load(name: str) -> object:
    if name == "exercises":
        return _importlib.import_module("hearts_learn.exercises")
    if name not in __all__:
        raise AttributeError(f"module 'hearts_learn' has no attribute {name!r}")
    if name not in _HOMES:
        return _importlib.import_module("hearts_learn.hosts").screen_maker(name)
    value = globals()[name] = getattr(_importlib.import_module(f"hearts_learn.{_HOMES[name]}"), name)
    return value


if not _typing.TYPE_CHECKING:  # so that an editor knows a mistyped name for one
    __getattr__ = _load


def __dir__() -> list[str]:
    return sorted(__all__)
