## The frame

exercise-your-turn = Your turn
exercise-check = Check
exercise-hint = Hint
exercise-restart = Do it again
exercise-number = Your answer
exercise-next = Next trick
exercise-again = Try again
exercise-next-card = Next card
exercise-watch-again = Watch again
exercise-yes = Yes
exercise-no = No
exercise-nobody = Nobody
exercise-nothing = none
exercise-totals = Totals so far
exercise-cards = Cards
exercise-dummy-hand = The dummy’s hand
exercise-whole-suit = All the { $suit }
exercise-charged = Charged
exercise-led = led
exercise-trick = Trick { $number }
exercise-taken-by = { $you ->
    [yes] You took
   *[no] { $name } took
}
exercise-glow = { $glow ->
    [good] Right
    [bad] Not right
    [hint] Hinted at
   *[new] Look at this one
}
exercise-right = { $stars ->
    [3] Perfect!
    [2] Well done!
   *[other] You got there!
}
exercise-wrong = Not quite.
exercise-stars = { $earned } of { $most } stars
exercise-tally = { $done ->
    [yes] Lesson complete!
   *[no] { $solved } of { $count } solved
}
exercise-go-to = Go to exercise { $number }: { $earned ->
    [0] not solved yet
    [one] { $earned } star
   *[other] { $earned } stars
}
exercise-run-to-answer = Run this cell to answer.
exercise-run-to-see = Run this cell to see the cards.
exercise-run-for-stars = Run this cell to see your stars.

## What is no answer, and costs no try

exercise-choose-first = { $size ->
    [0] Make your choice first, then check it.
    [one] Choose a card first.
   *[other] Choose { $size } cards first.
}
exercise-choose-an-option = Choose one of the answers on offer.
exercise-not-shown = { $card } is not one of these cards.
exercise-not-a-number = Type a whole number, such as 7. { $given } is not one.
exercise-already-solved = You have solved this one already.

## Why a card does or does not meet a goal

exercise-follows = { $card } follows suit: { $suit } were led.
exercise-cannot-follow = There are no { $suit } in this hand, so { $card } may be played.
exercise-opens = { $card } is the lowest club, so it starts the first trick.
exercise-leads = Nothing stops you from leading { $card }.
exercise-leads-heart = { $broken ->
    [yes] Hearts are broken, so { $card } may be led.
   *[no] Hearts are not broken, but this hand has nothing else that it has to lead, so { $card } is allowed.
}
exercise-of-suit = { $card } is the { $name }.
exercise-other-suit = { $card } is the { $name }, and you are looking for { $suit }.
exercise-outranked = { $high ->
    [yes] { $other } would do too, and it ranks above { $card }.
   *[no] { $other } would do too, and it ranks below { $card }.
}
exercise-costs = { $card } costs { $points ->
    [0] nothing
    [one] { $points } point
   *[other] { $points } points
}.
exercise-costs-less = { exercise-costs } Another card here costs more.
exercise-off-suit = { $card } cannot win, whatever its rank: { $suit } were led, and only that suit counts.
exercise-cancelled = { $card } is in the trick twice, and the two cancel each other.
exercise-stays-under = { $card } is lower than { $best }, so it cannot win this trick.
exercise-may-be-uncovered = { $card } is under { $best } for now, but a second { $best } could cancel the first.
exercise-unsure = { $card } would be on top for now. It might win, or someone might still play { $other }.
exercise-tops = { $card } wins the trick: it beats all the other { $suit } in it.
exercise-breaks = { $breaks ->
    [yes] { $card } breaks hearts. From the next trick on, anyone may lead them.
   *[no] { $card } may be played, but it does not break hearts.
}
exercise-not-that = { $choice } is not what the question asks for.
exercise-as-good = That is as good as the coach’s own choice, { $best }.
exercise-sound-pass = That is a sound pass. The coach’s own choice is { $best }.
exercise-more-extra = { $count ->
    [one] One more of your cards does not belong.
   *[other] { $count } more of your cards do not belong.
}
exercise-missed = { $count ->
    [one] Right so far, but you have missed { $card }.
   *[other] Right so far, but you have missed { $count } cards, { $card } among them.
}

## Tricks

