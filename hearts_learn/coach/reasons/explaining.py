"""All the reasons for one decision, each against the choice that a person would most likely make."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.concepts import CLOSE_CALL, NO_CHOICE
from hearts_learn.coach.holdings import prey_of
from hearts_learn.coach.options import BLUNDER, Option
from hearts_learn.coach.reasons.close_calls import close_call
from hearts_learn.coach.reasons.composing import TELLING, against_the_worse, for_the_better, teaches, told
from hearts_learn.coach.reasons.contrast import Contrast
from hearts_learn.coach.reasons.foil import TEMPTING, by_temptation, temptation
from hearts_learn.coach.reasons.merits import merit_of
from hearts_learn.coach.reasons.of_passing import for_the_pass
from hearts_learn.coach.reasons.phrases import named, points
from hearts_learn.coach.reasons.reason import Reason
from hearts_learn.coach.reasons.risks import risk_of
from hearts_learn.coach.search.tracing import Tracer
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message

_FOILS_TRIED = 3
# These merits say themselves that there is little to choose.
_CLOSE_ALREADY: tuple[str, ...] = (
    "duck-either",
    "over-either",
    "duck-no-hurry",
    "no-points-left",
    "last-points",
    "takes-the-rest",
    "out-of-danger",
)
_CLOSE_ALREADY += ("any-order", "over-middle", "over-lower", "stop-spare", "throw-never-again", "dummy-any")
# How the sentences begin that say to keep the other card.
_WARNINGS = ("risk-", "reason-stop-", "reason-bonus-", "reason-doubler-", "reason-high-for-", "reason-keep-back")


@dataclass(frozen=True)
class Explanation:
    """The words for one decision."""

    here: Situation
    tracer: Tracer
    aim: str
    dangers: Cards
    groups: Sequence[Option]

    def reasons(self, usual: Option | None = None) -> tuple[Reason, ...]:
        """`usual` is the pass that a person would make."""
        here, (best, *others) = self.here, self.groups
        if here.view.phase == "call":
            return (Reason("the_call", (Message("reason-call"),)),)
        if not others:
            return (_no_choice(here, best),)
        foils = by_temptation(here, others, self.aim)
        c = self._contrast(best, usual or foils[0])
        if here.view.phase == "pass":
            reasons = [told("reason", claim) for claim in for_the_pass(c)]
        elif here.view.phase == "charge":
            reasons = self._for_each_charge(foils)
        else:
            # Against one card there may be nothing to say.
            tried = [*foils[:_FOILS_TRIED], *[foil for foil in foils[_FOILS_TRIED:] if not foil.is_sound][:1]]
            contrasts = [self._contrast(best, foil) for foil in tried]
            c = next(chain(filter(teaches, contrasts), filter(merit_of, contrasts)), c)
            reasons = [for_the_better(c), *self._another_warning(c, [foil for foil in foils if foil is not c.worse])]
        is_said = reasons[0].claim is not None and reasons[0].claim.key in _CLOSE_ALREADY
        driver = c.driver if here.view.phase == "play" else "points"
        has_warned = c.worse.is_sound and any(
            getattr(part, "id", "").startswith(_WARNINGS) for part in reasons[0].parts
        )
        if not is_said and (remark := close_call(here, driver, self.groups, c.worse, has_warned)):
            reasons.append(Reason(CLOSE_CALL, (remark,)))
        return tuple(reasons)

    def why_worse(self, best: Option, chosen: Option) -> Reason:
        view = self.here.view
        values = {"bad": named(view, chosen.action), "loss": points(chosen.loss)}
        if chosen.loss <= 0:
            return Reason(CLOSE_CALL, (Message("reason-as-good", **values),))
        if chosen.is_sound:
            return Reason(CLOSE_CALL, (Message("reason-nearly-as-good", noise=chosen.is_within_noise, **values),))
        return against_the_worse(self._contrast(best, chosen))

    def _contrast(self, better: Option, worse: Option) -> Contrast:
        return Contrast(self.here, self.tracer, self.aim, self.dangers, better, worse, self.groups)

    def _for_each_charge(self, foils: list[Option]) -> list[Reason]:
        """One reason for each card that could be charged, with those that are first."""
        contrasts = [self._contrast(self.groups[0], foil) for foil in sorted(foils, key=lambda foil: foil.loss)]
        by_one = [c for c in contrasts if len(c.only_better + c.only_worse) == 1] or contrasts[:1]
        return [for_the_better(c) for c in sorted(by_one, key=lambda c: not c.only_better)]

    def _another_warning(self, main: Contrast, foils: list[Option]) -> list[Reason]:
        """Against the next card that might tempt, if that fails for another reason."""
        if self.here.view.phase != "play" or self.aim == "shoot":
            return []
        tempting = (each for each in foils if not each.is_sound and temptation(self.here, each) >= TEMPTING)
        # Few would play a card that may capture the queen, but those who would need telling.
        catching = (each for each in foils if each.loss >= BLUNDER and prey_of(self.here, Card(each.action)))
        foil = next(tempting, None) or next(catching, None)
        if foil is None and main.is_discard and main.worse.is_sound:
            return self._what_to_keep(main, max(foils, key=lambda each: each.loss, default=main.worse))
        if foil is None or (c := self._contrast(main.better, foil)).driver != "points" or not (risk := risk_of(c)):
            return []
        first = risk_of(main)
        is_new = (
            risk.key in TELLING
            and (first is None or first.key != risk.key)
            and (c.bad.suit != main.bad.suit or risk.key.startswith("catch"))
        )
        return [told("risk", risk)] if is_new else []

    def _what_to_keep(self, main: Contrast, worst: Option) -> list[Reason]:
        """Among discards that are much alike, the one card that must stay is the lesson."""
        if worst.is_sound or (c := self._contrast(main.better, worst)).driver != "points":
            return []
        return [told("risk", risk)] if (risk := risk_of(c)) and risk.key in ("guard", "low-card", "exit") else []


def _no_choice(here: Situation, only: Option) -> Reason:
    view = here.view
    if not isinstance(only.action, Card):
        return Reason(NO_CHOICE, (Message("reason-only-action", phase=view.phase),))
    if only.equals:
        return Reason(NO_CHOICE, (Message("reason-all-equal", cards=Joined(view.legal.sorted())),))
    return Reason(NO_CHOICE, (Message("reason-only-card", card=view.legal[0], last=len(here.cards) == 1),))
