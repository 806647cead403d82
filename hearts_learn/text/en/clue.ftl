## Certain. A sentence never has a pronoun for $who, which is a name or a place at the table.

clue-void = { $who } could not follow suit in trick { $trick }, so has no { $suit }.
clue-only-hearts = { $who } led { $card } in trick { $trick } before hearts were broken, so has nothing but hearts{ $queen ->
    [yes] , and perhaps Q♠.
   *[no] .
}
clue-only-points = { $who } played { $card } to the first trick, where points are barred, so has nothing but penalty cards.
clue-only-points-in-suit = { $who } played { $card } to the first trick, where points are barred, so has no harmless { $suit }.
clue-forced-queen = { $who } would have had to play Q♠ in trick { $trick }, so does not have it.
clue-charged-alone = { $who } played the charged { $card } to the first trick of its suit, so has no more { $suit }.
clue-passed = You passed { $cards }, and { $who } still has { $count ->
    [one] it
   *[other] them
}{ $unless ->
    [gone] , unless played earlier.
    [down] , unless put down for the kitty.
   *[sure] .
}
clue-charged = { $who } charged { $cards }, and still has { $count ->
    [one] it
   *[other] them
}{ $unless ->
    [gone] , unless played earlier.
    [down] , unless put down for the kitty.
   *[sure] .
}
clue-only-holder = { $unless ->
    [gone] If anyone still has { $key }, it is { $who }.
    [down] Only { $who } can have { $key }, unless it lies face down.
   *[sure] { $who } must have { $key }: no one else can.
}
clue-rest-of-suit = { $unless ->
    [sure] { $count ->
        [one] Only { $cards } is still out, and { $who } must have it.
       *[other] { $cards } are still out, and { $who } must have them all.
    }
   *[other] Of the { $suit } that you cannot see, only { $who } can have any.
}
clue-counted-void = Counting the unseen cards shows that { $who } has no { $suit }.
clue-dead-suit = No one else has any { $suit } left.
clue-kitty-seen = You have seen that { $cards } { $count ->
    [one] lies
   *[other] lie
} face down, out of play.
clue-face-down = { $cards } must be face down: no hand can hold { $count ->
    [one] it.
   *[other] them.
}
clue-exchanged = { $who } ran out of { $suit }, but then exchanged with the kitty, so may have some again.
clue-dummy-stops-moon = The dummy has taken a card that a moon needs, so no one can shoot.
clue-dummy-can-throw = The dummy has no { $suits }, so can throw { $key } on such a lead.
clue-moon-open = { $who }{ $side ->
    [yes] {" "}and partner have
   *[no] {" "}has
} taken every { $hearts ->
    [yes] heart
   *[no] penalty card
} so far{ $led ->
    [yes] , and led { $card } in trick { $trick }
   *[no] {""}
}: watch for a moon.

## Likely

clue-top-spade = { $who } went up with { $card } in trick { $trick } before Q♠ had appeared, so probably has { $most ->
    [0] no low spade.
   *[other] at most one low spade.
}
clue-top-spade-queen = { $who } dared to play { $card } in trick { $trick } before Q♠ had appeared, so probably holds Q♠.
clue-top-spade-either = { $who } went up with { $card } in trick { $trick } before Q♠ had appeared, so probably has either Q♠ or { $most ->
    [0] no low spade.
   *[other] at most one low spade.
}
clue-spade-leads = { $who } led { $count ->
    [one] a low spade in trick { $tricks }
   *[other] low spades in tricks { $tricks }
}, so probably does not have Q♠.
clue-not-thrown = { $who } threw { $card } in trick { $trick } and not { $key }, so probably does not have { $key }.
clue-not-dropped = { $who } did not drop { $key } under { $top } in trick { $trick }, so probably does not have it.
clue-went-over = { $who } went over { $top } in trick { $trick } with points at stake, so probably has no { $suit } below it.
clue-first-trick = { $who } played { $card } to the first trick, where high cards go cheaply, so probably has no higher { $suit }.
clue-threw-high = { $who } threw { $card } in trick { $trick }, so probably has no higher { $suit }.
clue-passed-short = { $who } passed you { $cards }, so probably has { $most ->
    [0] no { $suit }
   *[other] at most { $left }
} left.

## On screen

clue-title = What the play shows
clue-certain = Certain
clue-likely = { $percent }% likely
clue-more = { $count ->
    [one] { $count } more clue
   *[other] { $count } more clues
}
