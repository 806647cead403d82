## The cards

position-empty-hand = The hand is empty. Give the cards that you hold.
position-removed = { $some ->
    [yes] These rules leave only one { $card } in play.
   *[no] These rules take { $card } out of the pack.
}
position-hand-size = At this point { $whose ->
    [dummy] the dummy
   *[own] your hand
} should hold { $size ->
    [one] one card
   *[other] { $size } cards
}, not { $count }.
position-deal-over = That many plays finish the deal, so nothing is left to decide.
position-history-unfinished = The history ends in the middle of a trick ({ $cards }). Give whole tricks there, and the rest as the trick.
position-trick-too-long = The trick { $cards } leaves no turn for you: { $booster ->
    [yes] it ends after { $hands } cards, or after twice as many if a nine boosts it.
   *[no] it ends after { $hands } cards.
}
position-too-many-gone = { $room ->
    [0] No earlier trick is unknown here, so no card can be named as gone.
   *[other] The unknown tricks held { $room } cards, so { $count } cannot be gone.
}
position-hearts-broken = { $broken ->
    [yes] Hearts are broken here, by a card that has already been played.
   *[no] Hearts cannot be broken here: no finished trick has a card that breaks them.
}
position-match-over = With a total of { $total } and a target of { $target }, the match is already over.

## What the plays show

position-dummy = the dummy
position-wrong-opening = { $told ->
    [yes] The first trick cannot begin with { $card }: whoever holds the lowest club, { $lowest }, must lead it.
   *[no] The first lead is not yours: it belongs to whoever holds the lowest club, { $lowest }. Give the trick so far, or the direction of the pass if you have yet to pass.
}
position-wrong-leader = The dealer’s left, seat { $seat }, leads the first trick, and then these plays do not bring the turn to you.
position-broke = In trick { $trick }, { $who } cannot have played { $card } while holding { $held }: { $rule }.
position-rule-opening-card = the lowest club must be led
position-rule-follow-suit = everyone must follow suit
position-rule-hearts-not-broken = hearts were not broken
position-rule-no-points-first-trick = these rules allow no points on the first trick
position-rule-charged-card = a charged card is held back the first time that its suit is led
position-rule-forced-queen = Q♠ must be played as soon as she is safe
position-elsewhere = By the pass, the charges or the kitty, { $who } had { $card }, but the other cards say otherwise.
position-must-be-broken = Hearts must be broken by now: the other hands are too small to hold all the hearts that are left. Give a longer hand, or one with more hearts.
position-no-room = No deal fits these plays: the players who could still hold { $cards } have no room for that.

## The pass, the bids and the charges

position-direction-needed = Cards were passed, so say which way the pass went.
position-no-such-pass = These rules have no pass { $given }. They have { $known }.
position-pass-size = A pass is { $size ->
    [one] one card
   *[other] { $size } cards
}, so it cannot be { $cards }.
position-by-seat = The { $what ->
    [bids] bids
   *[charges] charges
} must be a list of { $players }, one for each seat, not { $given }.
position-no-auction = These rules have no auction, so there are no bids.
position-bids-must-rise = These bids cannot have been made: from the dealer’s left, each must be 0 or above every earlier one.
position-no-charging = These rules have no charging.
position-who-charged = { $card } is not in your hand, so say who charged it: give the charges as a list, one for each seat.
position-too-early = { $phase ->
    [bid] The bidding is not over, so no card can have been shown or played.
   *[charge] The charging is not over, so no card can have been played.
}
position-out-of-turn = It is not your turn to { $phase ->
    [bid] bid
   *[charge] charge
}: players decide one after another, from the dealer’s left.

## The dummy and the kitty

position-no-dummy = These rules have no dummy.
position-dummy-needed = It is the dummy’s turn, so give the dummy’s cards.
position-not-dummys-turn = It is not the dummy’s turn: the dummy plays last, after both players.
position-not-declarer = Another player won the dummy, so its cards are not yours to play.
position-kitty-size = { $size ->
    [0] These rules leave no kitty.
    [one] The kitty is one card, not { $count }.
   *[other] The kitty is { $size } cards, not { $count }.
}
position-no-exchange = These rules have no exchange with the kitty, so nothing is put down.
position-kitty-not-seen = You have not taken the kitty, so you cannot have seen it.
position-discards-needed = The kitty was taken into the hand, so give the cards that were put down for it.
