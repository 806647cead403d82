"""Reasons for a pass: what sending each suit's cards does, and why a tempting card stays."""

from collections.abc import Callable, Iterator

from hearts_learn.cards import HEARTS, JACK, PACK, Card, Cards, suit_name
from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    WELL_GUARDED,
    counts_for_a_moon,
    exposed_in,
    guards_of,
    has_stand_in,
    height,
    is_unbeatable,
    low_guards,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import FAIRLY_SAFE, Claim, Contrast
from hearts_learn.coach.reasons.phrases import concept_for, counted, guarded_by, often, points
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message

_GOOD_CHANCE, _REAL_CHANCE = 0.2, 0.15  # of the moon
_AS_GOOD = 0.35  # a loss
# Which part of a pass to tell first, after what all the best passes share.
# Among equals it is the one that the usual pass misses.
_WEIGHTS = {
    "pass-queen": 3,
    "pass-catcher": 3,
    "pass-one-too-many": 3,
    "pass-void": 2,
    "pass-high": 2,
    "pass-spare": -1,
}
_WEIGHTS |= {"pass-middle-heart": 1, "pass-shorten": 1, "pass-shorten-high": 1}
_KEPT_ON_PURPOSE = (
    "pass-guard",
    "pass-guard-own",
    "pass-keep-queen",
    "pass-keep-bonus",
    "pass-keep-catcher",
    "pass-keep-stopper",
)


def for_the_pass(c: Contrast) -> list[Claim]:
    """The whole pass, suit by suit, and then what it keeps."""
    here, best = c.here, Cards(c.better.action)
    if not best:
        return [Claim("judge_by_low_cards", "pass-decline", {})]
    kept, as_dealt = here.cards.without(best), c.tracer.trace(None)
    if c.aim == "shoot" or (c.better.evidence.shoots >= _REAL_CHANCE and _keeps_its_winners(here, best)):
        return [_for_the_moon(c, kept)]
    if c.better.evidence.shoots >= _GOOD_CHANCE and all(height(here, card) < 0.75 for card in best):
        risky = [claim for card in kept if (claim := _kept(c, card, kept)) and claim.key == "pass-keep-risk"]
        return [_for_the_moon(c, kept), *risky[:1]]
    claims = [_sent(c, best.sorted().of_suit(suit), kept) for suit in dict.fromkeys(card.suit for card in best)]
    main = None if c.worse.is_sound else against_the_pass(c)

    def weight(claim: Claim) -> tuple[bool, int, bool, float]:
        cards = here.held_in[Card(claim.values["card"]).suit]
        is_in_all = all(claim.values["card"] in Cards(each.action) for each in c.groups if each.loss < _AS_GOOD)
        is_the_answer = main is not None and (main.key, main.values["suit"]) == (claim.key, claim.values["suit"])
        is_slight = claim.key == "pass-high" and claim.values["cover"] == "some"
        return (
            is_in_all and claim.key != "pass-spare",
            0 if is_slight else _WEIGHTS.get(claim.key, 0),
            is_the_answer,
            sum(as_dealt.fate(card).points for card in cards),
        )

    claims.sort(key=weight, reverse=True)
    tempting = sorted(kept, key=lambda card: (here.worth(card) < 0, here.is_heavy(card), card.rank), reverse=True)
    least = min(card.rank for card in best)
    notable = (
        card for card in tempting if threat_of(here, card) or here.worth(card) < 0 or card.rank > max(least, JACK)
    )
    told = [claim.values.get("higher") for claim in claims]
    told += [card for card in kept if not threat_of(here, card) and has_stand_in(here, card, best + card)]
    claims += [claim for card in notable if card not in told and (claim := _kept(c, card, kept))][:1]
    if main and main.key in _KEPT_ON_PURPOSE and all(main.key != claim.key for claim in claims):
        is_in_a_sound_pass = any(each.is_sound and main.values["card"] in Cards(each.action) for each in c.groups)
        claims += [] if is_in_a_sound_pass else [main]
    if c.better.evidence.shoots >= _REAL_CHANCE:
        claims.append(Claim("judge_a_moon", "pass-moon-too", _for_the_moon(c, kept).values))
    for claim in [claim for claim in claims if claim.key == "pass-void"][1:]:
        claim.values["again"] = True
    return claims


