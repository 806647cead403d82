"""Screens: plain Python that takes a message and gives back a picture. A host shows them; see docs/architecture.md."""

from importlib import import_module
from typing import Any

# By name, so that one screen can ask its host for another without importing it.
SCREENS = {
    "Hand": "hand",
    "Table": "table",
    "Replay": "replay",
    "Scoreboard": "scoreboard",
    "RuleBuilder": "rule_builder",
    "PositionEditor": "position_editor",
    "Analysis": "analysis",
    "Practice": "practice",
    "Retry": "practice",
    "Review": "review",
    "Progress": "progress",
    "Exercise": "exercise",
    "Figure": "exercise",
    "FunctionCheck": "exercise",
    "Rounds": "exercise",
    "Tally": "exercise",
}


def plain_screen(name: str) -> Any:
    """The class of this name, as a host without widgets uses it."""
    return getattr(import_module(f"{__name__}.{SCREENS[name]}"), name)
