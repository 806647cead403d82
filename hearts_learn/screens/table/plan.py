"""The plan on show at the table. It is made at each of the player's turns, and stays until the next."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards
from hearts_learn.rules import View
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import BadgePicture, RowPicture
from hearts_learn.screens.pictures.playing import PlanPicture

if TYPE_CHECKING:
    from hearts_learn.coach.plan.plan import Plan


@dataclass(frozen=True)
class ShownPlan:
    view: View
    plan: "Plan"
    is_new: bool

    @classmethod
    def after(cls, last: "ShownPlan | None", view: View, plan: "Plan") -> "ShownPlan":
        """A quick player may have moved before the plan that changed was on show."""
        has_changed = plan.change is not None or (last is not None and last.plan.aim != plan.aim)
        return cls(view, plan, has_changed and view.phase != "moon")

    @property
    def badged(self) -> dict[str, Cards]:
        """A shooter has no use for a way off lead, and nor has anyone before the play."""
        if self.plan.aim == "shoot":
            return {"weak": self.plan.dangers}
        # A badge on every low card would hide the dangers.
        lowest = {card.suit: card for card in sorted(self.plan.exits, reverse=True) if self.view.phase == "play"}
        return {"danger": self.plan.dangers, "exit": Cards([*lowest.values()])}


def plan_picture(shown: ShownPlan | None, narrator: Narrator) -> PlanPicture:
    """With no plan yet, it keeps the plan's place."""
    if shown is None or shown.view.phase == "call":
        title, text = narrator("plan"), narrator("plan-to-come")
        return {"label": title, "aim": "…", "is_new": False, "key": [], "title": title, "text": text}
    view, plan = shown.view, shown.plan
    return {
        "label": narrator("plan-new" if shown.is_new else "plan"),
        "aim": narrator("plan-aim", aim=plan.aim, card=Card(view.rules.bonus) if plan.aim == "bonus" else None),
        "is_new": shown.is_new,
        "key": [_badge(kind, narrator) for kind in shown.badged],
        "title": narrator("plan-title", phase=view.phase, trick=len(view.tricks) + 1),
        "text": plan.say(narrator.lang),
    }


def add_badges(hand: RowPicture, shown: ShownPlan, narrator: Narrator) -> None:
    for kind, cards in shown.badged.items():
        for picture in hand["cards"]:
            if picture["card"] in cards:
                picture["badge"] = _badge(kind, narrator)


def _badge(kind: str, narrator: Narrator) -> BadgePicture:
    return {"kind": kind, "label": narrator(f"plan-{kind}")}