exercise-takes = { $card } is the highest of the { $suit }, so { $you ->
    [yes] you take the trick.
   *[no] { $name } takes the trick.
}
exercise-nobody-takes = All the { $suit } are cancelled, so nobody takes the trick.
exercise-somebody-takes = Not all the { $suit } are cancelled, so one of them wins.
exercise-beaten = { $card } is in the suit led, but { $other } is higher.
exercise-told-leads = { $you ->
    [yes] You lead
   *[no] { $name } leads
} { $card }, so the suit led is { $suit }.
exercise-told-follows = { $you ->
    [yes] You follow
   *[no] { $name } follows
} with { $card }.
exercise-told-discards = { $you ->
    [yes] You have no { $suit }, and discard
   *[no] { $name } has no { $suit }, and discards
} { $card }.

## Passing

exercise-keeps-top-spade = That still leaves you with { $cards }.
exercise-passes-low-spade = That gives away { $cards }. A spade below the queen can never win her, so it is worth keeping.
exercise-no-void = After that pass you would still hold { $cards } in { $suit }, and every other suit that you hold now.
exercise-makes-void = That leaves you with no { $suit }.
exercise-keeps-higher = You would pass { $low } and keep { $high }, which is higher.
exercise-declined = This exercise asks you to pass.
exercise-way = { $way ->
    [left] left
    [right] right
    [across] across
    [left2] second on the left
    [right2] second on the right
    [hold] no pass
    [scatter] a share to everyone
    [mix] a mix
   *[call] the dealer’s call
}
exercise-cycle = Deal by deal, the passes go { $ways }, and then start again.
exercise-deal-passes = On deal { $deal } it is: { $way }.
exercise-there-is-a-pass = There is a pass on deal { $deal }.
exercise-sits = { $name } sits { $way ->
    [left] on your left
    [right] on your right
    [across] across from you
    [left2] second on your left
    [right2] second on your right
   *[far] on the far side of the table
}, and deal { $deal } does not pass that way.

## Scores

exercise-line = { $label } ({ $points })
exercise-before = the total so far ({ $total })
exercise-sum = Add up { $lines }. That makes { $total }.
exercise-nothing-counts = None of these cards costs anything, so the score is 0.
exercise-forgot-total = { $number } is the score for this deal alone. Add it to the total so far.
exercise-left-out = { $number } leaves something out: { $label }.
exercise-not-one-each = { $number } counts a point for each card that scores, but { $card } costs more than that.
exercise-counted-all = { $number } counts every card, but { $card } costs nothing.
exercise-off = { $number } is too { $high ->
    [yes] high
   *[no] low
}. { $count ->
    [0] Look for a card here that costs anything.
   *[other] What counts here: { $lines }.
}
exercise-goes-on = Nobody yet: play on
exercise-match-over = A total of { $top } has reached the target of { $target }, so the match is over.
exercise-match-short = The highest total is { $top }. Nobody has reached { $target }, so the match goes on.
exercise-match-tied = A total of { $top } has reached { $target }, but the lowest totals are tied, and these rules play on.
exercise-lowest-wins = The lowest total, { $total }, { $shared ->
    [yes] is tied, so the win is shared.
   *[no] wins.
}
exercise-not-lowest = { $teams ->
    [individual] Their totals add up to { $total }, and the other pair’s come to less.
   *[other] The lowest total wins, and there is a lower one than { $total }.
}

## Counting

exercise-showed-out = { $name } played { $card } when { $suit } were led in trick { $trick }, and so has none.
exercise-must-be-void = None of the { $suit } that are left can be in the hand of { $name }.
exercise-followed = { $name } followed with { $card } in trick { $trick }, and may have more { $suit }.
exercise-not-shown-out = Nothing shows that { $name } has run out of { $suit }.
exercise-is-out = { $card } has not been played, and it is not in your hand.
exercise-is-yours = { $card } is in your own hand.
exercise-was-played = { $card } was played in trick { $trick }.
exercise-is-seen = You have seen { $card }, so it is not hidden in another hand.

## Endings

exercise-took = { $points ->
    [0] You took no points.
    [one] You took { $cards }: { $points } point.
   *[other] You took { $cards }: { $points } points.
}
exercise-moon-stopped = The shooter lost { $cards }, so there is no moon.
exercise-moon-made = { $you ->
    [yes] You took
   *[no] { $name } took
} every point, and shot the moon.
exercise-slip = The turning point was your { $card }. Until then the goal was within reach.
exercise-too-late = The goal is out of reach now. Play on to see why, then try again.

## Hints: the idea, the suit, the card

