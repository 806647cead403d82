## A typed position that cannot arise

assumed-opening-left = This position cannot arise: { $card } opens the first trick, so it cannot { $place ->
    [hand] still be in your hand on
    [dummy] still be in the dummy on
   *[trick] be played to
} trick { $trick }.
assumed-opening-not-gone = This position cannot arise: { $card } opens the first trick, but it is not among the cards played earlier.
assumed-first-trick = This position cannot arise: in whatever order { $cards } were played, they make no first trick that leads to this hand and this turn.

## What the coach had to assume

assumed-title = What the coach had to assume
assumed-holds = It tried { $tried ->
    [one] one other possibility, and { $best } was a sound choice there too.
   *[other] { $tried } other possibilities, and { $best } was a sound choice in each.
} It changed only one thing at a time, so the whole story of the deal could still give another answer.
assumed-moon-in-doubt = This could change the answer: a moon may be on, and the coach cannot tell. { $best } was a sound choice in the { $tried } other possibilities that it tried, but the plan would be a different one.
assumed-then-moon = If { $case }, a moon is on: it comes off { $chance }.
assumed-shaky = This could change the answer. The coach tried { $tried ->
    [one] one other possibility, and there { $best } loses { $loss }.
   *[other] { $tried } other possibilities, and in { $upsets ->
        [one] one
       *[other] { $upsets }
    } of them { $best } is a slip, which loses up to { $loss }.
}
assumed-then = If { $case }, { $better } is better than { $best } by { $several ->
    [yes] up to { $loss }
   *[no] { $loss }
}.

assumed-points = It does not know who took the points so far, so it counts them for no one{ $moon ->
    [yes] , and takes the moon to be off once any have gone.
   *[no] .
}
assumed-if-points = they all went to { $subjects }
assumed-queen = { $count ->
    [one] One card that was played earlier is not named, so it guesses at that.
   *[other] { $count } of the cards played earlier are not named, so it guesses at those.
}
assumed-if-queen = { $subjects } has already gone
assumed-voids = It takes it that no one showed out of a suit in an earlier trick.
assumed-if-voids = { $subjects } has no { $suit }
assumed-pass = It does not know what you passed, so it plays as if you had passed nothing.
assumed-if-pass = you passed { $cards } to { $subjects }
assumed-direction = It takes this deal’s pass to be: { $way }.
assumed-if-direction = the pass is { $subjects }
assumed-totals = It takes every total in the match to be 0.
assumed-if-totals = { $subjects }
assumed-these-totals = you have { $own } against { $others }
assumed-charges = It takes it that no card was charged. It has not tried other charges.