def _keeps_its_winners(here: Situation, best: Cards) -> bool:
    """Whether the pass is of losers: low cards, or cards from under higher ones and others that are not high."""
    kept = here.cards.without(best)
    from_under = [card for card in best if any(other > card for other in kept.of_suit(card.suit))]
    is_of_low_cards = all(height(here, card) <= LOW + 0.1 for card in best)
    return (is_of_low_cards or bool(from_under)) and all(height(here, card) < 0.6 for card in best.without(from_under))


def against_the_pass(c: Contrast) -> Claim | None:
    """The claim about the cards in which two passes differ that accounts for most of the gap."""
    here, best = c.here, Cards(c.better.action)
    kept = here.cards.without(best)
    if not best:
        return Claim("judge_by_low_cards", "pass-decline", {})
    if c.driver == "shoot" and c.better.evidence.shoots >= _REAL_CHANCE and c.change("shoots") > 0:
        return _for_the_moon(c, kept)
    found = list(_differences(c, kept))
    if c.driver in ("bonus", "stop"):
        concepts = ("bonus_card",) if c.driver == "bonus" else ("pass_middle_heart", "keep_a_stopper")
        found = [each for each in found if each[1].concept in concepts] or found
    return max(found, key=lambda each: each[0])[1] if found else None


def _differences(c: Contrast, kept: Cards) -> Iterator[tuple[float, Claim]]:
    saved = {suit: c.gap.saved_on(PACK.of_suit(suit)) for suit in c.here.held_in}
    for suit in dict.fromkeys(card.suit for card in c.only_better):
        claim = _sent(c, Cards(c.better.action).sorted().of_suit(suit), kept)
        if _is_missed(c, claim.key, suit):
            # A void pays in the other suits, whose cards it lets go.
            helps = sum(max(each, 0) for other, each in saved.items() if other != suit)
            yield saved[suit] + 0.8 * helps * (claim.concept == "make_a_void"), claim
    for card in c.only_worse:
        keeping = _kept(c, card, kept)
        if keeping and not (keeping.key == "pass-guard-own" and keeping.values["prey"] in c.only_worse):
            is_no_danger = keeping.key in ("pass-keep-covered", "pass-keep-stopper", "pass-keep-risk")
            yield 0.0 if is_no_danger else saved[card.suit] + 0.01, keeping


def _is_missed(c: Contrast, key: str, suit: str) -> bool:
    """Whether the worse pass fails to do what the better one does in this suit."""
    here, stays = c.here, c.only_better.of_suit(suit)
    kept, kept_instead = (here.cards.without(Cards(each.action)) for each in (c.better, c.worse))
    left, threats = kept_instead.of_suit(suit), [card for card in stays if threat_of(here, card)]
    match key.removeprefix("pass-"):
        case "queen" | "catcher":
            return any(sum(guard in left for guard in guards_of(here, card)) < WELL_GUARDED for card in threats)
        case "top-guarded":
            return bool(threats)
        case "one-too-many":
            return bool(threats) and sum(threat_of(here, card) is not None for card in left) > 1
        case "void":
            return len({card.suit for card in kept_instead}) > len({card.suit for card in kept})
        case "shorten" | "shorten-high":
            return len(left) > len(kept.of_suit(suit))
        case "middle-heart":
            return c.change("other_shoots") < 0
        case "high":
            return any(height(here, card) > LOW for card in stays)
        case "thin":
            return sum(height(here, card) > LOW for card in left) > 1
    return False


