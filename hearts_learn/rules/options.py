"""`Rules`: a frozen set of option values, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hearts_learn.cards import HEARTS, PACK, QUEEN_OF_SPADES, Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.conflicts import refuse_conflicts
from hearts_learn.rules.option_values import (
    POINTS,
    Option,
    is_true,
    one_card,
    option,
    pass_cycle,
    penalty_table,
    read_switch,
    some_cards,
)
from hearts_learn.rules.penalties import TABLES, Penalties
from hearts_learn.shown import Shown
from hearts_learn.text import Message, as_name, closest, quoted

if TYPE_CHECKING:
    from hearts_learn.rules.words import Description

ACE_OF_HEARTS = Card("AH")


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Shown):
    """One way to play Hearts. Each option is an attribute, and the defaults are Classic's.

    >>> hl.Rules(bonus="J♦").but(target=50).target
    50
    """

    players: int = option(4, range(2, 11), "table", "Seats at the table. A dummy is not one.")
    packs: int = option(1, range(1, 3), "table", "With two, identical cards in a trick cancel.")
    removed: str = option("", some_cards, "table", 'Cards left out of the pack, such as `"2C 2D"`.')
    hand_size: int = option(
        0, range(53), "table", "Cards to a hand; 0 deals as many as go round. What is left is the kitty."
    )
    kitty_to: str = option(
        "first_trick",
        ("first_trick", "first_points"),
        "kitty",
        "The kitty goes, face down, to the first to win a trick or the first to win a penalty card. It scores, and "
        "counts towards a moon.",
    )
    kitty_exchange: bool = option(
        False,
        read_switch,
        "kitty",
        "A taker who still has cards picks the kitty up, and puts as many cards face down among their tricks.",
    )
    passing: str = option("left right across hold", pass_cycle, "passing", "One pass to a deal, round and round.")
    pass_size: int = option(3, range(1, 5), "passing", "Cards in a pass.")
    pass_optional: bool = option(
        False, read_switch, "passing", "A player may decline, and hands on the arriving cards unseen."
    )
    mix_kitty: bool = option(
        False, read_switch, "passing", "A mix takes in the kitty, and its leftovers are the new kitty."
    )
    unpassable: str = option(
        "",
        some_cards,
        "passing",
        'Cards that may not be passed, such as `"QS KS AS"`.',
        says=lambda rules: rules.unpassable and set(rules.cycle) != {"hold"},
    )
    opening: str = option(
        "lowest_club",
        ("lowest_club", "dealers_left", "queen_taker"),
        "play",
        "Who leads first: the lowest club held, which must be led; the dealer's left; or the last deal's taker of Q♠,"
        " failing whom the holder of the lowest spade.",
    )
    first_trick_points: bool = option(True, read_switch, "play", "Whether penalty cards may go on the first trick.")
    hearts_lead: str = option(
        "when_broken",
        ("when_broken", "any_time"),
        "play",
        "Whether a heart lead must wait for a heart in an earlier trick.",
    )
    queen_breaks_hearts: bool = option(False, read_switch, "play", "Q♠ breaks hearts too.")
    hearts_before_queen: bool = option(
        False, read_switch, "play", "A leader with only hearts and Q♠ may lead an unbroken heart."
    )
    forced_queen: bool = option(False, read_switch, "play", "Q♠ must be played at the first safe chance.")
    booster_nines: bool = option(False, read_switch, "play", "A nine of the suit led sends the trick round again.")
    penalties: str | Mapping[Any, int] = option("standard", penalty_table, "scoring", "What each card costs.")
    bonus: str = option("", one_card, "scoring", "The card that takes points off.")
    bonus_points: int = option(10, POINTS, "scoring", "How many it takes off.")
    doubler: str = option("", one_card, "scoring", "The card that doubles its taker's score for the deal.")
    lone_doubler: int = option(
        0,
        POINTS,
        "scoring",
        "What the doubler takes off instead, when taken with no heart, penalty card or bonus card.",
    )
    charging: str = option("none", ("none", "one", "any"), "charging", "How many cards each player may charge.")
    moon: str = option(
        "choice",
        ("choice", "subtract", "add", "add_unless_losing", "wins", "reverse", "none"),
        "moon",
        "What a moon does.",
    )
    moon_points: int = option(
        0,
        POINTS,
        "moon",
        "A moon's value, whatever is charged, or 0 for what its cards add up to. It does not affect `reverse`.",
    )
    moon_needs_bonus: bool = option(
        False, read_switch, "moon", "A moon needs every bonus card in play too. It does not affect `reverse`."
    )
    sun: bool = option(False, read_switch, "moon", "A moon is worth double if no one else won a trick.")
    no_tricks_bonus: int = option(
        0,
        POINTS,
        "scoring",
        "What winning no trick takes off, unless someone shoots the moon.",
        says=lambda rules: rules.no_tricks_bonus,
    )
    target: int = option(100, POINTS[1:], "end", "The total that ends the match.")
    max_deals: int = option(
        0,
        POINTS,
        "end",
        "The most deals in a match, or 0 for no limit. A tie that plays on goes past it.",
        says=lambda rules: rules.max_deals,
    )
    exact_target: str = option(
        "none",
        ("none", "halve", "zero"),
        "end",
        "What becomes of a total exactly on the target. Halves are rounded down.",
    )
    tie: str = option("share", ("share", "play_on"), "end", "What a tie for lowest does at the end.")
    teams: str = option(
        "none",
        ("none", "pooled", "individual"),
        "table",
        "Opposite seats are partners, with one score between them or with two that are summed at the end.",
    )
    dummy: str = option("none", ("none", "shared", "auction"), "dummy", "An extra hand that lies face up.")
    clockwise: bool = option(True, read_switch, "table", "How the table is drawn. It changes nothing else.")

    def __post_init__(self) -> None:
        for name, value in self.options.items():
            object.__setattr__(self, name, OPTIONS[name].read(value))
        refuse_conflicts(self)

    def but(self, /, **changes: object) -> "Rules":
        """These rules with some options changed."""
        named: dict[str, Any] = {}
        for typed, value in changes.items():
            name = option_name(typed)
            if name in named:
                raise RulesError(Message("options-twice", option=name))
            named[name] = value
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
        """Each option's value, by its name."""
        return {name: getattr(self, name) for name in OPTIONS}

    def changes_from(self, other: "Rules") -> dict[str, Any]:
        """The options in which these rules differ from the others, with their values here."""
        return {name: value for name, value in self.options.items() if value != getattr(other, name)}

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
        """The cards in play that cost more than 0, once for each copy."""
        return Cards([card for card in self.pack if card in self.points])

    @cached_property
    def total_points(self) -> int:
        """What all the penalty cards cost together, without charges."""
        return sum(self.points[card] for card in self.penalty_cards)

    @cached_property
    def holders(self) -> int:
        """How many hands are dealt. A holder is a seat, or the dummy, whose number is `players`."""
        return self.players + (self.dummy != "none")

    @cached_property
    def cards_each(self) -> int:
        """How many cards each hand is dealt."""
        return self.hand_size or len(self.pack) // self.holders

    @cached_property
    def kitty_size(self) -> int:
        """How many cards are left over after dealing."""
        return len(self.pack) - self.cards_each * self.holders

    @cached_property
    def cycle(self) -> tuple[str, ...]:
        """The passes, in the order that the deals use them."""
        return tuple(self.passing.split())

    @cached_property
    def chargeable(self) -> Cards:
        """The cards that may be charged."""
        cards = Cards([ACE_OF_HEARTS, QUEEN_OF_SPADES, self.bonus, self.doubler]).unique()
        return Cards([card for card in cards if card in self.pack and self.charging != "none"])

    def deals_after(self, number: int) -> int | None:
        """How many deals `max_deals` leaves after this one, counted from 1; None without a limit."""
        return max(self.max_deals - number, 0) if self.max_deals else None

    def passable(self, hand: Cards) -> Cards:
        """Those of these cards that may be passed."""
        return hand.without(Cards(self.unpassable) * self.packs)

    def breaks_hearts(self, card: Card) -> bool:
        """Whether hearts are broken once this card has been in a trick."""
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


OPTIONS = {field.name: Option(field.name, **field.metadata) for field in fields(Rules)}
Rules.__doc__ = f"{Rules.__doc__}\n" + "".join(f"    {name}: {each.doc}\n" for name, each in OPTIONS.items())


def option_name(typed: str) -> str:
    name = as_name(typed)
    if name not in OPTIONS:
        raise RulesError(Message("options-unknown", given=quoted(typed), near=closest(name, OPTIONS)))
    return name
