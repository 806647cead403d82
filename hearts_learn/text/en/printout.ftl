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
printout-passes-unknown = The passes were not written down.

## The same, for a record from one seat

printout-one-seat = Written down from one seat: { $who }. The other hands and passes are not known.
printout-earlier = The first { $rounds } cards of each hand were played before the record begins.
printout-hand = { $who } holds { $what }
printout-received = { $who } receives { $what }
printout-kitty-unseen = { $who } takes the kitty
printout-note = Note at { $move }: { $text }
printout-branch = { $guessed ->
    [yes] Branch on guessed cards
   *[no] Branch
} { $number }, after { $move }: { $moves }
printout-waiting = Kept from before a correction: { $moves }
printout-wanted = The record stops here. Next comes { $wanted }.

## hearts-learn hint

printout-hand-or-file = Give your cards with --hand, or a record’s file.
printout-file-alone = A record holds the whole position, so { $flag } cannot be given with it.
printout-nothing-to-decide = This record’s last deal is over, so nothing is left to decide. To grade it, run hearts-learn review.