def _for_the_moon(c: Contrast, kept: Cards) -> Claim:
    here, best = c.here, Cards(c.better.action)
    tops = [card for card in kept if height(here, card) >= 0.8] or [max(kept, key=lambda card: card.rank)]
    values = {
        "cards": Joined(best.sorted()),
        "tops": Joined(sorted(tops, key=lambda card: -card.rank)[:4]),
        "chance": often(c.better.evidence.shoots),
        "planned": c.aim == "shoot",
        "passed": _what_a_shooter_passes(here, best, kept),
        "card": min(best, key=lambda card: card.rank),
        "suit": None,
    }
    return Claim("judge_a_moon", "pass-moon", values)


def _what_a_shooter_passes(here: Situation, best: Cards, kept: Cards) -> str:
    heights = [height(here, card) for card in best]
    if max(heights) >= 0.75:
        return "spare"
    is_ducking_too = sum(height(here, card) < min(heights) for card in kept) > 1
    return "losers" if not is_ducking_too else "middling" if min(heights) > LOW else "spare"


def _claimer(card: Card, **shared: object) -> Callable[..., Claim]:
    def claim(concept: str, key: str, **values: object) -> Claim:
        return Claim(concept, f"pass-{key}", {"card": card, "suit": suit_name(card.suit), **shared, **values})

    return claim


def _sent(c: Contrast, cards: Cards, kept: Cards) -> Claim:
    """What passing these cards of one suit does."""
    here, top, left = c.here, cards[-1], kept.of_suit(cards[0].suit)
    short = Message("reason-pass-short", left=Joined(left), count=len(left), suit=suit_name(top.suit))
    if threats := [card for card in cards if threat_of(here, card)]:
        card = max(threats, key=here.worth)
        prey, guards = threat_of(here, card) or card, guards_of(here, threats[0])
        claim = _claimer(card, cards=Joined(cards), count=len(cards), prey=prey, cost=points(here.worth(prey)))
        catchers = [other for other in cards if other > card and not here.is_heavy(other)] if prey == card else []
        is_alone = [other for other in here.held_in[top.suit] if other >= prey] == [card]
        key = "top-guarded" if len(guards) >= WELL_GUARDED and is_alone else "queen" if prey == card else "catcher"
        stays = next((other for other in left if threat_of(here, other)), None)
        if stays:
            return claim(concept_for(prey, "pass_top_spades"), "one-too-many", other=stays, short=short)
        if key == "queen" and len(others := here.held_in[top.suit].without(card)) >= WELL_GUARDED:
            return claim(concept_for(prey, "pass_top_spades"), "guarded-queen", others=counted(len(others), top.suit))
        return claim(
            concept_for(prey, "pass_top_spades"),
            key,
            catchers=Joined(catchers),
            also=bool(catchers),
            guards=guarded_by(guards),
            length=len(guards),
            short=short,
        )
    at_risk = sum(c.tracer.trace(None).fate(card).points for card in here.held_in[top.suit])
    claim = _claimer(top, cards=Joined(cards), count=len(cards), safe=at_risk < FAIRLY_SAFE)
    low = [card for card in low_guards(here, top) if card in left]
    if not left:
        return claim("make_a_void", "void", again=False, high=height(here, top) >= 0.7 and not low_guards(here, top))
    higher = [card for card in left if card.rank > top.rank]
    if (
        top.suit == HEARTS
        and counts_for_a_moon(here, *cards)
        and higher
        and (top.rank >= 6 or not low)
        and len(here.out_above(higher[-1])) < len(left)
    ):
        return claim("pass_middle_heart", "middle-heart", higher=higher[-1])
    if higher and height(here, higher[-1]) >= HIGH:
        return _from_under(here, claim, cards, left)
    if cards[0] < left[0] and len(left) <= 2 and not any(map(here.worth, left)):
        return claim("make_a_void", "shorten", left=Joined(left))
    if height(here, top) >= (HIGH if not here.worth(top) else LOW + 0.05) and (
        len(low) <= 1 or len(left) > 2 or here.worth(top) or height(here, top) >= 0.8
    ):
        cover = "none" if not low else "one" if len(low) == 1 else "some"
        fate = c.tracer.trace(None).fate(top)
        values = {"costly": here.worth(top) > 0, "likely": (fate.wins_points if cover == "some" else fate.wins) >= 0.5}
        return claim("judge_by_low_cards", "high", cover=cover, low=Joined(low[:1]), short=short, **values)
    if len(left) <= 2:
        return claim("make_a_void", "shorten", left=Joined(left))
    return claim("judge_by_low_cards", "spare")


