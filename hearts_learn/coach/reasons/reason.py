"""A reason, as `advice.reasons` and `why_worse` give it."""

from dataclasses import dataclass, replace

from hearts_learn.coach.reasons.contrast import Claim
from hearts_learn.text import Message, Sayable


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
