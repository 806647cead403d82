"""A check against the deal for each clause that a story can have. It counts the cards itself."""

from dataclasses import dataclass

import hearts_learn as hl
from hearts_learn.coach.story.sentences import Player
from hearts_learn.rules.scoring import moon_cards, points_of
from hearts_learn.text import Message

QUEEN = hl.Card("QS")
MEASURES = {"shoot": "shoots", "bonus": "takes_bonus"}


def percent(chance):
    return round(100 * chance)


def holders(joined):
    return tuple(sorted(player.holder for player in joined.items))


@dataclass
class Claims:
    """Each method is named after its message, and takes that message's values."""

    review: object

    def __post_init__(self):
        self.deal, self.seat = self.review.played, self.review.turns[0].view.seat
        self.rules, self.point = self.deal.rules, self.review.story.turning_point
        self.turns = [turn for turn in self.review.turns if turn.view.phase not in ("call", "moon")]
        self.changes = [
            (before, now)
            for before, now in zip(self.turns, self.turns[1:], strict=False)
            if before.advice.plan.aim != now.advice.plan.aim
        ]
        self.side, self.met = self.rules.side(self.seat), set()

    def check(self, message, *context):
        self.met.add(message.id)
        values = dict(message.values)
        if isinstance(values.get("you"), Player):
            assert values.pop("you").holder == values["who"].holder
        if "whose" in values:
            assert values.pop("whose").holder == self.seat
        getattr(self, message.id.removeprefix("story-").replace("-", "_"))(*context, **values)

    def cards(self, number):
        trick = self.deal.tricks[number - 1]
        return [*trick.carried, *trick.cards]

    def taker(self, number):
        return self.deal.tricks[number - 1].taker

    def cost(self, cards):
        return points_of(self.rules, self.deal.board.charged, cards)

    def could_shoot(self, tricks):
        """The seats that still could, after this many."""
        needed = moon_cards(self.rules)
        takers = {self.taker(n) for n in range(1, tricks + 1) if any(card in needed for card in self.cards(n))}
        return {seat for seat in range(self.rules.players) if takers - {None} <= set(self.rules.scorer(seat))}

    def at(self, number):
        return [turn for turn in self.turns if turn.trick == number]

    def some_change(self, fits, when):
        """The clause is about a real change of aim, and what it says of the time holds for that change."""
        faults = []
        for before, now in self.changes:
            if fits(before.advice, now.advice):
                try:
                    return self.check(when, before, now)
                except AssertionError as fault:
                    faults.append(fault)
        raise AssertionError(faults)

    # The opening.

    def set_out_to_duck(self, cards, count):
        plan = self.turns[0].advice.plan
        assert plan.aim == "duck" and cards.items == tuple(plan.dangers) and count == len(plan.dangers)
        assert not plan.dangers.without(self.turns[0].view.hand)

    def set_out(self, aim, card, chance):
        advice = self.turns[0].advice
        assert aim == advice.plan.aim and card == (self.rules.bonus if aim == "bonus" else None)
        assert chance.values["percent"] == percent(getattr(advice.groups[0].evidence, MEASURES[aim]))

    def last_deal(self):
        assert self.turns[0].advice.plan.aim == "match" and self.deal.board.deals_left == 0

    def near_the_end(self, who, total, target):
        assert self.turns[0].advice.plan.aim == "match" and target == self.rules.target
        assert total == self.deal.setup.totals[who.holder] >= target - self.rules.total_points

    def only_called(self):
        assert not self.turns

    # Changes of aim.

    def by(self, before, now, trick):
        assert trick == (now.trick or (len(now.view.tricks) + 1) * (now.view.phase == "discard"))

    def after_pass(self, before, now, passed, cards):
        assert before.view.phase == "pass" and passed.items == tuple(before.action)
        assert cards.items == tuple(self.deal.received[self.seat])

    def after_card(self, before, now, when, card, trick):
        self.check(when, before, now)
        assert (card, trick) == (before.action, before.trick) and before.view.holder == self.seat

    def after_trick(self, before, now, took, trick):
        assert len(before.view.tricks) < trick <= len(now.view.tricks)
        self.check(took, trick)

    def after_promotion(self, before, now, when, cards):
        self.check(when, before, now)
        state = next(each for each in self.deal.states() if each.view(self.seat) == now.view)
        others = [card for holder, hand in enumerate(state.hands) if holder != self.seat for card in hand]
        for card in cards.items:
            assert card in now.view.hand and not [each for each in others if each.suit == card.suit and each > card]

    def took(self, number, who, what):
        assert who.holder == self.taker(number)
        if isinstance(what, Message):
            assert what.values["points"] == self.cost(self.cards(number)) > 0
        else:
            assert what.items and all(card in self.cards(number) for card in what.items)

    def stood(self, when, what, aim, now, before=None):
        def fits(was, then):
            figures = percent(was.outlook.chance(aim)), percent(then.outlook.chance(aim))
            return then.plan.aim == aim == what.values["aim"] and figures[1] == now and before in (None, figures[0])

        assert before is None or before < now
        self.some_change(fits, when)

    rose = stood

    def fell(self, when, what, now, ducks):
        aim = what.values["aim"]

        def fits(was, then):
            has_fallen = was.outlook.chance(aim) > then.outlook.chance(aim) and percent(then.outlook.chance(aim)) == now
            return was.plan.aim == aim and has_fallen and ducks == (then.plan.aim == "duck")

        self.some_change(fits, when)

    def threat(self, when, who, chance, side, hearts):
        def fits(was, then):
            worst = max(option.evidence.other_shoots for option in then.options)
            return then.plan.aim == "stop" and chance.values["percent"] == percent(worst)

        self.some_change(fits, when)
        taken = [n for n in range(1, when.values["trick"]) if self.taker(n) is not None]
        counted = [n for n in taken if any(c.suit == "H" if hearts else self.cost([c]) for c in self.cards(n))]
        assert {self.taker(n) for n in counted} <= set(self.rules.scorer(who.holder)) and who.holder not in self.side
        assert side == (self.rules.teams == "pooled")

    def shoot_ended(self, trick, took):
        assert self.could_shoot(trick - 1) & {*self.side} and not self.could_shoot(trick) & {*self.side}
        self.check(took, trick)

    def stop_ended(self, trick, took):
        assert self.could_shoot(trick - 1) - {*self.side} and not self.could_shoot(trick)
        self.check(took, trick)

    def bonus_went(self, trick, card, who):
        assert card == self.rules.bonus and card in self.cards(trick) and who.holder == self.taker(trick)

    # The turning point.

    def mistake(self, grade, place, chosen, effect):
        turn = self.point.decision
        assert turn.loss == max(each.loss for each in self.review.decisions if each.option.is_mistake)
        assert grade == turn.grade and place.values == {"phase": turn.view.phase, "trick": turn.trick or 0}
        assert not turn.trick or chosen == turn.action
        self.check(effect, turn)

    def won_points(self, turn, points):
        assert self.deal.tricks[turn.trick - 1].winning.card == turn.action
        assert points == self.cost(self.cards(turn.trick))

    def lost(self, turn, loss):
        assert loss.values["points"] == turn.loss

    def moved(self, turn, measure, card, then, before, now):
        figures = [percent(getattr(each.evidence, measure)) for each in (turn.advice.options[0], turn.option)]
        is_wanted = measure in ("shoots", "takes_bonus", "match_won")
        assert figures == [before, now] and (before > now if is_wanted else before < now)
        if then != "none":
            scores, is_ours = self.deal.scores, self.side.__contains__
            happened = {
                "shoots": any(map(is_ours, scores.shooters)),
                "other_shoots": not all(map(is_ours, scores.shooters)),
                "match_won": self.seat in scores.winners,
                "match_lost": bool(scores.winners) and self.seat not in scores.winners,
            }.get(measure, any(card in self.deal.piles[seat] for seat in self.side))
            assert happened == is_wanted == (then == "came")

    def is_the_point(self, trick):
        assert self.point.trick == trick and not any(each.option.is_mistake for each in self.review.decisions)

    def turned(self, trick, what):
        self.is_the_point(trick)
        self.check(what, trick)

    def won(self, number, who, card):
        assert (who.holder, card) == (self.taker(number), self.deal.tricks[number - 1].winning.card)

    def fell_plainly(self, number, won, points):
        assert points == self.cost(self.cards(number)) > 0
        self.check(won, number)

    def fell_heavily(self, number, who, how, card, **rest):
        trick = self.deal.tricks[number - 1]
        assert (card, who.holder) in [(play.card, play.holder) for play in trick.plays]
        assert (how == "led") == (trick.plays[0][:2] == (card, who.holder))
        assert (how == "discarded") == (card.suit != trick.suit)
        self.fell_plainly(number, **rest)

    def bonus_turned(self, trick, won, card, itself):
        self.turned(trick, won)
        assert card == self.rules.bonus and card in self.cards(trick) and itself == (won.values["card"] == card)

    def shoot_turned(self, trick, took):
        self.is_the_point(trick)
        self.shoot_ended(trick, took)

    def stop_turned(self, trick, took):
        self.is_the_point(trick)
        self.stop_ended(trick, took)

    def moves_across(self, trick, measure, before, now):
        figures = [(len(turn.view.tricks), percent(getattr(turn.option.evidence, measure))) for turn in self.turns]
        assert [one for tricks, one in figures if tricks < trick][-1] == before
        assert next(one for tricks, one in figures if tricks >= trick) == now

    def moon_neared(self, trick, won, ours, before, now):
        self.turned(trick, won)
        self.moves_across(trick, "shoots" if ours else "other_shoots", before, now)
        assert before < now and ours == (self.deal.scores.shooters[0] in self.side)

    def moon_faded(self, trick, won, before, now, cards, few):
        view = next(turn.view for turn in self.turns if len(turn.view.tricks) >= trick)
        for card in cards.items:
            assert card in view.hand and any(
                each > card for each in (hl.knowledge(view).out + view.dummy).of_suit(card.suit)
            )
        assert few == (len(cards.items) in (1, 2, 3))
        self.turned(trick, won)
        self.moves_across(trick, "shoots", before, now)
        assert before > now

    def eased(self, trick, played, card, before, now):
        self.is_the_point(trick)
        self.moves_across(trick, "takes_queen", before, now)
        assert before > now and card == QUEEN
        assert (played, self.seat) in [play[:2] for play in self.deal.tricks[trick - 1].plays]

    def blame(self, sound):
        earlier = [turn.grade for turn in self.turns if len(turn.view.tricks) < self.point.trick]
        assert {*earlier} <= {"best", "good", "inaccuracy"} and sound == ("inaccuracy" not in earlier)

    def own_cards(self):
        return [play.card for play in self.deal.tricks[self.point.trick - 1].plays if play.seat == self.seat]

    def spared(self, card, risk, own):
        assert card in self.cards(self.point.trick) and self.taker(self.point.trick) not in self.side
        assert own == (card in self.own_cards())
        lately = [*self.at(self.point.trick - 1), *self.at(self.point.trick)] if self.point.trick > 1 else self.turns
        assert risk in [percent(turn.option.evidence.takes_queen) for turn in lately]

    def others_play(self):
        assert self.taker(self.point.trick) not in self.side and not self.cost(self.own_cards())

    def good_decision(self, trick, card, other, grade):
        self.is_the_point(trick)
        turn = self.point.decision
        assert (turn.trick, turn.action) == (trick, card) and turn.grade in ("best", "good")
        assert grade == turn.advice.grade(other) in ("mistake", "blunder")

    def good_pass(self, cards):
        self.is_the_point(None)
        assert self.point.decision.grade in ("best", "good")
        assert all(card in self.deal.passes[self.seat] for card in cards.items)

    def quiet(self):
        assert self.point is None and not any(each.option.is_mistake for each in self.review.decisions)
        taken = [n for n in range(1, len(self.deal.tricks) + 1) if self.taker(n) is not None]
        assert all(self.cost(self.cards(n)) * 26 < 4 * self.rules.total_points for n in taken)

    # The end.

    def ended(self, score, moon, who):
        assert holders(who) == self.deal.scores.shooters and moon == bool(who.items)
        self.check(score)

    def score(self, score, expected, cards, same, **shown):
        assert score == self.deal.scores[self.seat] and same == (score == expected)
        assert expected == round(self.turns[0].advice.plan.points) and shown == {"any": bool(cards.items)}
        pile = [card for seat in self.rules.scorer(self.seat) for card in self.deal.piles[seat]]
        assert not hl.Cards(cards.items).without(pile)

    def match_over(self, who):
        assert holders(who) == self.deal.scores.winners != ()

    def unfinished(self, expected, tricks, points, team):
        assert self.deal.scores is None and tricks == len(self.deal.tricks) and team == (self.rules.teams == "pooled")
        own = [n for n in range(1, tricks + 1) if self.taker(n) in self.rules.scorer(self.seat)]
        assert points == sum(self.cost(self.cards(n)) for n in own)
        assert expected == round(self.turns[0].advice.plan.points)
