"""The form in which a deal played with real cards is written down, and the score that it comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.errors import RulesError
from hearts_learn.rules import Rules, Scores
from hearts_learn.rules.decisions import HIGHEST_BID, MOON_CHOICES
from hearts_learn.rules.score_sheet import score
from hearts_learn.rules.scoring import moon_cards
from hearts_learn.rules.words import value_label
from hearts_learn.text import Joined, Message, Sayable


@dataclass(frozen=True)
class Field:
    name: str
    label: Sayable
    choices: Mapping[str, object]  # the first is what an untouched field holds
    group: Sayable | None = None


def _words(name: str, /, **values: object) -> Message:
    return Message(f"sheet-{name}", **values)


@dataclass(frozen=True)
class Form:
    """Cards that score alike, such as Classic's hearts, are counted; the others are given to a player each."""

    rules: Rules
    names: Sequence[str]  # by holder

    @cached_property
    def _kinds(self) -> list[Cards]:
        rules = self.rules

        def kind(card: Card) -> object:
            return card.suit, rules.points.get(card), card if card in (rules.bonus, rules.doubler) else None

        needed = {*moon_cards(rules), *rules.penalty_cards, rules.bonus, rules.doubler}
        return [Cards(list(alike)) for _, alike in groupby((card for card in rules.pack if card in needed), kind)]

    @cached_property
    def _takers(self) -> dict[str, object]:
        holders = range(self.rules.holders if self.rules.dummy == "auction" else self.rules.players)
        return {str(holder): self.names[holder] for holder in holders}

    def _label(self, cards: Cards) -> Sayable:
        if cards[0] == cards[-1]:
            return Card(cards[0])
        if len(cards) == len(self.rules.pack.of_suit(cards[0].suit)):
            return suit_name(cards[0].suit)
        return _words("range", low=cards[0], high=cards[-1])

    def fields(self, values: Mapping[str, str]) -> list[Field]:
        rules, found = self.rules, []
        for at, cards in enumerate(self._kinds):
            if len(cards) == 1:
                found.append(Field(f"card-{at}", cards[0], {"": _words("choose"), **self._takers}, _words("who-took")))
            else:
                group = _words("how-many", cards=self._label(cards), count=len(cards))
                counts = {str(count): count for count in range(len(cards) + 1)}
                found += [
                    Field(f"count-{at}-{key}", _words("player", name=name), counts, group)
                    for key, name in self._takers.items()
                ]
        found.sort(key=lambda field: field.name.startswith("card"))
        yes_or_no = {"": value_label("sun", False), "yes": value_label("sun", True)}
        more = [Field(f"charged-{card}", _words("charged", card=card), yes_or_no) for card in rules.chargeable]
        if rules.dummy == "auction":
            more.append(
                Field("declarer", _words("declarer"), {str(seat): self.names[seat] for seat in range(rules.players)})
            )
            more.append(Field("bid", _words("bid"), {str(bid): bid for bid in range(HIGHEST_BID + 1)}))
        if self._has_shooter(values):
            if rules.moon == "choice":
                more.append(Field("moon", _words("moon"), {way: _words(way) for way in MOON_CHOICES}))
            if rules.sun:
                more.append(Field("sun", _words("sun"), yes_or_no))
        elif rules.no_tricks_bonus:
            tricks = {"": _words("some-tricks"), "yes": _words("no-trick")}
            more += [
                Field(f"no-tricks-{seat}", _words("player", name=self.names[seat]), tricks, _words("no-tricks"))
                for seat in self._without_cards(values)
            ]
        return [*found, *more]

    def _without_cards(self, values: Mapping[str, str]) -> list[int]:
        """The seats that have been given no scoring card so far, and so may have won no trick."""
        given = {value for name, value in values.items() if name.startswith("card")}
        given |= {
            name.rpartition("-")[2] for name, value in values.items() if name.startswith("count") and value != "0"
        }
        return [seat for seat in range(self.rules.players) if str(seat) not in given]

    def _piles(self, values: Mapping[str, str]) -> list[Cards]:
        piles = dict.fromkeys(self._takers, Cards())
        for at, cards in enumerate(self._kinds):
            counts = {key: int(values.get(f"count-{at}-{key}", 0)) for key in piles}
            if len(cards) == 1:
                counts = {key: int(values.get(f"card-{at}") == key) for key in piles}
            if (given := sum(counts.values())) != len(cards):
                told = {"cards": self._label(cards), "given": given, "count": len(cards)}
                raise RulesError(_words("miscount" if len(cards) > 1 else "no-taker", **told))
            for key, count in counts.items():
                piles[key], cards = piles[key] + cards[:count], cards[count:]
        return list(piles.values())

    def _has_shooter(self, values: Mapping[str, str]) -> bool:
        try:
            piles, needed = self._piles(values), moon_cards(self.rules)
        except RulesError:
            return False
        takers = {holder for holder, pile in enumerate(piles) if any(card in needed for card in pile)}
        return bool(takers) and max(takers) < self.rules.players and takers <= set(self.rules.scorer(min(takers)))

    def scores(self, given: Mapping[str, str], totals: Sequence[int], deal: int) -> Scores:
        rules = self.rules
        chosen = {field.name: given.get(field.name, next(iter(field.choices))) for field in self.fields(given)}
        charged = Cards([card for card in rules.chargeable if chosen[f"charged-{card}"]])
        bids = (
            [int(chosen["bid"]) * (chosen["declarer"] == str(seat)) for seat in range(rules.players)]
            if "bid" in chosen
            else None
        )
        sheet = {
            "moon": chosen.get("moon"),
            "sun": bool(chosen.get("sun")),
            "bids": bids,
            "totals": totals,
            "deal": deal,
        }
        sheet["no_tricks"] = [seat for seat in range(rules.players) if chosen.get(f"no-tricks-{seat}")]
        return score(rules, self._piles(chosen), charges=str(charged) or None, **sheet)  # type: ignore[arg-type]


def winners_line(scores: Scores, names: Sequence[str]) -> Message:
    return Message("draw-winners", count=len(scores.winners), names=Joined(names[seat] for seat in scores.winners))
