"""What happened between two of a seat's turns to change its aim."""

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.holdings import counts_for_a_moon, is_unbeatable
from hearts_learn.coach.options import identity
from hearts_learn.coach.plan.aims import Aim, Outlook
from hearts_learn.coach.reasons.phrases import named, often, percent, points, threat, who
from hearts_learn.coach.scoreboard import Scoreboard
from hearts_learn.rules import Action
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.scoring import points_of
from hearts_learn.text import Joined, Message

_PRECEDENCE: tuple[Aim, ...] = ("duck", "bonus", "match", "stop", "shoot")
_MOST_NAMED = 3


def change_at(now: Outlook) -> Message | None:
    before = now.earlier
    if before is None or before.aim == now.aim or now.view.phase == "moon":
        return None
    is_taken_up = _PRECEDENCE.index(now.aim) > _PRECEDENCE.index(before.aim)
    aim = now.aim if is_taken_up else before.aim
    if not is_taken_up and (ending := _ended(now, before, aim)):
        return ending
    if aim == "stop" and is_taken_up and before.shooter is None and now.shooter is not None:
        return _first_points(now, before, now.shooter)
    was, chance = percent(before.chance(aim)), percent(now.chance(aim))
    # Two chances on either side of a threshold must not be rounded to the same.
    figures = {"before": was - (was == chance) * (1 if is_taken_up else -1), "now": chance, "up": is_taken_up}
    bonus = Card(now.view.rules.bonus) if aim == "bonus" else None
    return Message("plan-shifted", since=_event(now, before, aim, is_taken_up), aim=aim, card=bonus, **figures)


def _first_points(now: Outlook, before: Outlook, shooter: int) -> Message:
    """The cards that a moon needs are not always the penalty cards, and partners may have shared them."""
    view = now.view
    earlier, taken = ([points_of(view.rules, view.charged, pile) for pile in at.view.piles] for at in (before, now))
    if not any(earlier) and 0 < taken[shooter] == sum(taken):
        return Message("plan-first-points", who=who(view, shooter), taken=points(taken[shooter]))
    return Message("plan-first-cards", who=who(view, shooter), card=_moon_card(now, shooter))


def _moon_card(now: Outlook, holder: int) -> Card:
    return max((card for card in now.view.piles[holder] if counts_for_a_moon(now.here, card)), key=now.here.worth)


def _ended(now: Outlook, before: Outlook, aim: Aim) -> Message | None:
    """Where the old aim can no longer be had, or need no longer be feared."""
    here, view = now.here, now.view
    own = view.rules.scorer(view.seat)
    if aim == "shoot":
        if other := [holder for holder in here.points_taken if holder not in own]:
            return Message("plan-moon-lost", who=who(view, other[0]), card=_moon_card(now, other[0]))
        attempt = max(each.evidence.shoots for each in now.groups)
        return Message("plan-moon-too-risky", chance=often(attempt)) if attempt > now.chance(aim) + 0.05 else None
    if aim == "stop" and now.shooter is None and before.shooter is not None:
        by = next(holder for holder in here.points_taken if holder not in view.rules.scorer(before.shooter))
        return Message(
            "plan-moon-stopped",
            you=by == view.seat,
            who=None if by == view.seat else who(view, by),
            card=_moon_card(now, by),
        )
    if (
        aim == "stop"
        and now.shooter is not None
        and not counts_for_a_moon(here, *here.cards, *here.out, *here.on_table)
    ):
        return Message("plan-moon-made", threat=threat(view, now.shooter))
    if aim == "bonus":
        card = Card(view.rules.bonus)
        taker = next((holder for holder, pile in enumerate(view.piles) if card in pile), None)
        if taker is not None and card not in (*here.cards, *here.out, *here.on_table):
            return Message(
                "plan-bonus-gone",
                you=taker == view.seat,
                card=card,
                who=None if taker == view.seat else who(view, taker),
            )
    return None


def _event(now: Outlook, before: Outlook, aim: Aim, is_taken_up: bool) -> Message:
    """The likeliest cause among the things that did happen. The sentence says only that the chance moved after it."""
    view, done = now.view, _done(now, before)
    if aim == "bonus" and view.rules.bonus in now.here.on_table:
        return Message("plan-since-on-table", card=Card(view.rules.bonus))
    if done is not None and before.view.phase == "play":
        option = next((each for group in before.groups for each in group.each() if each.action == done), None)
        if option and not option.is_sound and (aim == "stop") == is_taken_up:
            return Message("plan-since-played", action=named(before.view, done))
    if before.view.phase == "pass" and done is not None and view.received:
        is_as_advised = identity(before.view, done) == identity(before.view, before.groups[0].action)
        key = "received" if is_as_advised else "exchanged"
        return Message(f"plan-since-{key}", cards=Joined(view.received), passed=Joined(view.passed))
    gains = [
        now.here.worth(*view.piles[seat]) - now.here.worth(*before.view.piles[seat])
        for seat in range(view.rules.players)
    ]
    seat = gains.index(max(gains))
    # Points bring a moon nearer for their taker, and the end of the match if the taker is close to it.
    helps = Scoreboard(now.here).is_near_the_end(seat) if aim == "match" else now.here.is_ours(seat) == (aim == "shoot")
    if max(gains) * now.here.scale >= (4 if aim == "match" else 0.1) and aim != "bonus" and helps == is_taken_up:
        is_own = seat == view.seat
        return Message(
            "plan-since-taken", you=is_own, who=None if is_own else who(view, seat), taken=points(max(gains))
        )
    if aim == "match" and not is_taken_up and 0 < _points_left(now) < _points_left(before):
        return Message("plan-since-left", left=points(_points_left(now)))
    promoted = [
        card for card in view.hand.sorted() if is_unbeatable(now.here, card) and not is_unbeatable(before.here, card)
    ]
    promoted = [card for card in promoted if aim != "bonus" or card.suit == Card(view.rules.bonus).suit]
    if promoted and is_taken_up and aim in ("shoot", "bonus"):
        return Message("plan-since-promoted", cards=Joined(promoted[-_MOST_NAMED:]))
    seen = view.board.played.without(before.view.board.played).without(Cards(done if isinstance(done, Card) else ()))
    telling = sorted(seen, key=lambda card: (-abs(now.here.worth(card)), -card.rank))[:_MOST_NAMED]
    if telling:
        return Message("plan-since-seen", cards=Joined(telling))
    if isinstance(done, Card):
        return Message("plan-since-played", action=done)
    return Message("plan-since-declared", phase=before.view.phase)


def _points_left(at: Outlook) -> int:
    here = at.here
    return sum(max(here.worth(card), 0) for card in (*here.cards, *here.out, *here.on_table))


def _done(now: Outlook, before: Outlook) -> Action | None:
    """The pass or the card that the seat chose at its turn before."""
    if before.view.phase == "pass":
        return now.view.passed
    return Clues(now.view).plays[len(Clues(before.view).plays)].card if before.view.phase == "play" else None
