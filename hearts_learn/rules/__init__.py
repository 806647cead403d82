"""The shared rules module. A variant is a `Rules` value, and every state is immutable."""

from hearts_learn.rules.board import Board
from hearts_learn.rules.deal import Deal, Step, read_seat
from hearts_learn.rules.ledger import Line, Scores
from hearts_learn.rules.legality import Refusal
from hearts_learn.rules.match import Match
from hearts_learn.rules.options import Rules
from hearts_learn.rules.trick import Play, Trick
from hearts_learn.rules.variants import CLASSIC, VARIANTS, base_variant, nearest_variant, variant
from hearts_learn.rules.view import Action, View

__all__ = [
    "CLASSIC",
    "VARIANTS",
    "Action",
    "Board",
    "Deal",
    "Line",
    "Match",
    "Play",
    "Refusal",
    "Rules",
    "Scores",
    "Step",
    "Trick",
    "View",
    "base_variant",
    "nearest_variant",
    "read_seat",
    "variant",
]
