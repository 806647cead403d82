"""From figures to sentences: what the advised choice does, what it costs, and what is wrong with another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.concepts import CLOSE_CALL, FIGURES, NO_CHOICE
from hearts_learn.coach.holdings import prey_of
from hearts_learn.coach.options import BLUNDER, Option
from hearts_learn.coach.reasons.close_calls import close_call
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.figures import chances, expected_points
from hearts_learn.coach.reasons.foil import TEMPTING, by_temptation, temptation
from hearts_learn.coach.reasons.merits import merit_of
from hearts_learn.coach.reasons.of_passing import against_the_pass, for_the_pass
from hearts_learn.coach.reasons.phrases import named, often, points
from hearts_learn.coach.reasons.prices import price_of
from hearts_learn.coach.reasons.risks import can_wait, risk_of
from hearts_learn.coach.search.tracing import Tracer
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message, Sayable

_FOILS_TRIED = 3
# These say that a card is better gone, and are borne out by what it would do if it stayed.
_SHEDDING = (
    "throw-danger",
    "throw-dead",
    "free-trick",
    "cheap-trick",
    "high-early",
    "high-now",
    "high-covered",
    "lead-while-covered",
)
_SETTLED = (
    "duck-either",
    "over-either",
    "duck-no-hurry",
    "no-points-left",
    "takes-the-rest",
    "out-of-danger",
    "any-order",
)
# These risks are lessons in themselves, whatever the better card does.
_TELLING = ("guard", "catch", "catch-passed", "dead-suit", "void-with-queen", "void-behind", "kitty", "nine", "carried")
# These say little by themselves: the risk in the other card is the reason.
_BARE = (
    "duck",
    "keep-back",
    "too-low",
    "throw-spare",
    "least-bad",
    "sure-loser",
    "lead-low",
    "best-chance",
    "leave-room",
)


@dataclass(frozen=True, repr=False)
class Reason:
    """Why a choice is good or bad. Its `str()` is the sentence, and `concept` names the idea that it teaches."""

    concept: str
    parts: tuple[Sayable, ...]
    claim: Claim | None = None

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return " ".join(part.say(lang) for part in self.parts)

    def apart_from(self, other: "Reason") -> "Reason":
        """Without the sentences that the other has just said, or the figures that it has just given."""
        said = [part for part in other.parts if isinstance(part, Message)]
        proofs = [part.id for part in said if part.id.startswith("reason-proof-")]
        fresh = (part for part in self.parts if part not in said and getattr(part, "id", None) not in proofs)
        return replace(self, parts=tuple(fresh))

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Reason({self.concept!r}, {self.say()!r})"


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
            reasons = [Reason(claim.concept, (_said("reason", claim),), claim) for claim in for_the_pass(c)]
        elif here.view.phase == "charge":
            reasons = self._for_each_charge(foils)
        else:
            # Against one card there may be nothing to say.
            contrasts = (self._contrast(best, foil) for foil in foils[:_FOILS_TRIED])
            c = next((each for each in contrasts if merit_of(each) or _risk_beside(each, None)), c)
            reasons = [_main_reason(c), *self._another_warning(c, [foil for foil in foils if foil is not c.worse])]
        is_said = reasons[0].claim is not None and reasons[0].claim.key in _SETTLED
        driver = c.driver if here.view.phase == "play" else "points"
        has_warned = c.worse.is_sound and any(getattr(part, "id", "").startswith("risk-") for part in reasons[0].parts)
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
        c = self._contrast(best, chosen)
        merit = against_the_pass(c) if view.phase == "pass" else merit_of(c) if view.phase != "call" else None
        risk = _risk_beside(c, merit)
        figures = _figures(c, risk or merit, names_the_best=False)
        if risk:
            return Reason(risk.concept, (_said("risk", risk), *figures), risk)
        if merit and merit.is_missed:
            return Reason(merit.concept, (Message(f"reason-{merit.key}-worse", **merit.values), *figures), merit)
        return Reason(FIGURES, (Message("reason-loss", **values), *figures))

    def _contrast(self, better: Option, worse: Option) -> Contrast:
        return Contrast(self.here, self.tracer, self.aim, self.dangers, better, worse, self.groups)

    def _for_each_charge(self, foils: list[Option]) -> list[Reason]:
        """One reason for each card that could be charged, with those that are first."""
        contrasts = [self._contrast(self.groups[0], foil) for foil in sorted(foils, key=lambda foil: foil.loss)]
        by_one = [c for c in contrasts if len(c.only_better + c.only_worse) == 1] or contrasts[:1]
        return [_main_reason(c) for c in sorted(by_one, key=lambda c: not c.only_better)]

    def _another_warning(self, main: Contrast, foils: list[Option]) -> list[Reason]:
        """Against the next card that might tempt, if that fails for another reason."""
        if self.here.view.phase != "play" or self.aim == "shoot":
            return []
        tempting = (each for each in foils if not each.is_sound and temptation(self.here, each) >= TEMPTING)
        # Few would play a card that may capture the queen, but those who would need telling.
        catching = (each for each in foils if each.loss >= BLUNDER and prey_of(self.here, Card(each.action)))
        foil = next(tempting, None) or next(catching, None)
        if foil is None or (c := self._contrast(main.better, foil)).driver != "points" or not (risk := risk_of(c)):
            return []
        first = risk_of(main)
        is_new = (
            risk.key in _TELLING
            and (first is None or first.key != risk.key)
            and (c.bad.suit != main.bad.suit or risk.key.startswith("catch"))
        )
        return [Reason(risk.concept, (_said("risk", risk),), risk)] if is_new else []


def _said(area: str, claim: Claim) -> Message:
    return Message(f"{area}-{claim.key}", **claim.values)


def _risk_beside(c: Contrast, merit: Claim | None) -> Claim | None:
    """The worse card's own risk, where that is what separates the two."""
    if c.here.view.phase != "play" or c.driver not in ("points", "match") or c.is_settled:
        return None
    if c.worse.is_sound and not (merit and merit.key in ("duck", "keep-back", "too-low", "throw-spare")):
        return None
    if merit and (
        merit.concept in ("control_the_end", "aim_at_the_leader", "partner") or merit.key.startswith(_ENOUGH)
    ):
        return None
    return risk_of(c)


