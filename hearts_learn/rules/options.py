"""`Rules`: a frozen set of option values, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hearts_learn.cards import HEARTS, PACK, QUEEN_OF_SPADES, Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.conflicts import refuse_conflicts
from hearts_learn.rules.option_values import is_true, read_value
from hearts_learn.rules.penalties import TABLES, Penalties
from hearts_learn.shown import Shown
from hearts_learn.text import Message, as_name, closest, quoted

if TYPE_CHECKING:
    from hearts_learn.rules.words import Description

ACE_OF_HEARTS = Card("AH")


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Shown):
    """One way to play Hearts. The defaults are Classic's; docs/rules.md explains each option."""

    players: int = 4
    packs: int = 1
    removed: str = ""
    hand_size: int = 0
    kitty_to: str = "first_trick"
    kitty_exchange: bool = False
    passing: str = "left right across hold"
    pass_size: int = 3
    pass_optional: bool = False
    mix_kitty: bool = False
    opening: str = "lowest_club"
    first_trick_points: bool = True
    hearts_lead: str = "when_broken"
    queen_breaks_hearts: bool = False
    hearts_before_queen: bool = False
    forced_queen: bool = False
    booster_nines: bool = False
    penalties: str | Mapping[Any, int] = "standard"
    bonus: str = ""
    bonus_points: int = 10
    doubler: str = ""
    lone_doubler: int = 0
    charging: str = "none"
    moon: str = "choice"
    sun: bool = False
    target: int = 100
    exact_target: str = "none"
    tie: str = "share"
    teams: str = "none"
    dummy: str = "none"
    clockwise: bool = True

    def __post_init__(self) -> None:
        for option, value in self.options.items():
            object.__setattr__(self, option, read_value(option, value))
        refuse_conflicts(self)

    def but(self, /, **changes: object) -> "Rules":
        """These rules with some options changed."""
        named: dict[str, Any] = {}
        for typed, value in changes.items():
            option = option_name(typed)
            if option in named:
                raise RulesError(Message("options-twice", option=option))
            named[option] = value
        changed = replace(self, **named)
        vars(changed)["origin"] = self.origin
        return changed

    @cached_property
    def origin(self) -> "Rules":
        """The rules that `but` made these from. It names them, and two sets of rules can be equal without it."""
        return self

    def describe(self, *, full: bool = True, lang: str | None = None) -> "Description":
        """These rules in words; with `full=False`, only how they differ from Classic."""
        from hearts_learn.rules.words import describe

        return describe(self, is_true("full", full), lang)

    @property
    def options(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in OPTIONS}

    def changes_from(self, other: "Rules") -> dict[str, Any]:
        return {option: value for option, value in self.options.items() if value != getattr(other, option)}

    @cached_property
    def points(self) -> Penalties:
        """What each penalty card costs."""
        return TABLES[self.penalties] if isinstance(self.penalties, str) else Penalties(self.penalties)

    @cached_property
    def pack(self) -> Cards:
        """Every card in play, once for each copy."""
        return Cards(PACK * self.packs).sorted().without(self.removed)

    @cached_property
    def penalty_cards(self) -> Cards:
        return Cards([card for card in self.pack if card in self.points])

    @cached_property
    def total_points(self) -> int:
        return sum(self.points[card] for card in self.penalty_cards)

    @cached_property
    def holders(self) -> int:
        """How many hands are dealt. A holder is a seat, or the dummy, whose number is `players`."""
        return self.players + (self.dummy != "none")

    @cached_property
    def cards_each(self) -> int:
        return self.hand_size or len(self.pack) // self.holders

    @cached_property
    def kitty_size(self) -> int:
        return len(self.pack) - self.cards_each * self.holders

    @cached_property
    def cycle(self) -> tuple[str, ...]:
        return tuple(self.passing.split())

    @cached_property
    def chargeable(self) -> Cards:
        cards = Cards([ACE_OF_HEARTS, QUEEN_OF_SPADES, self.bonus, self.doubler]).unique()
        return Cards([card for card in cards if card in self.pack and self.charging != "none"])

    def breaks_hearts(self, card: Card) -> bool:
        return card.suit == HEARTS or (self.queen_breaks_hearts and card == QUEEN_OF_SPADES)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose with this one, itself among them."""
        if self.teams == "none":
            return (seat,)
        return tuple(sorted((seat, (seat + self.players // 2) % self.players)))

    def scorer(self, seat: int) -> tuple[int, ...]:
        """The seats whose cards are counted together with this one's."""
        return self.side(seat) if self.teams == "pooled" else (seat,)

    def __repr__(self) -> str:
        from hearts_learn.rules.variants import python_for

        return python_for(self)


OPTIONS = tuple(field.name for field in fields(Rules))


def option_name(typed: str) -> str:
    option = as_name(typed)
    if option not in OPTIONS:
        raise RulesError(Message("options-unknown", given=quoted(typed), near=closest(option, OPTIONS)))
    return option
