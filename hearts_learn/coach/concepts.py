"""The ideas that hints, puzzles and progress share. An id, once released, never changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from hearts_learn.text import Message

_BY_LESSON = {
    5: "shooters_choice",
    7: "pass_top_spades keep_spade_guards keep_guarded_queen make_a_void judge_by_low_cards pass_middle_heart"
    " remember_your_pass",
    8: "free_first_trick high_cards_early stay_under duck_high win_high lead_low discard_danger",
    9: "shed_top_spades smoke_the_queen avoid_spades dump_the_queen",
    10: "count_suits note_voids dead_suit",
    11: "keep_an_exit keep_low_hearts strip_and_throw_in",
    12: "judge_a_moon lose_early spot_a_shooter keep_a_stopper",
    13: "aim_at_the_leader control_the_end",
    14: "kitty",
    16: "bonus_card",
    17: "partner",
    19: "doubler charges",
    20: "booster_nines",
    21: "cancellation",
    22: "spot_values",
    23: "costly_spades",
    24: "four_queens the_call",
    25: "dummy bids",
}
# What a reason is called when it teaches no idea: it only reports.
FIGURES, CLOSE_CALL, NO_CHOICE = REPORTS = ("figures", "close_call", "no_choice")


@dataclass(frozen=True)
class Concept:
    id: str
    lesson: int

    @property
    def title(self) -> Message:
        return title_of(self.id)

    @property
    def summary(self) -> Message:
        return Message(f"{self.title.id}-summary")


def title_of(concept: str) -> Message:
    return Message(f"concept-{concept.replace('_', '-')}")


CONCEPTS: Mapping[str, Concept] = MappingProxyType(
    {name: Concept(name, lesson) for lesson, names in _BY_LESSON.items() for name in names.split()}
)