_ENOUGH = (
    "dump-",
    "duck-queen",
    "duck-points",
    "shed-",
    "stop-",
    "moon-",
    "bonus-",
    "doubler-",
    "spot-",
    "high-for-",
    "lead-to-draw",
    "duck-high",
    "win-high",
)


def _main_reason(c: Contrast) -> Reason:
    view, merit = c.here.view, merit_of(c)
    if view.phase != "play":
        figures = expected_points(c, names_the_best=True) if c.is_clear and view.phase != "moon" else []
        if merit is None:
            return Reason(FIGURES, (_bare_choice(c), *figures))
        return Reason(merit.concept, (_said("reason", merit),), merit)
    risk, price = _risk_beside(c, merit), price_of(c, merit)
    aside = risk or (
        can_wait(c) if merit and merit.key.startswith(("throw-danger", "throw-one", "void-", "shed-")) else None
    )
    main = risk if risk and (merit is None or merit.key in _BARE or risk.key in _TELLING) else merit
    parts: list[Sayable] = [_said("reason", merit) if merit else _bare_choice(c)]
    if merit and "badwins" in merit.values and aside and aside.key not in _TELLING:
        aside = None  # it has said how often the other card wins
    parts += [_said(area, claim) for area, claim in (("price", price), ("risk", aside)) if claim]
    if main is None:
        return Reason(FIGURES, (*parts, *(_figures(c, main, names_the_best=True) if c.is_clear else ())))
    # One figure supports a short reason. A long one has said enough.
    if len(parts) < 3 and not price and (c.is_clear or c.driver in ("shoot", "stop")):
        figure = chances(c, main, names_the_best=True)
        parts += [figure] if figure and (len(parts) == 1 or c.driver != "points") else []
    is_telling = c.if_kept.wins_points >= 0.15 and c.price(c.better) < 1 and not c.better.equals and not c.is_about_now
    if len(parts) == 1 and main.key in _SHEDDING and is_telling:
        parts.append(Message("reason-if-kept", card=c.good, chance=often(c.if_kept.wins_points)))
    return Reason(main.concept, tuple(parts), main)


def _bare_choice(c: Contrast) -> Message:
    view = c.here.view
    values = {"good": named(view, c.better.action), "bad": named(view, c.worse.action)}
    return Message("reason-gain", clear=c.is_clear, loss=points(c.loss), **values)


def _figures(c: Contrast, claim: Claim | None, names_the_best: bool) -> list[Message]:
    shown = chances(c, claim, names_the_best) if c.here.view.phase in ("play", "pass") else None
    return [shown] if shown else [] if c.here.view.phase == "moon" else expected_points(c, names_the_best)


def _no_choice(here: Situation, only: Option) -> Reason:
    view = here.view
    if not isinstance(only.action, Card):
        return Reason(NO_CHOICE, (Message("reason-only-action", phase=view.phase),))
    if only.equals:
        return Reason(NO_CHOICE, (Message("reason-all-equal", cards=Joined(view.legal.sorted())),))
    return Reason(NO_CHOICE, (Message("reason-only-card", card=view.legal[0], last=len(here.cards) == 1),))
