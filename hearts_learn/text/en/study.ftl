## What a deal from one seat asks for next

study-you = you
study-wanted-call = the dealer’s call
study-wanted-hand = your hand
study-wanted-pass = the cards that you passed
study-wanted-declined = which of the others declined to pass
study-wanted-received = the cards that you received
study-wanted-bid = { $you ->
    [yes] your bid
   *[no] the bid of { $who }
}
study-wanted-dummy = the dummy’s cards
study-wanted-charge = what { $who } charged
study-wanted-leader = who led to the first trick
study-wanted-play = { $you ->
    [yes] your card
   *[no] a card from { $who }
}
study-wanted-kitty = the cards in the kitty
study-wanted-discard = the cards put down for the kitty
study-wanted-moon = how { $who } chose to score the moon
study-wanted-nothing = nothing

## Why a card is impossible

study-impossible = { $card } is impossible here: { $why }.
study-why-in-hand = you hold it
study-why-in-dummy = it is in the dummy
study-why-played = { $you ->
    [yes] you
   *[no] { $who }
} played it to trick { $trick }
study-why-gone = it was played earlier
study-why-face-down = you have seen it go face down with the kitty
study-why-unpassable = these rules do not let anyone pass it
study-why-by-pass = you passed it to { $who }
study-why-by-charge = { $who } charged it
study-why-showed-out = { $who } showed out of { $suit } on trick { $trick }
study-why-below-opening = the first trick began with { $led }, and { $who } would have had to open with this club instead
study-why-ruled-out = holding it, { $who } could not have played { $played } to trick { $trick }, since { $rule }
study-why-no-layout = no layout of the unseen cards gives it to { $who }, with the suits that everyone has shown out of
study-why-still-holds = { $who } still holds { $held }, { $how ->
    [pass] which you passed
    [charge] which was charged
   *[left] which can be nowhere else
}, and { $rule }
study-why-has-another = in every layout of the unseen cards { $who } has another card to play, and { $rule }

## Why another entry is refused

study-not-due = That is not what comes next. First give { $wanted }.
study-nothing-typed = No card was given.
study-count = { $kind ->
    [hand] Your hand
    [dummy] The dummy
    [kitty] The kitty
   *[received] What you received
} must be { $size ->
    [one] one card
   *[other] { $size } cards
}, not { $count }.
study-too-many-cards = { $count } cards are more than any deal has.
study-not-a-number = { $given } is not a seat’s number or a bid.
study-not-a-call = { $given } is not a call. Name a direction for each card, or mix.
study-not-others = Name only other players’ seats: { $seats }.
study-kitty-needed = The kitty was taken into a hand that you see, so its cards have to be given.
study-wrong-leader = The first lead cannot belong to { $who }{ $ruled ->
    [yes] : { $rule }
   *[no] {""}
}. It belongs to { $leaders }.
study-opening-lowest-club = whoever holds the lowest club leads
study-opening-dealers-left = the player after the dealer leads
study-opening-queen-taker = whoever took Q♠ in the deal before leads, or else the holder of the lowest spade
study-bad-rounds = The number of cards that each player has already played must be from 0 to { $most }.

## A study

study-one-seat = This game was written down from seat { $seat }, and what the other seats held is not known.
study-no-hands = This game was written down from one seat, and every hand is needed here. hl.Review and hl.Replay take it.
study-no-score = The first tricks of this deal are not known, so it has no score.
study-no-review = The first tricks of this deal are not known, so it cannot be reviewed. The coach can still advise on its position.
study-no-guess = The coach found no way for the unseen cards to lie that it can play on from here.
study-not-own-turn = There is nothing for you to decide where this record stops. Next comes { $wanted }.
study-no-such-step = There is no step { $given }. The steps go from 0 to { $last }.
study-no-such-line = There is no line { $given }. The lines go from 0 to { $last }.
study-no-such-deal = There is no deal { $given }. The deals go from 1 to { $last }.
study-other-deal = That line is from another position.
study-several-deals = Only a study of one deal can start again in another way.
study-bad-source = { $given } cannot be studied. Give a match, a deal or a view.
study-not-text = A title or a note is text, and this is { $given }.
study-limit-title = A title may have { $most } characters, and this has { $count }.
study-limit-name = A name in a study may have { $most } characters, and this has { $count }.
study-limit-deals = A study may have { $most } deals, and this would have { $count }.
study-limit-branches = A study may have { $most } branches, and this would have { $count }.
study-limit-moves = A line may have { $most } moves, and this would have { $count }.
study-limit-notes = A study’s notes may have { $most } characters in all, and these would have { $count }.
