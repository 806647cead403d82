"""From the search's figures to sentences: which claims hold, and which of them to tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_learn.coach.concepts import CLOSE_CALL, FIGURES, NO_CHOICE
from hearts_learn.coach.options import Option
from hearts_learn.coach.reasons.contrast import Claim, Contrast, Proof
from hearts_learn.coach.reasons.order import explainers_for
from hearts_learn.coach.reasons.phrases import named, percent, points
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message, Sayable

# A smaller loss is not worth a learner's attention, however sure it is.
_WORTH_TELLING = 0.25
_MOST_NAMED = 3


@dataclass(frozen=True, repr=False)
class Reason:
    """Why a choice is good or bad. Its `str()` is the sentence, and `concept` names the idea that it teaches."""

    concept: str
    parts: tuple[Sayable, ...]
    claim: Claim | None = None

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return " ".join(part.say(lang) for part in self.parts)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Reason({self.concept!r}, {self.say()!r})"


def claim_for(c: Contrast) -> Claim | None:
    """The most telling claim that is true of the position and that the playouts bear out."""
    if c.worse.is_within_noise or c.gap < _WORTH_TELLING:
        return None
    return next((claim for explain in explainers_for(c.here) if (claim := explain(c))), None)


def reasons_for(
    here: Situation, groups: Sequence[Option], pairs: Sequence[tuple[Option, Option]]
) -> tuple[Reason, ...]:
    """`pairs` set the best choice beside each of those that it is to be explained against."""
    best, *others = groups
    if here.view.phase == "call" and all(option.is_sound for option in others):
        return (Reason("the_call", (Message("reason-call"),)),)
    if not others:
        return (_no_choice(here, best),)
    contrasts = sorted((Contrast(here, *pair) for pair in pairs), key=lambda c: c.gap)
    found = [(c, claim) for c in contrasts if (claim := claim_for(c))]
    reasons = [_for_the_best(c, claim) for c, claim in _most_telling(here, found)]
    if not reasons and (unsound := [option for option in others if not option.is_sound]):
        c = Contrast(here, best, unsound[0])
        gain = Message(
            "reason-gain", good=named(here.view, best.action), bad=named(here.view, c.worse.action), loss=points(c.gap)
        )
        reasons.append(Reason(FIGURES, (gain, *(_said(c, proof, is_for_best=True) for proof in c.plain_figures))))
    if close := [named(here.view, option.action) for option in others if option.is_sound]:
        shown = close[: _MOST_NAMED if here.view.phase in ("play", "bid") else 1]
        is_all = len(close) == len(others) and here.view.phase == "play"
        remark = Message("reason-close-all") if is_all and len(close) > 1 else None
        reasons.append(Reason(CLOSE_CALL, (remark or Message("reason-close", others=Joined(shown), count=len(shown)),)))
    return tuple(reasons)


def why_worse(here: Situation, best: Option, chosen: Option) -> Reason:
    view = here.view
    values = {"bad": named(view, chosen.action), "loss": points(chosen.loss)}
    if chosen.loss <= 0:
        return Reason(CLOSE_CALL, (Message("reason-as-good", **values),))
    if chosen.is_sound:
        return Reason(CLOSE_CALL, (Message("reason-nearly-as-good", noise=chosen.is_within_noise, **values),))
    c = Contrast(here, best, chosen)
    if claim := claim_for(c):
        said = [_said(c, claim.proof, is_for_best=False)] if claim.proof.has_figures else []
        return Reason(claim.concept, (Message(f"reason-{claim.key}-worse", **claim.values), *said), claim)
    figures = (_said(c, proof, is_for_best=False) for proof in c.plain_figures)
    return Reason(FIGURES, (Message("reason-loss", **values), *figures))


def _most_telling(here: Situation, found: list[tuple[Contrast, Claim]]) -> list[tuple[Contrast, Claim]]:
    """One claim of a kind. A claim counts for more the more choices it rules out, and the likelier they are."""
    weights: dict[object, float] = {}
    firsts: dict[object, tuple[Contrast, Claim]] = {}
    is_pass = here.view.phase == "pass"
    for place, (c, claim) in enumerate(found):
        kind = (claim.concept, claim.values.get("suit")) if is_pass else claim.concept
        # The shortlist's passes are all good ones, so there the card that matters most comes first.
        weight = c.gap if is_pass else (0.3 if c.worse.is_sound else 1) * (2 if claim.is_for_best else 1) / (place + 1)
        weights[kind] = max(weights.get(kind, 0), weight) if is_pass else weights.get(kind, 0) + weight
        if kind not in firsts or (firsts[kind][0].worse.is_sound and not c.worse.is_sound):
            firsts[kind] = c, claim
    kinds = sorted(firsts, key=lambda kind: -weights[kind])
    return [firsts[kind] for kind in kinds[: 3 if is_pass else 2]]


def _for_the_best(c: Contrast, claim: Claim) -> Reason:
    said = [_said(c, claim.proof, is_for_best=True)] if claim.proof.has_figures else []
    return Reason(claim.concept, (Message(f"reason-{claim.key}", **claim.values), *said), claim)


def _said(c: Contrast, proof: Proof, is_for_best: bool) -> Message:
    """As in "Your chance of taking Q♠: 0% with Q♠, 45% with 4♠"."""
    view = c.here.view
    better, worse = (percent(figure) if proof.is_chance else figure for figure in (proof.better, proof.worse))
    how = "reason-with" if view.phase == "play" else "reason-with-doing"
    with_good, with_bad = (Message(how, action=named(view, each.action)) for each in (c.better, c.worse))
    if view.phase in ("pass", "discard") and isinstance(c.better.action, Cards) and c.only_better and c.only_worse:
        with_good = with_bad = Message("reason-with-these")
        if is_for_best:
            with_bad = Message("reason-with-swap", goes=Joined(c.only_worse), stays=Joined(c.only_better))
    if is_for_best:
        figures = {"first": better, "way": with_good, "second": worse, "otherway": with_bad}
    else:
        figures = {"first": worse, "way": with_bad, "second": better, "otherway": Message("reason-with-best")}
    both = Message("reason-chances" if proof.is_chance else "reason-amounts", **figures)
    card = {"takes_bonus": view.rules.bonus, "takes_doubler": view.rules.doubler}.get(proof.measure, QUEEN_OF_SPADES)
    return Message(f"reason-proof-{proof.measure.replace('_', '-')}", figures=both, card=Card(card))


def _no_choice(here: Situation, only: Option) -> Reason:
    view = here.view
    if view.phase != "play":
        return Reason(NO_CHOICE, (Message("reason-only-action", phase=view.phase),))
    if only.equals:
        return Reason(NO_CHOICE, (Message("reason-all-equal", cards=Joined(view.legal.sorted())),))
    return Reason(NO_CHOICE, (Message("reason-only-card", card=view.legal[0], last=len(here.cards) == 1),))
