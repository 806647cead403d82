"""A trick, finished or not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from hearts_learn.cards import Card, Cards
from hearts_learn.shown import Shown


class Play(NamedTuple):
    """One card in a trick, and whose it was."""

    card: Card
    holder: int  # whose hand it came from: a seat, or `rules.players` for the dummy
    seat: int  # who chose it


@dataclass(frozen=True)
class Trick(Shown, Sequence[Card]):
    """One trick, finished or not. It is also the sequence of its cards, in the order played."""

    plays: tuple[Play, ...] = ()
    is_boosted: bool = False
    carried: Cards = field(default_factory=Cards)  # left on the table by fully cancelled tricks before this one
    taker: int | None = None  # the holder who took it; None until then, or if it was cancelled
    winner: int | None = None  # the same, but None also for the auction dummy, which is no seat

    @cached_property
    def cards(self) -> Cards:
        """In the order played."""
        return Cards([play.card for play in self.plays])

    @property
    def suit(self) -> str | None:
        """The suit led; None before the lead."""
        return self.plays[0].card.suit if self.plays else None

    @cached_property
    def cancelled(self) -> Cards:
        """The cards that are here twice, each once."""
        return self.cards.without(self.cards.unique())

    @cached_property
    def winning(self) -> Play | None:
        """The play that wins if nothing beats it; None if every card of the suit led is cancelled."""
        contenders = [play for play in self.plays if play.card.suit == self.suit and play.card not in self.cancelled]
        return max(contenders, key=lambda play: play.card.rank, default=None)

    def __getitem__(self, at: Any) -> Any:
        return self.cards[at]

    def __len__(self) -> int:
        return len(self.plays)

    def __contains__(self, card: object) -> bool:
        return card in self.cards

    def __str__(self) -> str:
        return str(self.cards)

    def __repr__(self) -> str:
        return f"Trick({str(self)!r}, winner={self.winner})"