exercise-idea-legal = First see whether a suit has been led, and whether you hold any of it.
exercise-idea-suit = The suit is the symbol under the number or letter in the corner.
exercise-idea-rank = From low to high: the numbers, then jack, queen, king and ace.
exercise-idea-points = Think of which cards cost points, and how many.
exercise-idea-win = To win, a card must be in the suit led, and higher than the others of that suit.
exercise-idea-lose = A card loses if it is lower than one already played in the suit led, or is of another suit.
exercise-idea-break = Hearts are broken when the first heart is played to a trick.
exercise-idea-own = Read the question again, and rule out what cannot be right.
exercise-idea-pass = Any cards will do. Choose the ones that you would least like to keep.
exercise-idea-top-spades = Which cards could make you win a trick with the queen of spades in it?
exercise-idea-low-spades = Low spades let you follow suit without winning the queen.
exercise-idea-void = Look for a suit so short that you can pass all of it.
exercise-idea-winner = Only cards of the suit led can win, and the highest of them does.{ $packs ->
    [one] {""}
   *[other] {" "}Identical cards cancel first.
}
exercise-idea-score = Pick out the cards that score, and leave the rest aside.
exercise-idea-match = Two questions: has anyone reached { $target }? If so, who has the least?
exercise-idea-shown-out = A player who does not follow suit has none of that suit left.
exercise-idea-out = Take the whole suit. Cross off what has been played, then what you hold.
exercise-idea-few-points = Which of your cards could win a trick with points in it? Find a safe moment to play it.
exercise-idea-stop = One penalty card in anyone else’s tricks is enough. Keep the card that can win it.
exercise-idea-shoot = You must win every trick that has a point in it. Lose any other while it is still clean.
exercise-hint-suit = Look at your { $suit }.
exercise-hint-card = Choose { $card }.
exercise-hint-pass = Pass { $cards }.
exercise-hint-count = { $count ->
    [one] There is one card to mark
   *[other] There are { $count } cards to mark
}, among the { $suits }.
exercise-hint-mark = Mark { $cards }.
exercise-hint-led = { $card } was led, so look only at the { $suit }.
exercise-hint-tricks = { $count ->
    [0] No trick has been led in { $suit }.
    [one] Look at trick { $tricks }, where { $suit } were led.
   *[other] Look at tricks { $tricks }, where { $suit } were led.
}
exercise-hint-counting = { $count ->
    [0] None of the cards that this player took scores.
   *[other] Only these score: { $cards }.
}
exercise-hint-not = It is not “{ $option }”.
exercise-hint-option = The answer: { $option }.

## For whoever writes an exercise

exercise-bad-text = An exercise needs text or an id from the catalogue here, not { $given }.
exercise-bad-id = The catalogue has no { $given }. Did you mean { $near }?
exercise-bad-argument = An exercise takes no argument { $given }. Did you mean { $near }?
exercise-bad-name = { $given } is not known here. Did you mean { $near }? Choose from { $known }.
exercise-bad-unsolvable = No answer meets this goal on these cards.
exercise-bad-view = This exercise needs a view, such as hl.position(…) gives, not { $given }.
exercise-bad-no-play = There is no card to play in this position.
exercise-bad-no-pass = There is no pass to choose in this position or under these rules.
exercise-bad-hand = To pass, give a whole hand of { $each } cards from the pack in play. These are { $count }: { $cards }.
exercise-bad-trick = { $cards } is not one whole trick. It needs a card from each of { $holders } hands, or two if it is boosted, and it has { $count }.
exercise-bad-deal = Deals are counted from 1, so { $given } is not one.
exercise-bad-no-receiver = On deal { $deal } the pass does not go to one fixed player.
exercise-bad-choice = The answer { $answer } must be among the options { $options }, and some option must be wrong.
exercise-bad-others = Give the hands of the other players, from your left. They number { $wanted }, not { $count }.
exercise-bad-held = The hand of { $name } should hold { $wanted } at this point, not { $count }.
exercise-bad-absent = { $card } is not in the pack under these rules.
exercise-bad-revoke = { $name } played { $card }, but still holds a card of the suit led.
exercise-bad-shooter = To stop a moon, give shooter: the seat of the opponent who is shooting.
exercise-bad-long-ending = This ending is too long to work out exactly. Start it a trick later.
exercise-bad-tally = No exercise whose id starts with { $given } has been run yet. Run the cells above first.
