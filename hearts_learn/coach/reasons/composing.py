"""One reason from one contrast: what the better choice does, what it costs, and what is wrong with the worse."""

from hearts_learn.coach.concepts import FIGURES
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.figures import chances, expected_points
from hearts_learn.coach.reasons.merits import merit_of
from hearts_learn.coach.reasons.of_passing import against_the_pass
from hearts_learn.coach.reasons.phrases import named, often, points
from hearts_learn.coach.reasons.prices import price_of
from hearts_learn.coach.reasons.reason import Reason
from hearts_learn.coach.reasons.risks import can_wait, risk_of
from hearts_learn.text import Message

# Risks that are lessons in themselves, whatever the better card does.
TELLING = ("guard", "catch", "catch-passed", "dead-suit", "void-with-queen", "void-behind", "kitty", "nine", "carried")
# Merits that say nothing without the other card's risk; and with those, the ones that leave it to name the idea.
_EMPTY = ("duck", "keep-back", "too-low", "throw-spare")
_BARE = (*_EMPTY, "least-bad", "sure-loser", "lead-low", "best-chance", "leave-room")
# How the keys of some other merits begin: those that answer the other card by themselves,
_WHOLE: tuple[str, ...] = (
    "dump-",
    "shed-",
    "duck-queen",
    "duck-points",
    "duck-high",
    "win-high",
    "high-for-",
    "lead-to-draw",
)
_WHOLE += (
    "stop-",
    "moon-",
    "bonus-",
    "doubler-",
    "spot-",
    "partner-",
    "end-",
    "leader",
    "force",
    "out-of-danger",
    "nine-both",
)
# and those which say that a card is better gone.
_DISCARDS = ("throw-danger", "throw-one", "void-", "shed-")
_SHEDDING: tuple[str, ...] = (
    "throw-danger",
    "throw-dead",
    "free-trick",
    "cheap-trick",
    "high-early",
    "high-now",
    "high-covered",
)
_SHEDDING += ("lead-while-covered",)
_WORTH_QUOTING = 0.15  # the chance that a card would win points if it stayed


def told(area: str, claim: Claim) -> Reason:
    return Reason(claim.concept, (_said(area, claim),), claim)


def for_the_better(c: Contrast) -> Reason:
    merit = merit_of(c)
    risk = risk_beside(c, merit)
    main = risk if risk and (merit is None or merit.key in _BARE or risk.key in TELLING) else merit
    parts = [_said("reason", merit) if merit else _bare_choice(c)]
    price = price_of(c, merit) if c.here.view.phase == "play" else None
    aside = (
        None if price and price.key.startswith("keeps-") and price.values["card"] == c.bad else _aside(c, merit, risk)
    )
    parts += [_said(area, claim) for area, claim in (("price", price), ("risk", aside)) if claim]
    if main is None:
        return Reason(FIGURES, (*parts, *(_figures(c, None, names_the_best=True) if c.is_clear else ())))
    figure = _support(c, main, is_alone=len(parts) == 1) if c.here.view.phase == "play" and not price else None
    return Reason(main.concept, (*parts, *filter(None, [figure])), main)


def against_the_worse(c: Contrast) -> Reason:
    """It does not name the better choice."""
    view = c.here.view
    merit = against_the_pass(c) if view.phase == "pass" else merit_of(c) if view.phase != "call" else None
    risk = risk_beside(c, merit)
    figures = _figures(c, risk or merit, names_the_best=False)
    if risk:
        return Reason(risk.concept, (_said("risk", risk), *figures), risk)
    if merit and merit.is_missed:
        return Reason(merit.concept, (Message(f"reason-{merit.key}-worse", **merit.values), *figures), merit)
    return Reason(FIGURES, (Message("reason-loss", bad=named(view, c.worse.action), loss=points(c.loss)), *figures))


def teaches(c: Contrast) -> bool:
    """Whether there is more to say than that one choice is better."""
    merit = merit_of(c)
    return (merit is not None and merit.key != "throw-spare") or risk_beside(c, merit) is not None


def risk_beside(c: Contrast, merit: Claim | None) -> Claim | None:
    """The worse card's own risk, where that is what separates the two."""
    if c.here.view.phase != "play" or c.driver not in ("points", "match") or c.is_settled:
        return None
    if merit and merit.values.get("exit") in (c.bad, *c.worse.equals):
        return None  # the merit has said what that card is for
    key = merit.key if merit else ""
    return None if key.startswith(_WHOLE) or (c.worse.is_sound and key not in _EMPTY) else risk_of(c)


def _aside(c: Contrast, merit: Claim | None, risk: Claim | None) -> Claim | None:
    """What to add about the worse card."""
    if merit is None:
        return risk
    if risk is None:
        return can_wait(c) if merit.key.startswith(_DISCARDS) else None
    has_given_its_chance = "badwins" in merit.values
    return None if has_given_its_chance and risk.key not in TELLING else risk


def _support(c: Contrast, main: Claim, is_alone: bool) -> Message | None:
    """One figure. A reason about points that already has two sentences has said enough."""
    is_wanted = (c.is_clear or c.driver in ("shoot", "stop")) and (is_alone or c.driver != "points")
    if is_wanted and (figure := chances(c, main, names_the_best=True)):
        return figure
    is_cheap_now = c.price(c.better) < 1 and not c.is_about_now and not c.better.equals and c.good in c.dangers
    if is_alone and main.key in _SHEDDING and is_cheap_now and c.if_kept.wins_points >= _WORTH_QUOTING:
        return Message("reason-if-kept", card=c.good, chance=often(c.if_kept.wins_points))
    return None


def _said(area: str, claim: Claim) -> Message:
    return Message(f"{area}-{claim.key}", **claim.values)


def _bare_choice(c: Contrast) -> Message:
    view = c.here.view
    values = {"good": named(view, c.better.action), "bad": named(view, c.worse.action)}
    return Message("reason-gain", clear=c.is_clear, loss=points(c.loss), **values)


def _figures(c: Contrast, claim: Claim | None, names_the_best: bool) -> list[Message]:
    shown = chances(c, claim, names_the_best) if c.here.view.phase in ("play", "pass") else None
    return [shown] if shown else [] if c.here.view.phase == "moon" else expected_points(c, names_the_best)
