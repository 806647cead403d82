"""The PositionEditor: click a position together, and ask the coach."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hearts_learn.cards import Card, Cards, CardsLike, read_cards, suit_name
from hearts_learn.course.exercises.scenes import table_scene
from hearts_learn.draw import to_html
from hearts_learn.draw.hands import SUITS_IN_HAND
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.practice.links import link_values, read_link
from hearts_learn.rules import Rules, View, base_variant, variant
from hearts_learn.rules.doubts import why_it_cannot_arise
from hearts_learn.rules.position import position
from hearts_learn.rules.words import title
from hearts_learn.screens.address import Pairs
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests, gone
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.advice import advice_picture
from hearts_learn.screens.parts.assumptions import assumptions_picture
from hearts_learn.screens.parts.cards import card_name
from hearts_learn.screens.parts.fields import labels, variant_choices
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.screens.pictures.forms import EditorPicture, KeyPicture
from hearts_learn.screens.screen import Checked
from hearts_learn.text import Message

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice
    from hearts_learn.coach.assumptions import Assumptions

_LABELS = "label rules put-in ask clear broken totals type analyse"
_PLACES = ("hand", "trick", "gone", "dummy")
_IN_THE_ADDRESS = (*(f"in_{place}" for place in _PLACES), "unbroken", "totals")


class PositionEditor(OpensGuests):
    """`view` can be observed. It is None while the cards make no position that can arise."""

    module = "panels/position-editor.js"
    _area = "editor"

    view = Checked[View | None](None, read_only=True)
    _cards: dict[str, Cards]

    def __init__(
        self,
        rules: Rules | str = "classic",
        hand: CardsLike = "",
        trick: CardsLike = "",
        *,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        self._start(variant(rules))
        self._cards |= {"hand": read_cards(hand, self._rules.packs), "trick": read_cards(trick, self._rules.packs)}
        self._given = self._rules, dict(self._cards)
        is_the_page = not (self._cards["hand"] or self._cards["trick"])
        self.start_at(self._context.address.claim("" if is_the_page else None))

    def _place(self) -> Mapping[str, object]:
        rules = {} if self._rules == self._given[0] else link_values(self._rules)
        cards = {f"in_{place}": str(cards) or None for place, cards in self._cards.items()}
        return rules | cards | {"unbroken": None if self._is_broken else 1, "totals": self._totals or None}

    def _go_to(self, place: Pairs) -> None:
        said = dict(place)
        rules, _ = read_link(pair for pair in place if pair[0] not in _IN_THE_ADDRESS)
        self._start(rules or self._given[0])
        typed = {name: read_cards(said.get(f"in_{name}", ""), self._rules.packs) for name in self._cards}
        self._cards = typed if said else dict(self._given[1])
        self._is_broken, self._totals = "unbroken" not in said, said.get("totals", "")
        self._update()

    def _start(self, rules: Rules) -> None:
        self._slips: dict[str, tuple[str, Message]] = {}  # what was typed for a place, and why it is no cards
        self._rules, self._is_broken, self._totals = rules, True, ""
        self._cards = {place: Cards() for place in _PLACES if place != "dummy" or rules.dummy != "none"}

    @property
    def _is_full_hand(self) -> bool:
        return len(self._cards["hand"]) >= self._rules.cards_each

    def _position(self) -> View:
        rules, cards = self._rules, self._cards
        is_pass = self._is_full_hand and not cards["trick"] and not cards.get("dummy")
        way = next(
            (way for way in rules.cycle if way not in ("hold", "call")), "left" if "call" in rules.cycle else None
        )
        return position(
            rules,
            cards["hand"],
            cards["trick"],
            gone=cards["gone"],
            dummy=cards.get("dummy", ""),
            passing=way if is_pass else None,
            hearts_broken=None if self._is_full_hand or self._is_broken else False,
            totals=self._totals or None,
        )

    def _update(self) -> None:
        self._advice: Advice | None = None
        self._assumed: Assumptions | None = None
        self._problem: Message | None = Message("editor-empty")
        view = None
        try:
            if self._slips:
                self._problem = next(iter(self._slips.values()))[1]
            elif self._cards["hand"]:
                view, self._problem = self._position(), None
        except HeartsError as error:
            self._problem = error.message
        self._warning = why_it_cannot_arise(view) if view else None
        self.set_trait("view", view)
        self._redraw()

    def _free(self) -> Cards:
        return self._rules.pack.without([card for cards in self._cards.values() for card in cards])

    @handles(repeatable=True)
    def _on_put(self, place: str, card: str) -> None:
        """A free copy goes there. Otherwise the card comes out of that place, or moves there from another."""
        chosen = Card(card)
        if place not in self._cards or chosen not in self._rules.pack:
            raise malformed()
        self._slips.pop(place, None)
        if chosen not in self._free() and chosen in self._cards[place]:
            self._cards[place] = Cards([each for each in self._cards[place] if each != chosen])
        else:
            if chosen not in self._free():
                holder = next(name for name, cards in self._cards.items() if chosen in cards)
                self._cards[holder] = self._cards[holder].without(chosen)
            self._cards[place] += [chosen]
        self._update()

    @handles(repeatable=True)
    def _on_type(self, place: str, text: str) -> None:
        if place not in self._cards:
            raise malformed()
        self._slips.pop(place, None)
        try:
            self._cards[place] = read_cards(text, self._rules.packs)
        except HeartsError as error:
            self._slips[place] = text, error.message
        self._update()

    @handles(repeatable=True)
    def _on_facts(self, broken: bool, totals: str) -> None:
        self._is_broken, self._totals = broken, totals.strip()
        self._update()

    @handles(repeatable=True)
    def _on_rules(self, name: str) -> None:
        cards = self._cards
        self._start(variant(name))
        self._cards |= {place: held for place, held in cards.items() if place in self._cards}
        self._update()

    @handles(repeatable=True)
    def _on_clear(self) -> None:
        self._start(self._rules)
        self._update()

    @handles(repeatable=True)
    def _on_ask(self) -> None:
        from hearts_learn.coach.advice import advise
        from hearts_learn.coach.assumptions import assumptions_behind

        if self._problem:
            raise RulesError(self._problem)
        assert self.view
        advice = advise(self.view)
        advice.work_out_words()
        self._advice, self._assumed = advice, assumptions_behind(advice, knows_totals=bool(self._totals))

    @handles()
    def _on_analyse(self) -> None:
        self._open("analysis")

    def _make_guest(self, kind: str, key: str) -> Any:
        if kind != "analysis" or self.view is None or self._warning:
            raise gone()
        return self._screen("Analysis", self.view)

    def _text_of(self, place: str) -> str:
        return self._slips[place][0] if place in self._slips else " ".join(card.label for card in self._cards[place])

    def _key(self, card: Card) -> KeyPicture:
        places = [place for place, cards in self._cards.items() for _ in range(cards.count(card))]
        told = [card_name(card, self.lang), *(self._say(f"editor-{place}") for place in places)]
        return {"card": str(card), "text": card.label, "name": ". ".join(told), "places": places}

    def _draw(self) -> EditorPicture:
        lang, view, rules = self.lang, self.view, self._rules
        narrator = Narrator.of(rules, lang, you=0)
        cannot_be_broken = view is not None and self._is_broken and not view.hearts_broken
        return {
            "title": title(rules).say(lang),
            "variant": base_variant(rules),
            "variants": variant_choices(lang),
            "places": [
                {"name": place, "label": self._say(f"editor-{place}"), "text": self._text_of(place)}
                for place in self._cards
            ],
            "suits": [
                {"label": suit_name(suit).say(lang), "keys": list(map(self._key, rules.pack.of_suit(suit).unique()))}
                for suit in SUITS_IN_HAND
            ],
            "broken": self._is_broken,
            "asks_broken": rules.hearts_lead == "when_broken" and not self._is_full_hand and not cannot_be_broken,
            "totals": self._totals,
            "scene": scene_picture(table_scene(view), lang, {}) if view else None,
            "problem": self._problem.say(lang) if self._problem else None,
            "warning": self._warning.say(lang) if self._warning else None,
            "assumptions": assumptions_picture(self._assumed, lang) if self._assumed else None,
            "advice": advice_picture(view, self._advice, narrator) if view and self._advice else None,
            "words": labels("editor", _LABELS, lang),
        }

    def static_html(self) -> str:
        return to_html(self.view, self.lang) or super().static_html()

    def __repr__(self) -> str:
        return f"PositionEditor({self.view!r})"
