## hearts-learn rules

printout-list-help = For a variant’s rules, run: { $command }
printout-in-full = The rules in full
printout-bad-setting = { $given } needs a name, an equals sign and a value, as in --set moon=add.

## hearts-learn replay

printout-seat = Seat { $seat }
printout-dummy = The dummy
printout-deal = Deal { $deal }. Dealer: { $dealer }. Passing: { $passing }.
printout-pass = { $who } { $any ->
    [yes] passes { $what }
   *[no] declines to pass
}
printout-bid = { $who } { $any ->
    [yes] bids { $what }
   *[no] does not bid
}
printout-charge = { $who } charges { $what }
printout-draw = { $who } draws { $what }
printout-trick = { $trick }. { $leader } leads: { $cards } → { $result }
printout-taken = { $carried ->
    [0] { $who }
   *[other] { $who }, with the { $carried } cards left on the table
}
printout-cancelled = cancelled
printout-unfinished = not finished
printout-kitty = { $who } takes the kitty: { $cards }
printout-discards = { $who } puts down { $cards }
printout-left-over = { $who } takes the cards left on the table
printout-score = { $who } scores { $score }, for a total of { $total }
printout-standing = { $who } has { $total }
printout-totals = Totals: { $totals }.
printout-won = { $who } { $count ->
    [one] wins
   *[other] win
} the match.
printout-goes-on = The match is not over yet.
printout-stops = The record stops here. { $who } is next to { $phase ->
    [call] call the pass
    [pass] pass
    [bid] bid
    [charge] charge
    [discard] put cards down for the kitty
    [moon] choose how the moon is scored
   *[play] play
}.
