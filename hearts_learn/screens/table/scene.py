"""The table's whole picture, put together from its parts."""

from collections.abc import Iterator
from dataclasses import dataclass

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.bots import BOT_NAMES
from hearts_learn.rules import Match, View
from hearts_learn.screens.parts import narration
from hearts_learn.screens.parts.cards import card_ids, hand_picture, why_not_chosen
from hearts_learn.screens.parts.coaching import Coaching
from hearts_learn.screens.parts.felt import felt_picture, tag, trick_row
from hearts_learn.screens.parts.fields import choice, labels
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.rules_in_words import rules_picture
from hearts_learn.screens.parts.scores import sheet_picture, summary_picture
from hearts_learn.screens.pictures.pieces import FeltPicture, RowPicture, TagPicture
from hearts_learn.screens.pictures.playing import (
    DecisionPicture,
    LastTrickPicture,
    OfferPicture,
    SettingsPicture,
    TableScenePicture,
)
from hearts_learn.screens.table.decisions import decision_picture
from hearts_learn.screens.table.guide import guidance
from hearts_learn.screens.table.plan import ShownPlan, add_badges, plan_picture
from hearts_learn.screens.table.settings import PACES, SWITCHES
from hearts_learn.screens.table.shortcuts import can_undo, is_settled
from hearts_learn.screens.table.tracker import tracker_picture
from hearts_learn.text import say

_LABELS = (
    "hint undo last-trick scores rules settings finish tools coach thinking play-anyway rethink no-trick-yet not-yet"
    " pace bots fair-play four-colours marks-key new-match really-new-match give-up-match keep-playing"
)


