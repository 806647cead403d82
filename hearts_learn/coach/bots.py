"""The five levels of computer player. A bot is any function from a view to an action."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from hearts_learn.coach.rules_of_thumb.careless import at_random, beginner
from hearts_learn.coach.rules_of_thumb.steady import steady
from hearts_learn.errors import RulesError
from hearts_learn.rules import Action, View
from hearts_learn.rules.match import read_seed
from hearts_learn.text import Joined, Message, as_name, quoted

BOT_NAMES = ("random", "beginner", "steady", "strong", "expert")

Bot = Callable[[View], object]


@dataclass(frozen=True, repr=False)
class NamedBot:
    """It keeps no state: the same view and seed give the same action, so undo and reload replay alike."""

    name: str
    seed: int

    def __call__(self, view: View) -> Action:
        view = read_view(view)
        if self.name == "steady":
            return steady(view)
        if self.name == "strong":
            from hearts_learn.coach.strong import strong

            return strong(view, self.seed)
        if self.name == "expert":
            from hearts_learn.coach.advice import advise

            return view.legal[0] if len(view.legal) == 1 else advise(view, self.seed).best
        chance = Random(f"{self.seed}/{view.seat}/{view.phase}/{view.hand.sorted()}/{view.board.played}/{view.totals}")
        return at_random(view, chance) if self.name == "random" else beginner(view, chance)

    def __repr__(self) -> str:
        return f'hl.bot("{self.name}", seed={self.seed})'


def bot(name: str, seed: int = 0) -> NamedBot:
    """A computer player: "random", "beginner", "steady", "strong" or "expert".

    Call it with a view to get its action. The view is all that it knows: no bot sees another player's cards.

    >>> hl.bot("steady")(hl.position("classic", hand="AS QS 4H 9D", trick="2S KS 5S")).label
    'Q♠'
    """
    plain = as_name(name) if isinstance(name, str) else ""
    if plain not in BOT_NAMES:
        raise RulesError(Message("coach-unknown-bot", given=quoted(name), known=Joined(BOT_NAMES)))
    return NamedBot(plain, read_seed(seed))


def read_bot(given: object, seed: int = 0) -> Bot:
    """A bot from its name, or the function itself."""
    return given if callable(given) else bot(given, seed)  # type: ignore[arg-type]


def read_view(view: object) -> View:
    """A view in which there is something to decide."""
    if not isinstance(view, View):
        raise RulesError(Message("coach-not-a-view", given=quoted(view)))
    if refused := view.why_no_action():
        raise refused.error()
    return view
