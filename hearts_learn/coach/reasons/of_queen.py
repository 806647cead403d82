"""Reasons about Q♠, and about any other card that the rules make as dangerous."""

from hearts_learn.cards import QUEEN_OF_SPADES, SPADES, Card
from hearts_learn.coach.reasons.contrast import CERTAIN, Claim, Contrast
from hearts_learn.coach.reasons.phrases import concept_for, guarded_by, points, still_out, who
from hearts_learn.coach.situation import Situation
from hearts_learn.rules.passing import receiver
from hearts_learn.text import Joined

# With this many lower cards of its suit, a card can wait out the rounds that are likely to be led.
WELL_GUARDED = 4


def prey_of(here: Situation, card: Card) -> Card | None:
    """The dearest card still out that this one would capture."""
    return max(here.heavy_below(card), key=here.worth, default=None)


def exposed_in(here: Situation, suit: str) -> Card | None:
    """The lowest card of the suit that must not win a trick: a heavy one, or one that would capture such a card."""
    return next((card for card in here.held_in[suit] if here.is_heavy(card) or here.heavy_below(card)), None)


def passed_to(here: Situation, card: Card) -> int | None:
    """Who holds this card because this seat passed it to them."""
    view, board = here.view, here.view.board
    if card not in view.passed or card not in here.unseen or not board.pass_offsets or here.rules.packs > 1:
        return None
    seat = receiver(view.seat, board.pass_offsets[view.passed.index(card)], here.rules.players, board.declined)
    may_have_put_it_down = here.rules.kitty_exchange and board.kitty_taker == seat
    return None if seat == view.seat or may_have_put_it_down or board.unknown_rounds else seat


def dump(c: Contrast) -> Claim | None:
    here, card = c.here, c.good
    if not here.is_heavy(card) or here.worth(c.bad) >= here.worth(card):
        return None
    takes = c.better.evidence.takes_trick
    concept, cost = concept_for(card, "dump_the_queen"), points(here.worth(card))
    if c.gives_away(card):
        return c.claim(concept, "dump-discard" if c.is_discard else "dump-under", c.spared(card) or CERTAIN, cost=cost)
    if takes < 0.6 and c.tops(card) and (above := here.out_above(card)):
        return c.claim(concept, "dump-hopeful", c.spared(card), cost=cost, above=Joined(above, "or"))
    return None


def keep_her_back(c: Contrast) -> Claim | None:
    here, card = c.here, c.bad
    if not here.is_heavy(card) or not c.tops(card) or c.worse.evidence.takes_trick < 0.3 or not c.now:
        return None
    if here.worth(c.good) >= here.worth(card):
        return None
    concept = concept_for(card, "avoid_spades" if c.is_lead else "dump_the_queen")
    return c.warning(concept, "queen-wins", c.spared(card), cost=points(here.worth(card)), sure=c.is_last(card))


def duck_under_her(c: Contrast) -> Claim | None:
    here = c.here
    heavy = [card for card in here.on_table if here.is_heavy(card)]
    if not heavy or c.at_stake <= 0 or not c.is_follow or c.tops(c.good) or not c.tops(c.bad) or not here.trick.winning:
        return None
    card = max(heavy, key=here.worth)
    return c.claim(concept_for(card, "stay_under"), "queen-on-table", c.now, card=card, cost=points(c.at_stake))


def shed(c: Contrast) -> Claim | None:
    here, prey = c.here, prey_of(c.here, c.good)
    if prey is None or prey_of(here, c.bad) or here.is_heavy(c.good):
        return None
    concept, proof = concept_for(prey, "shed_top_spades"), c.spared(prey)
    values = {"prey": prey, "lurks": still_out(here, prey), "cost": points(here.worth(prey))}
    if c.is_discard:
        return c.claim(concept, "shed-discard", proof if c.gives_away(c.good) else None, **values)
    if c.gives_away(c.good):
        return c.claim(concept, "shed-under", proof, **values)
    if any(map(here.is_heavy, here.on_table)) or c.boosts(c.good):
        return None
    if c.is_last(c.good):
        return c.claim(concept, "shed-last", proof, **values)
    if (seat := passed_to(here, prey)) is not None and seat not in here.still_to_play and not here.rules.booster_nines:
        return c.claim("remember_your_pass", "shed-passed", proof, who=who(here.view, seat), **values)
    if prey in here.view.charged and prey.suit not in here.view.board.suits_led:
        return c.claim("charges", "shed-charged", proof, **values)
    if len(here.guards(c.good)) <= 2:
        return c.claim(concept, "shed-gamble", proof, guards=guarded_by(here.guards(c.good)), **values)
    return None


def do_not_catch_her(c: Contrast) -> Claim | None:
    here, prey = c.here, prey_of(c.here, c.bad)
    if prey is None or not c.tops(c.bad) or c.is_last(c.bad) or (prey_of(here, c.good) and c.tops(c.good)):
        return None
    proof = c.now and c.spared(prey)
    values = {"prey": prey, "lurks": still_out(here, prey), "cost": points(here.worth(prey))}
    if (seat := passed_to(here, prey)) is not None:
        is_to_come = seat in here.still_to_play
        return c.warning(
            "remember_your_pass", "catch-passed", proof if is_to_come else None, who=who(here.view, seat), **values
        )
    return c.warning(concept_for(prey, "shed_top_spades"), "catch", proof, **values)


def smoke(c: Contrast) -> Claim | None:
    here, suit = c.here, c.good.suit
    quarry = max(filter(here.is_heavy, here.out_above(c.good)), key=here.worth, default=None)
    if not c.is_lead or quarry is None or suit == c.bad.suit or here.worth(c.good) or here.heavy_below(c.good):
        return None
    if (own := exposed_in(here, suit)) and len(here.guards(own)) < WELL_GUARDED:
        return None
    concept = concept_for(quarry, "smoke_the_queen")
    return c.claim(concept, "smoke", c.spared(quarry), prey=quarry, lurks=still_out(here, quarry))


def spare_the_guards(c: Contrast) -> Claim | None:
    here, suit = c.here, c.bad.suit
    card = exposed_in(here, suit)
    if card is None or suit == c.good.suit or c.bad not in (guards := here.guards(card)) or len(guards) > WELL_GUARDED:
        return None
    threat = card if here.is_heavy(card) else prey_of(here, card) or card
    concept = concept_for(threat, "avoid_spades" if c.is_lead else "keep_spade_guards")
    key = "guards-lead" if c.is_lead else "guards-discard"
    return c.warning(concept, key, c.spared(threat), card=card, guards=guarded_by(guards))


def stay_off_lead(c: Contrast) -> Claim | None:
    """Any other way in which a trick won invites the queen onto it."""
    here = c.here
    if QUEEN_OF_SPADES not in here.out or c.bad.suit == SPADES or c.is_last(c.bad) or not c.tops(c.bad):
        return None
    if (seat := passed_to(here, QUEEN_OF_SPADES)) is None or seat not in here.still_to_play:
        return None
    if c.bad.suit not in here.voids[seat] or not c.loses_trick():
        return None
    return c.warning(
        "remember_your_pass", "void-with-queen", c.now and c.queen, who=who(here.view, seat), prey=QUEEN_OF_SPADES
    )