@dataclass(frozen=True)
class TableScene:
    """One moment at the table. Of the match it reads the scores, and otherwise only the player's view."""

    match: Match
    narrator: Narrator
    coaching: Coaching
    switches: dict[str, bool]
    shows_last_trick: bool  # a trick has just ended, and is still lying on the felt
    plan: ShownPlan | None

    @property
    def view(self) -> View:
        return self.coaching.view

    @property
    def is_my_turn(self) -> bool:
        """The winner of a trick may lead to the next without waiting for the felt to clear."""
        return self.view.to_act == self.view.seat and (self.view.phase == "play" or not self.shows_last_trick)

    def picture(self) -> TableScenePicture:
        view, narrator, on = self.view, self.narrator, self.switches
        is_over = view.phase == "over" and not self.shows_last_trick
        decision = decision_picture(view, narrator) if self.is_my_turn else None
        tracker = tracker_picture(view, narrator) if on["tracker"] and view.phase != "call" and not is_over else None
        hand, other_hand = self._hands()
        return {
            "words": labels("table", _LABELS, narrator.lang),
            "subtitle": narrator(
                "subtitle",
                number=len(self.match.deals),
                target=view.rules.target,
                deals=view.rules.max_deals * (len(self.match.deals) <= view.rules.max_deals),
            ),
            "felt": self._felt(tracker["tags"] if tracker else {}),
            "prompt": self._prompt(decision),
            "notes": list(narration.notes(view, narrator, self.shows_last_trick)),
            "decision": decision and {**decision, "suggested": card_ids(self._suggested)},
            "hand": hand,
            "other_hand": other_hand,
            "giver": narration.giver(view),
            "summary": summary_picture(view, len(self.match.deals), narrator) if is_over else None,
            "can": {
                "hint": self.is_my_turn,
                "undo": can_undo(self.match, view.seat),
                "finish": is_settled(view),
            },
            "guide": guidance(view, narrator) if on["guide"] and self.is_my_turn else None,
            "plan": plan_picture(self.plan, narrator) if on["plan"] and not is_over else None,
            "hints": self.coaching.hints_picture(narrator) if on["hints"] else None,
            "tutor": self.coaching.objection,
            "tracker": tracker,
            "last_trick": self._last_trick(),
            "offers": list(self._offers()),
            "sheet": sheet_picture(self.match, narrator),
            "rules": rules_picture(view.rules, narrator.lang),
        }

    @property
    def _suggested(self) -> Cards:
        return self.coaching.suggested if self.switches["hints"] else Cards()

    def _prompt(self, decision: DecisionPicture | None) -> str:
        if self.shows_last_trick:
            return narration.trick_result(self.view, self.narrator)
        if decision:
            return decision["prompt"]
        return "" if self.view.to_act is None else narration.waiting_for(self.view, self.narrator)

    def _felt(self, void_tags: dict[str, TagPicture]) -> FeltPicture:
        view = self.view
        felt = felt_picture(view, self.narrator, finished=self.shows_last_trick)
        for seat in felt["seats"]:
            if void := void_tags.get(str(seat["key"])):
                seat["tags"].append(void)
        if not view.board.played:
            first_trick = tag(self.narrator("first-trick", points=view.rules.first_trick_points))
            felt["facts"] = [*(fact for fact in felt["facts"] if fact["tone"] != "unled"), first_trick]
        return felt

    def _hands(self) -> tuple[RowPicture, RowPicture | None]:
        """The large hand is the one to choose from. In a game with a dummy, the other lies small beside it."""
        view, lang = self.view, self.narrator.lang
        holder = view.holder if self.is_my_turn else view.seat
        titles = {view.seat: self.narrator("your-hand"), view.rules.players: self.narrator("dummy-hand")}
        rows = {view.seat: view.hand, view.rules.players: view.dummy}
        why_not = (lambda card: why_not_chosen(view, card)) if self.is_my_turn else None
        hand = hand_picture(rows.pop(holder), lang, why_not=why_not, label=titles[holder])
        ((other, cards),) = rows.items()
        marks = self.coaching.marks(self.narrator) if self.switches["marks"] and self.is_my_turn else {}
        glows = {"new": narration.fresh_cards(view), "hint": self._suggested, "bad": self.coaching.questioned}
        for picture in hand["cards"]:
            for glow, chosen in glows.items():
                if picture["id"] in card_ids(chosen):
                    picture |= {"glow": glow, "note": self.narrator(f"glow-{glow}")}
            if mark := marks.get(Card(picture["card"])):
                picture["mark"] = mark
        hand |= {"holder": holder, "room": view.rules.cards_each, "marked": bool(marks)}
        beside = hand_picture(cards, lang, label=titles[other]) if cards else None
        if self.plan and (own := hand if holder == view.seat else beside):
            add_badges(own, self.plan, self.narrator)
        return hand, beside

    def _last_trick(self) -> LastTrickPicture | None:
        if not self.view.tricks:
            return None
        row = trick_row(self.view.tricks[-1], self.narrator)
        return {**row, "result": narration.trick_result(self.view, self.narrator)}

    def _offers(self) -> Iterator[OfferPicture]:
        if self.match.guess:
            return
        if self.view.phase == "over":
            label = self.narrator("review", final=bool(self.match.winners))
            yield {"name": "review", "label": label, "place": "summary"}
        if can_analyse(self.match, self.view.seat, self.switches["hints"]):
            label = say("panels-analyse", self.narrator.lang)
            yield {"name": "analyse", "label": label, "place": "summary" if self.view.phase == "over" else "scores"}
        if self.match.deals[0].phase == "over":
            yield {"name": "download", "label": self.narrator("download"), "place": "scores"}


def can_analyse(match: Match, seat: int, has_hints: bool) -> bool:
    """The board has the coach, so without hints it waits for the deal's end."""
    return not match.guess and (match.deal.phase == "over" or (has_hints and match.view(seat).phase != "call"))


def settings_picture(
    narrator: Narrator, switches: dict[str, bool], pace: str, level: str, has_own_bots: bool
) -> SettingsPicture:
    levels = (*BOT_NAMES, "own") if has_own_bots else BOT_NAMES
    return {
        "switches": [{"name": name, "label": narrator(f"switch-{name}"), "on": switches[name]} for name in SWITCHES],
        "pace": pace,
        "paces": [choice(name, narrator(f"pace-{name}")) for name in PACES],
        "level": level,
        "levels": [choice(name, narrator(f"bot-{name}")) for name in levels],
    }