def _from_under(here: Situation, claim: Callable[..., Claim], cards: Cards, left: Cards) -> Claim:
    """A higher card of the suit stays, which needs owning."""
    is_cheap = not any(here.worth(card) or threat_of(here, card) for card in left)
    if is_cheap and ((len(left) <= 2 and not low_guards(here, left[-1])) or len(left) == 1):
        return claim("make_a_void", "shorten-high", left=Joined(left), top=left[-1])
    if any(height(here, card) <= LOW for card in cards) or not any(
        guard in left for guard in guards_of(here, left[-1])
    ):
        return (
            claim("make_a_void", "shorten", left=Joined(left))
            if len(left) <= 2 and is_cheap
            else claim("judge_by_low_cards", "spare")
        )
    return claim("judge_by_low_cards", "thin", higher=left[-1])


def _kept(c: Contrast, card: Card, kept: Cards) -> Claim | None:
    """Why this card is better kept than passed."""
    here, claim = c.here, _claimer(card)
    others = kept.of_suit(card.suit).without(card)
    if here.rules.bonus and here.worth(Card(here.rules.bonus)) < 0:
        bonus = Card(here.rules.bonus)
        if card == bonus or (card.suit == bonus.suit and card.rank > bonus.rank and not threat_of(here, card)):
            key = "keep-bonus" if card == bonus else "keep-catcher"
            return claim("bonus_card", key, bonus=bonus, gain=points(-here.worth(bonus)), own=bonus in kept)
    if prey := threat_of(here, card):
        guards = [guard for guard in guards_of(here, card) if guard in kept]
        if prey == card and len(others) >= WELL_GUARDED - 1:
            return claim(concept_for(card, "keep_guarded_queen"), "keep-queen", others=counted(len(others), card.suit))
        if len(guards) >= WELL_GUARDED - 1:
            return claim(
                concept_for(prey, "keep_spade_guards"), "keep-covered", low=Joined(guards[:4]), named=card in c.dangers
            )
        risk = c.tracer.trace(c.better.action).chance_to_pay_with(card, here.worth(prey) * here.scale)
        return claim(concept_for(prey, "pass_top_spades"), "keep-risk", prey=prey, risk=often(risk), own=prey == card)
    suit = (*here.held_in[card.suit], *here.out_in[card.suit])
    heavy = max(
        (other for other in suit if other.rank > card.rank and here.is_heavy(other)), key=here.worth, default=None
    )
    if heavy and not here.worth(card):
        own = exposed_in(here, card.suit)
        is_own = own is not None and own in kept
        return claim(
            concept_for(heavy, "keep_spade_guards"), "guard-own" if is_own else "guard", prey=own if is_own else heavy
        )
    low = [guard for guard in low_guards(here, card) if guard in kept]
    if height(here, card) <= LOW:
        return claim("judge_by_low_cards", "keep-low")
    if len(low) >= 2 and c.tracer.trace(c.better.action).fate(card).wins_points < 0.25:
        return claim("judge_by_low_cards", "keep-covered", low=Joined(low[:3]), named=card in c.dangers)
    if card.suit == HEARTS and is_unbeatable(here, card) and counts_for_a_moon(here, card):
        return claim("keep_a_stopper", "keep-stopper")
    return None
