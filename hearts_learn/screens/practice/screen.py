"""Practice: an endless run of decisions that follows the learner."""

import secrets
import time
from contextlib import suppress
from random import Random
from urllib.parse import unquote

import traitlets

from hearts_learn.coach.options import HINT_STEPS
from hearts_learn.errors import HeartsError
from hearts_learn.practice.puzzles.choosing import Focus, next_puzzle, read_topic, read_variant
from hearts_learn.practice.puzzles.puzzle import Puzzle, own_puzzle, shipped
from hearts_learn.practice.puzzles.round import Round
from hearts_learn.rules import Rules
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.fields import choice, labels, variant_choices
from hearts_learn.screens.parts.scene import block_html
from hearts_learn.screens.practice.picture import round_picture, topic_choices
from hearts_learn.screens.screen import Picture
from hearts_learn.store import Attempt
from hearts_learn.text import Message, say_value

_LABELS = "label topic-label variant-label hint check choose-first next replay-own replay-best changes earlier none"
_BOOKMARK = "practice"


class Puzzling(OpensGuests, KeepsProgress):
    """One puzzle at a time: hints, an answer, and replays."""

    module = "practice/practice.js"
    _round: Round | None = None

    def _open_round(self) -> Round:
        if self._round is None or self._round.chosen is not None:
            raise malformed()
        return self._round

    @handles()
    def _on_hint(self) -> None:
        round_ = self._open_round()
        round_.hints = min(round_.hints + 1, HINT_STEPS)
        self._went_on(round_)

    @handles()
    def _on_answer(self, action: str) -> None:
        round_ = self._open_round()
        round_.chosen = round_.view.read_action(action)
        self._went_on(round_)

    def _went_on(self, round_: Round) -> None:
        """After a hint or an answer."""

    @handles()
    def _on_replay(self, best: bool) -> None:
        round_ = self._round
        if round_ is None or round_.chosen is None:
            raise malformed()
        match = round_.played_out(round_.advice.best if best else round_.chosen)
        self._open("Replay", match, round_.view.seat, step=len(round_.puzzle.match.deal.steps) + 1)
        self.guest.seat = None

    def _draw(self) -> Picture:
        if self.guest:
            return self._guest_picture(self._say("practice-back"))
        return {
            "puzzle": self._round and round_picture(self._round, self.lang),
            "run": self._run_picture(),
            "words": labels("practice", _LABELS, self.lang),
        }

    def _run_picture(self) -> Picture | None:
        return None

    def static_html(self) -> str:
        return block_html(self.lang, self._say("practice-label"), [], Message("panels-run-it"))


class Retry(Puzzling):
    """A decision from a review, tried again. It earns nothing, since its answer has just been shown."""

    def __init__(self, puzzle: Puzzle, *, lang: str | None = None, context: Context | None = None) -> None:
        super().__init__(lang, context)
        self._round = Round(puzzle)
        self._redraw()


class Practice(Puzzling):
    """Puzzles on one `concept` (or a lesson's, as in "lesson-9"), in one `variant`, or mixed. Observe `rating`."""

    rating = traitlets.Int(0, read_only=True)

    def __init__(
        self,
        concept: str | None = None,
        variant: Rules | str | None = None,
        *,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        self._focus, self._dice = Focus(read_topic(concept), read_variant(variant)), Random()
        self._follows_links = concept is None and variant is None
        self._change: int | None = None
        self._standing = self._learner.standing()
        self.set_trait("rating", round(self._standing.rating))
        if not self._resume():
            self._deal()
        self._tell_of_trouble()
        self._redraw()

    def _own_puzzles(self) -> list[Puzzle]:
        return list(map(own_puzzle, self._learner.mistakes()))

    def _resume(self) -> bool:
        """The same puzzle with the same hints used, or a reload would wipe them."""
        state = self._learner.bookmark(_BOOKMARK)
        with suppress(HeartsError, KeyError, StopIteration):
            if self._follows_links:
                self._focus = Focus(read_topic(state["topic"]), read_variant(state["variant"]))
            puzzle = next(each for each in (*shipped(), *self._own_puzzles()) if each.id == state["puzzle"])
            if self._focus.has(puzzle) and state["hints"] in range(HINT_STEPS + 1) and puzzle.is_playable:
                self._round = Round(puzzle, int(state["hints"]))
        return self._round is not None

    def _deal(self) -> None:
        own = self._own_puzzles()
        while (
            puzzle := next_puzzle(self._focus, self._standing, own, time.time(), self._dice)
        ) and not puzzle.is_playable:
            own.remove(puzzle)  # it came from an import
        self._round, self._change = Round(puzzle) if puzzle else None, None
        self._keep_place()

    def _keep_place(self) -> None:
        round_ = self._round
        unanswered = {"puzzle": round_.puzzle.id, "hints": round_.hints} if round_ and round_.chosen is None else {}
        self._bookmark(_BOOKMARK, {"topic": self._focus.topic, "variant": self._focus.variant, **unanswered})

    def _went_on(self, round_: Round) -> None:
        if round_.chosen is not None:
            puzzle, before = round_.puzzle, self.rating
            # Only the first meeting with a puzzle says how good the learner is.
            difficulty = None if puzzle.id in self._learner.standing().seen else puzzle.rating
            concept = next(filter(self._focus.covers, puzzle.concepts))
            attempt = Attempt(secrets.token_hex(8), time.time(), puzzle.id, concept, round_.credit, difficulty)
            self._learner.note_attempt(attempt)
            self._standing = self._learner.standing()
            self.set_trait("rating", round(self._standing.rating))
            self._change = None if difficulty is None else self.rating - before
        self._keep_place()

    @handles()
    def _on_next(self) -> None:
        if self._round and self._round.chosen is None:
            raise malformed()
        self._deal()

    @handles(repeatable=True)
    def _on_focus(self, topic: str, variant: str) -> None:
        self._focus = Focus(read_topic(topic), read_variant(variant))
        if not (self._round and self._round.chosen is None and self._focus.has(self._round.puzzle)):
            self._deal()
        self._keep_place()

    @handles(repeatable=True)
    def _on_link(self, fragment: str) -> None:
        """A lesson's link ends in what to practise: a topic, or a variant."""
        if self._follows_links:
            self._follows_links, wanted = False, unquote(fragment)
            for focus in (("", wanted), (wanted, "")):
                with suppress(HeartsError):
                    return self._on_focus(*focus)
            self._notify(Message("practice-bad-link"))
        return None

    def _run_picture(self) -> Picture:
        lang, change, round_ = self.lang, self._change, self._round
        is_repeat = bool(round_ and round_.chosen is None and round_.puzzle.id in self._standing.seen)
        is_own = bool(round_ and round_.puzzle.rating is None)
        return {
            "topic": self._focus.topic,
            "topics": topic_choices(lang),
            "variant": self._focus.variant,
            "variants": [choice("", self._say("practice-any-variant")), *variant_choices(lang)],
            "rating": self._say("practice-rating", rating=self.rating),
            "change": None if change is None else ("+" if change > 0 else "") + say_value(change, lang),
            "note": self._say("practice-own" if is_own else "practice-again") if is_own or is_repeat else None,
        }
