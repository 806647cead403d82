## Why a card may not be played

rules-opening-card = The lowest club starts the first trick, so { $legal } must be led.
rules-follow-suit = You must follow suit: { $suit } were led, and { $whose ->
    [dummy] the dummy
   *[own] your hand
} still has at least one. Play { $legal }.
rules-hearts-not-broken = Hearts are not broken yet: you may not lead { $card } until someone has played { $queen_breaks ->
    [yes] a heart or Q♠
   *[no] a heart
} to an earlier trick. Lead another suit.
rules-no-points-first-trick = { $card } costs points, and these rules allow no points on the first trick.
rules-charged-card = { $card } is charged, so it must be held back the first time that { $suit } are led.
rules-forced-queen = Q♠ cannot win this trick, and these rules say that she must be played as soon as that is so.
rules-not-in-hand = { $card } is not in { $whose ->
    [dummy] the dummy’s hand, and it is the dummy’s turn.
   *[own] your hand.
}

## Why some other action is refused

rules-not-your-turn = It is not your turn.
rules-wrong-phase = No card can be played now: { $phase ->
    [call] first call the pass.
    [pass] first choose the cards to pass.
    [bid] first make your bid.
    [charge] first say whether you charge a card.
    [discard] first put down cards in exchange for the kitty.
   *[moon] choose how to score your moon.
}
rules-deal-over = This deal is over.
rules-deal-not-over = This deal is not over yet, so the next one cannot begin.
rules-match-over = The match is over.
rules-call = { $given } is not a call. Name { $size ->
    [one] a direction
   *[other] { $size } directions, one for each card,
} out of { $known }; or call mix.
rules-pass-size = Pass exactly { $size ->
    [one] one card
   *[other] { $size } cards
}, not { $given }.
rules-unpassable = These rules do not let you pass { $card }. Choose another card.
rules-bid = { $given } is not a bid that you can make. { $open ->
    [yes] Bid a whole number from { $least } to { $most }, or 0 to pass.
   *[no] No bid beats { $most }, so bid 0 to pass.
}
rules-not-chargeable = { $card } cannot be charged. Only { $known } can.
rules-one-charge = These rules let each player charge one card at most.
rules-discard-size = Put down exactly { $size ->
    [one] one card
   *[other] { $size } cards
}, not { $given }.
rules-moon-choice = The shooter chooses “add” or “subtract”, not { $given }.

## Setting up a match

rules-no-such-seat = There is no seat { $given }. The seats are numbered from 0 to { $last }.
rules-bad-seed = The seed must be a whole number of at most 38 digits, not { $given }.
rules-bad-deal = The deal’s number must be a whole number, counted from 1, not { $given }.
rules-past-last-deal = Under these rules the match ends after deal { $most }.
rules-bad-totals = The totals must be { $players } whole numbers, one for each seat, not { $given }.
rules-partners-totals = Partners who pool their cards have the same total, but the totals are { $given }.
rules-bad-names = The names must be a list of { $players } texts, one for each seat, not { $given }.
