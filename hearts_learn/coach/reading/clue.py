"""One thing that can be inferred, and the play that it comes from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.playout.masks import Array, count, mask_of
from hearts_learn.coach.reasons.phrases import who
from hearts_learn.rules import View
from hearts_learn.rules.match import read_names
from hearts_learn.text import Message


class Plunge(NamedTuple):
    """A play that walked into points: its place in the deal, and the cards that would have meant the same."""

    step: int
    cards: Cards


class Claim(NamedTuple):
    """That a hand has at most so many of `few`, or else has `held`. Either part may be left out."""

    few: Cards = Cards()
    most: int = 0
    held: Cards = Cards()
    plunge: Plunge | None = None  # if that is what it rests on

    def holds(self, hands: Array) -> Array:
        """For each deal of one holder's masks."""
        has_few = count(hands & mask_of(self.few)) <= self.most
        is_true: Array = has_few & bool(self.few) | (hands & mask_of(self.held) != 0)
        return is_true


@dataclass(frozen=True, repr=False)
class Clue:
    """Something that the play shows of the unseen cards, with a sentence as its `str()`."""

    view: View = field(compare=False)
    kind: str
    seat: int | None
    """Whose hand it tells of. The dummy comes after the last seat, and None is nobody's in particular."""
    trick: int | None = None
    """That of the play which shows it, counted from 1; None if it comes from the pass, a charge or counting."""
    card: Card | None = None
    """The card of that play."""
    chance: float = 1.0
    """That it is true, by the coach's sampled deals. It is 1 only for a certain clue."""
    values: Mapping[str, object] = field(default_factory=dict, hash=False)  # of the sentence
    claim: Claim | None = None  # what a likely clue is weighed by
    use: float = field(default=0.0, compare=False)  # how much it matters now

    @property
    def is_certain(self) -> bool:
        """Whether it follows from the rules alone. Any other clue supposes that the player chose sensibly."""
        return self.claim is None

    def say(self, lang: str | None = None, names: Iterable[str] | None = None) -> str:
        """In a language, with the players' `names` by seat, or else by where they sit."""
        by_seat: dict[int | None, str] = dict(enumerate(read_names(self.view.rules, names)))
        name = by_seat.get(self.seat, "").strip()
        player = name or ("" if self.seat is None else who(self.view, self.seat))
        play = {"trick": self.trick or 0, "card": self.card or ""}
        text = Message(f"clue-{self.kind.replace('_', '-')}", who=player, **play, **self.values).say(lang)
        return text if name else text[0].upper() + text[1:]

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"{'certain' if self.is_certain else f'{self.chance:.0%}'}: {self}"
