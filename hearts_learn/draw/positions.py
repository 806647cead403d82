"""A deal as one seat sees it, and with every hand open."""

from collections.abc import Iterator, Sequence

from hearts_learn.cards import Cards
from hearts_learn.draw.hands import fan, in_hand_order
from hearts_learn.draw.markup import Html, block, chip, element, heading, join, name, number, seat_label, suited, table
from hearts_learn.draw.names import seat_names
from hearts_learn.draw.scores import scores_html
from hearts_learn.draw.tricks import trick_html, tricks_table
from hearts_learn.rules import Board, Deal, Rules, View
from hearts_learn.rules.scoring import is_scoring
from hearts_learn.rules.words import title, value_label
from hearts_learn.text import Joined, Message, say

_SMALL_CARD = 64


def view_html(view: View, lang: str, given: Sequence[str] = ()) -> Html:
    names = seat_names(view.rules, lang, given, view.seat)
    parts = [_status(view.board, view.phase, view.to_act, lang, names, view.seat)]
    if view.scores is not None:
        return join([*parts, scores_html(view.scores, lang, names)])
    if view.phase == "play":
        parts.append(trick_html(view.trick, lang, given, view.seat))
    barred = [card for card in view.cards_to_choose_from if card not in view.legal] if view.legal else []
    is_own_turn = view.holder == view.seat
    if view.dummy:
        dummy = fan(in_hand_order(view.dummy), lang, _SMALL_CARD, () if is_own_turn else barred)
        parts += [heading(say("draw-dummys-hand", lang)), dummy]
    if view.hand:
        hand = fan(in_hand_order(view.hand), lang, dimmed=barred if is_own_turn else ())
        parts += [heading(say("ui-your-hand", lang)), hand]
    if barred:
        parts.append(block(suited(say("draw-may-play", lang, cards=in_hand_order(view.legal)))))
    return join([*parts, _standing(view.rules, view.piles, view.totals, lang, names)])


def deal_html(deal: Deal, lang: str, given: Sequence[str] = ()) -> Html:
    rules = deal.rules
    names = seat_names(rules, lang, given)
    parts = [_status(deal.board, deal.phase, deal.to_act, lang, names)]
    if deal.board.trick.plays or (deal.phase == "play" and deal.board.trick.carried):
        parts.append(trick_html(deal.board.trick, lang, given))
    labels = [seat_label(names[seat], seat, lang) for seat in range(rules.players)]
    labels += [element("b", dummy) for dummy in names[rules.players :]]
    held = list(zip(labels, deal.hands, strict=True))
    if deal.board.kitty_is_waiting:
        held.append((element("b", say("draw-kitty", lang)), deal.kitty))
    hands = [block(label, fan(in_hand_order(cards), lang, _SMALL_CARD)) for label, cards in held if cards]
    parts.append(element("div", *hands, style="display:flex;flex-wrap:wrap;column-gap:24px"))
    if deal.scores is not None:
        parts.append(scores_html(deal.scores, lang, names))
    if deal.tricks:
        parts.append(tricks_table(deal.tricks, lang, given))
    return join(parts)


def _status(
    board: Board, phase: str, to_act: int | None, lang: str, names: Sequence[str], you: int | None = None
) -> Html:
    if to_act is None:
        turn = say("draw-deal-over" if phase == "over" else "draw-waiting", lang)
    else:
        is_dummys = phase == "play" and board.holder_to_play == board.rules.players
        task = Message("draw-task", phase="dummy" if is_dummys else phase)
        turn = say("draw-turn", lang, yours=to_act == you, name=names[to_act], task=task)
    return join([heading(turn), block(*map(chip, _facts(board, phase, lang, names)))])


def _facts(board: Board, phase: str, lang: str, names: Sequence[str]) -> Iterator[str]:
    rules = board.rules
    yield title(rules).say(lang)
    if phase == "pass":
        ways = Joined(value_label("passing", way) for way in board.call or [board.passing])
        yield say("draw-pass", lang, ways=ways, count=rules.pass_size)
    if phase == "play" and rules.hearts_lead == "when_broken":
        yield say("ui-hearts-broken" if board.hearts_broken else "ui-hearts-unbroken", lang)
    if board.declarer is not None:
        yield say("draw-declarer", lang, name=names[board.declarer], bid=board.highest_bid)
    elif board.highest_bid:
        yield say("draw-highest-bid", lang, bid=board.highest_bid)
    if board.charged:
        yield say("ui-charges", lang, cards=board.charged)
    if board.kitty_is_waiting:
        yield say("ui-kitty", lang, count=rules.kitty_size)


def _standing(rules: Rules, piles: Sequence[Cards], totals: Sequence[int], lang: str, names: Sequence[str]) -> Html:
    """Who has taken which scoring cards; nothing while there is nothing to tell."""
    scoring = [in_hand_order(card for card in pile if is_scoring(rules, card)) for pile in piles]
    if not any(scoring) and not any(totals):
        return Html()
    rows = [
        [name(names[holder]), suited(cards.say(lang)), number(totals[holder], lang) if holder < rules.players else ""]
        for holder, cards in enumerate(scoring)
    ]
    return table([say(f"draw-column-{column}", lang) for column in ("player", "taken", "total")], rows, lang, words=2)
