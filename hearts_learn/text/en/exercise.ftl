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
exercise-gone = Played earlier
exercise-you-passed = You passed
exercise-you-received = You received
exercise-in-kitty = Face down in your tricks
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
exercise-good = Right.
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
exercise-nobody-or-somebody = Choose either some of the players or “Nobody”, but not both.
exercise-not-shown = { $card } is not one of these cards.
exercise-not-a-number = Type a whole number, such as 7. { $given } is not one.
exercise-already-solved = You have solved this one already.

## Why a card does or does not meet a goal

exercise-follows = { $card } follows suit: { $suit } were led.
exercise-cannot-follow = There are no { $suit } in this hand, so { $card } may be played.
exercise-must-follow = { $card } does not follow suit. The suit led is { $suit }, and { $own ->
    [yes] you still hold some, so you
   *[no] the dummy still holds some, so it
} must play one.
exercise-opening-card = { $card } may not start the first trick. Only the lowest club may.
exercise-forced-queen = { $card } would let a safe chance go by, and at this table the queen may not be kept back from one.
exercise-opens = { $card } is the lowest club, so it starts the first trick.
exercise-leads = Nothing stops you from leading { $card }.
exercise-leads-heart = { $why ->
    [broken] Hearts are broken, so { $card } may be led.
    [only] Hearts are not broken, but this hand holds nothing else, so { $card } may be led.
   *[queen] Hearts are not broken, but the only other lead is the queen of spades, so these rules allow { $card }.
}
exercise-of-suit = { $card } is the { $name }.
exercise-other-suit = { $card } is the { $name }, and you are looking for { $suit }.
exercise-outranked = { $card } is not the { $high ->
    [yes] highest
   *[no] lowest
}: { $count ->
    [one] one of these cards ranks
   *[other] { $count } of these cards rank
} { $high ->
    [yes] above
   *[no] below
} it.
exercise-fits-but-outranked = { $card } { $met ->
    [legal] is allowed, but so is
    [lose] loses this trick, but so does
    [win] wins this trick, but so does
    [suit] is in the right suit, but so is
    [free] is free of points, but so is
    [covered] is one that you can beat, but so is
   *[other] is on the right track, but you can do the same with
} a { $high ->
    [yes] higher
   *[no] lower
} card.
exercise-costs = { $card } costs { $points ->
    [0] nothing
    [one] { $points } point
   *[other] { $points } points
}.
exercise-not-a-penalty = { $card } changes the score, but it is not a penalty card.
exercise-costs-partner = Your partner { $name } takes this trick, { $points ->
    [0] and { $card } adds nothing to it.
    [one] so { $card } costs your own side { $points } point.
   *[other] so { $card } costs your own side { $points } points.
}
exercise-costs-opponent = Your opponent { $name } takes this trick, and { $card } costs the other side { $points ->
    [0] nothing
    [one] { $points } point
   *[other] { $points } points
}.
exercise-costs-total = { $name } takes this trick, and has a total of { $total }. { $card } { $points ->
    [0] adds nothing to that
   *[other] makes that { $after }
}{ $ends ->
    [yes] , and the match ends at { $target }.
   *[no] .
}
exercise-another-costs-more = { $met ->
    [shown] Another card here costs more.
    [legal] You may play a card that costs more.
    [lose] A card that costs more would lose this trick too.
   *[other] You can do the same with a card that costs more.
}
exercise-off-suit = { $card } cannot win, whatever its rank: { $suit } were led, and only that suit counts.
exercise-cancelled = { $card } is in the trick twice, and the two cancel each other.
exercise-stays-under = { $card } is lower than { $best }, so it cannot win this trick.
exercise-may-be-uncovered = { $card } is under { $best } for now, but a second { $best } could cancel the first.
exercise-unsure = { $card } would be on top for now. It might win, or someone might still play { $other }.
exercise-tops = { $card } wins the trick: it beats all the other { $suit } in it{ $cancelled ->
    [yes] {" "}that are not cancelled.
   *[no] .
}
exercise-breaks = { $breaks ->
    [yes] { $card } breaks hearts. From the next trick on, anyone may lead them.
   *[no] { $card } may be played, but it does not break hearts.
}
exercise-guard = { $place ->
    [below] { $card } is below the queen, so it can never capture her.
    [above] { $card } is above the queen, so she can be dropped under it, and you would take her.
    [queen] { $card } is the queen herself. Her guards are the spades below her.
   *[outside] { $card } is not a spade, so it is no help when spades are led.
}
exercise-lowest-of-suit = The lowest of your { $suit } is { $card }. { $worst ->
    [yes] No other suit of yours starts higher.
   *[no] In another suit you have nothing so low to duck with.
}
exercise-covered = You keep { $top }, which beats { $card }.
exercise-not-covered = If you give away { $card }, nothing that you keep can beat it.
exercise-loser = { $count ->
    [0] Nobody else holds any { $suit } above { $card }, so it is no loser.
    [one] { $card } is a loser: one higher card of its suit is still out.
   *[other] { $card } is a loser: { $count } higher { $suit } are still out.
}
exercise-not-wanted = That is not what is wanted here.
exercise-wrong-suit = None of the { $suit } will do here, so look for another suit than that of { $card }.
exercise-wrong-rank = { $card } is in a suit that will do, but { $height ->
    [high] it is too high.
    [low] it is too low.
   *[between] it is the wrong rank: both a higher card and a lower one fit.
}
exercise-as-good = That is as good as the coach’s own choice, { $best }.
exercise-sound-pass = That is a sound pass. The coach’s own choice is { $best }.
exercise-more-extra = { $count ->
    [one] One more of your cards does not belong.
   *[other] { $count } more of your cards do not belong.
}
exercise-missed = Right so far, but you have missed { $count } cards, { $card } among them.
exercise-missed-one = Right so far, but one card is missing.
exercise-look-again = Look again at the { $suit }.

## Tricks

exercise-takes = { $cancelled ->
    [yes] That leaves { $card } as
   *[no] { $card } is
} the highest of the { $suit }, so { $you ->
    [yes] you take the trick.
   *[no] { $name } takes the trick.
}
exercise-twins-cancel = { $cards } { $count ->
    [one] is in the trick twice, so the two cancel.
   *[other] are each in the trick twice, so they cancel.
}
exercise-played-for-dummy = The dummy’s { $card } counts for { $you ->
    [yes] you, since you
   *[no] { $name }, who
} played it.
exercise-nobody-takes = All the { $suit } are cancelled, so nobody takes the trick.
exercise-somebody-takes = Not all the { $suit } are cancelled, so one of them wins.
exercise-beaten = { $card } is in the suit led, but so is a higher card{ $cancelled ->
    [yes] {" "}that is not cancelled.
   *[no] .
}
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
exercise-told-boosted = The trick holds { $card }, so it goes round again.

## Passing

exercise-keeps-top-spade = That leaves you with { $cards }. Any spade from the queen up can win a trick with her in it.
exercise-passes-queen = That gives away Q♠, and you have { $guards ->
    [0] been asked to keep her.
    [one] a guard to keep her with.
   *[other] { $guards } guards to keep her safe with.
}
exercise-passes-low-spade = That gives away { $cards }. A spade below the queen can never win her, so it is worth keeping.
exercise-passes-low-card = That gives away { $card }, which you will want for ducking when { $suit } are led.
exercise-no-void = That pass empties no suit. In { $suit }, for instance, you would still hold { $cards }.
exercise-makes-void = That leaves you with no { $suit }.
exercise-keeps-higher = You would pass { $low } and keep { $high }, which is higher.
exercise-never-passed = No pass that fits the question gives away { $cards }.
exercise-always-passed = You have kept one of your { $suit } that has to go.
exercise-not-together = Each of those cards can be part of the right pass, but they do not work together.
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
exercise-cycle = { $length ->
    [one] Under these rules, every deal is passed alike.
   *[other] The passes go round in a cycle of { $length } deals: { $ways }.
}
exercise-pass-goes = { $way ->
    [left] you pass to the left
    [right] you pass to the right
    [across] you pass across the table
    [left2] you pass two seats to the left
    [right2] you pass two seats to the right
    [hold] everyone keeps their cards
   *[other] the cards go to one player
}
exercise-deal-passes = On deal { $deal }, { $goes }.
exercise-deal-repeats = The cycle has started again, so deal { $deal } is like deal { $like }: { $goes }.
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

exercise-step-hearts = { $count ->
    [one] The one heart costs
   *[other] The { $count } hearts cost
} { exercise-points }{ exercise-hearts-charged }.
exercise-step-hearts-listed = { $count ->
    [one] { $cards } costs { exercise-points }
   *[other] { $listed ->
        [yes] The hearts cost { $each }, which makes { exercise-points }
       *[no] The hearts together cost { exercise-points }
    }
}{ exercise-hearts-charged }.
exercise-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
exercise-hearts-charged = { $charged ->
    [yes] , since the charged A♥ doubles every heart
   *[no] {""}
}
exercise-step-card = { $again ->
    [yes] The second { $card }
   *[no] { $card }
} { $charged ->
    [yes] is charged, so it costs double:
   *[no] costs
} { exercise-points }.
exercise-step-moon-wipe = But that is every penalty card, which shoots the moon and wipes those points out.
exercise-step-moon-wins = But that is every penalty card, which shoots the moon, wipes those points out and wins the match.
exercise-step-moon-subtract = The reward takes { exercise-points } off{ exercise-for-the-sun }.
exercise-step-moon-add = { $teams ->
    [pooled] The other team shot the moon, which adds { exercise-points } to this team’s score
   *[other] Another player shot the moon, which adds { exercise-points } to everyone else’s score
}{ exercise-for-the-sun }.
exercise-for-the-sun = { $sun ->
    [yes] : double the usual, for winning every trick
   *[no] {""}
}
exercise-step-reverse-wipe = But every heart is in this pile, so the points for { $queen ->
    [yes] the hearts and Q♠
   *[no] the hearts
} are wiped out.
exercise-step-reverse-gain = Instead they take { exercise-points } off.
exercise-step-bonus = { $card } { $charged ->
    [yes] is charged, so it takes off double: { exercise-points }.
   *[no] takes { exercise-points } off.
}
exercise-step-doubler = { $charged ->
    [yes] { $card } is charged, so it multiplies the { $before } so far by four, which makes { $after }.
   *[no] { $card } doubles the { $before } so far, which makes { $after }.
}
exercise-step-lone-doubler = { $card } has no other scoring card to double, so it takes { exercise-points } off instead{ $charged ->
    [yes] : twice the usual, since it is charged.
   *[no] .
}
exercise-step-bid = The bid for the dummy adds { exercise-points }.
exercise-step-no-tricks = Winning no trick at all takes { exercise-points } off.
exercise-step-exact-target = That is exactly the target, so the total drops to { $after }.
exercise-score-is = So the score is { $score }.
exercise-new-total = Added to the total of { $before }, that makes { $total }.
exercise-nothing-counts = None of these cards costs anything, so the score is 0.
exercise-part-before = the total so far
exercise-part-hearts = { $count ->
    [one] the heart
   *[other] the hearts
}
exercise-part-card = { $count ->
    [one] { $card }
   *[other] both copies of { $card }
}
exercise-part-moon = { $own ->
    [yes] the reward for the moon
   *[no] the penalty for another player’s moon
}
exercise-part-bonus = the bonus for { $card }
exercise-part-doubler = the effect of { $card }
exercise-part-lone-doubler = the reward for taking { $card } alone
exercise-part-bid = the bid
exercise-part-no-tricks = the bonus for winning no trick
exercise-made-of = { $count ->
    [0] Look for a card here that costs anything.
    [one] The only thing to count is { $parts }.
   *[other] The things to count are { $parts }.
}
exercise-forgot-total = { $number } is the score for this deal alone. Add it to the total so far.
exercise-forgot-exact = The total does come to { $number } first. But that is exactly the target, and these rules reward that.
exercise-left-out = { $number } is what you get without { $part }.
exercise-no-moon = { $number } looks like the score for a moon, but this is none: { $cards } went to someone else.
exercise-forgot-sun = { $number } is right for an ordinary moon, but this shooter won every trick.
exercise-wrong-way = { $number } is what you get if { $card } adds points. It takes them off.
exercise-only-doubled = { $number } is what you get if { $card } only doubles, but it is charged.
exercise-forgot-partner = { $number } counts only one partner’s cards. The two piles are pooled.
exercise-one-twin = { $number } counts { $card } only once. Both copies score, even if they cancel in a trick.
exercise-not-one-each = { $number } counts a point for each card that scores, but { $card } costs more than that.
exercise-counted-all = { $number } counts every card, but { $card } costs nothing.
exercise-off = { $number } is too { $high ->
    [yes] high
   *[no] low
}.
exercise-goes-on = Nobody yet: play on
exercise-match-over = The highest total is { $top }, and { $target } is enough to end the match.
exercise-match-short = The highest total is { $top }, and it takes { $target } to end the match.
exercise-match-tied = A total of { $top } is enough to end the match at { $target }, but the lowest totals are tied, and these rules allow no shared win.
exercise-match-deals-left = No one has reached { $target }, and the match may last until deal { $deals }.
exercise-match-last-deal = No one has reached { $target }, but the match ends after deal { $deals } anyway.
exercise-match-last-deal-tied = The match would end after deal { $deals }, but the lowest totals are tied, and these rules allow no shared win.
exercise-idea-match-deals = Two questions: has anyone reached { $target }, or was that the last deal? If so, who has the least?
exercise-match-goes-on = So there is another deal.
exercise-lowest-wins = { $teams ->
    [individual] This pair’s totals add up to { $total }, { $shared ->
        [yes] as do the other pair’s, so the win is shared.
       *[no] and the lower sum wins.
    }
   *[other] The lowest total, { $total }, { $shared ->
        [yes] is tied, so the win is shared.
       *[no] wins.
    }
}
exercise-not-lowest = { $teams ->
    [individual] This pair’s totals add up to { $total }, and it is the lower sum that wins.
   *[other] Only the lowest total can win, and there is a lower one than { $total }.
}

## Counting

exercise-showed-out = { $name } played { $card } when { $suit } were led in trick { $trick }, and so has none.
exercise-must-be-void = None of the { $suit } that are left can be in the hand of { $name }.
exercise-followed = { $name } followed with { $card } in trick { $trick }, and may have more { $suit }.
exercise-not-shown-out = Nothing shows that { $name } has run out of { $suit }.
exercise-void-missed = You have missed someone. Look again at trick { $trick }: did everyone follow to the { $suit }?
exercise-void-by-count = You have missed someone. No trick shows it, so count the { $suit } that are left.
exercise-none-void = Nothing shows that anyone has run out of { $suit }.
exercise-count-out = You have seen { $seen } of the { $whole } { $suit }, so { $count ->
    [one] one is
   *[other] { $count } are
} still out.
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
exercise-moon-stopped = { $you ->
    [yes] You
   *[no] { $name }
} did not get { $cards }, so there is no moon.
exercise-moon-made = { $you ->
    [yes] You took
   *[no] { $name } took
} every point, and shot the moon.
exercise-slip = The turning point was your { $card }. Until then the goal was within reach.
exercise-too-late = The goal is out of reach now. Play on to see why, then try again.

## Hints: the idea, the suit, the card

exercise-idea-legal = First see whether a suit has been led, and whether you hold any of it.
exercise-idea-opening-card = The first trick has a rule of its own about which card begins it.
exercise-idea-hearts-not-broken = Hearts are not broken. What does that stop you from leading?
exercise-idea-no-points-first-trick = Which of your cards are penalty cards under these rules? They may not go on the first trick.
exercise-idea-charged-card = A charged card has to wait the first time that its suit is led.
exercise-idea-forced-queen = Could the queen win this trick? At this table, that decides what you may play.
exercise-idea-allowed-rank = First work out which cards these rules allow here. Then compare only those.
exercise-idea-suit = The suit is the symbol under the number or letter in the corner.
exercise-idea-rank = From low to high: the numbers, then jack, queen, king and ace.
exercise-idea-points = Think of which cards cost points, and how many.
exercise-idea-free = Which of these cards cost nothing to whoever takes them?
exercise-idea-win = To win, a card must be in the suit led, and higher than the others of that suit.
exercise-idea-lose = A card loses if it is lower than one already played in the suit led, or is of another suit.
exercise-idea-break = Hearts are broken when the first heart is played to a trick.
exercise-idea-guard = A guard is a spade that cannot win a trick with the queen in it.
exercise-idea-worst-suit = Compare the lowest card of each suit. The whole of the worst suit counts.
exercise-idea-covered = You can beat a card later only if you keep a higher one of its suit.
exercise-idea-loser = A loser is a card that someone else can beat in its own suit.
exercise-idea-own = Read the question again, and rule out what cannot be right.
exercise-idea-pass = Any cards will do. Choose the ones that you would least like to keep.
exercise-idea-top-spades = Which cards could make you win a trick with the queen of spades in it?
exercise-idea-low-spades = Low spades let you follow suit without winning the queen.
exercise-idea-low-cards = A two, three or four lets you duck, so keep it unless its whole suit goes.
exercise-idea-keep-queen = With enough low spades beside her, the queen is safest in your own hand.
exercise-idea-void = Look for a suit so short that you can pass all of it.
exercise-idea-winner = Only cards of the suit led can win, and the highest of them does.{ $packs ->
    [one] {""}
   *[other] {" "}Identical cards cancel first.
}
exercise-idea-score = Pick out the cards that score, and leave the rest aside.
exercise-idea-moon = Before you add anything up, see whether anyone has shot the moon.
exercise-idea-match = Two questions: has anyone reached { $target }? If so, who has the least?
exercise-idea-shown-out = A player who does not follow suit has none of that suit left.
exercise-idea-out = Take the whole suit. Cross off what has been played, then what you hold.
exercise-idea-few-points = For each card that you may play, work out who wins the trick, and what they can lead next.
exercise-idea-stop = One penalty card in anyone else’s tricks is enough. Who could win one, and how?
exercise-idea-shoot = You must win every trick that has a point in it. If you have to lose a trick, lose one with no points.
exercise-hint-suit = Look at your { $suit }.
exercise-hint-card = Choose { $card }.
exercise-hint-not-card = It is not { $card }.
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
exercise-hint-not = It is not “{ $option }”.
exercise-hint-option = The answer: { $option }.

## For whoever writes an exercise

exercise-bad-text = An exercise needs text or an id from the catalogue here, not { $given }.
exercise-bad-id = The catalogue has no { $given }. Did you mean { $near }?
exercise-bad-labels = The labels must be a dict from options to words. { $given } does not fit the options { $options }.
exercise-bad-argument = An exercise takes no argument { $given }. Did you mean { $near }?
exercise-bad-name = { $given } is not known here. Did you mean { $near }? Choose from { $known }.
exercise-bad-unsolvable = No answer meets this goal on these cards.
exercise-bad-view = This exercise needs a view, such as hl.position(…) gives, not { $given }.
exercise-bad-no-play = There is no card to play in this position.
exercise-bad-no-pass = There is no pass to choose in this position or under these rules.
exercise-bad-hand = To pass, give a whole hand of { $each } cards from the pack in play. These are { $count }: { $cards }.
exercise-bad-trick = { $cards } is not one whole trick. It needs a card from each of { $holders } hands, or two if it is boosted, and it has { $count }.
exercise-bad-long-list = An exercise takes a list of at most { $most } items, and { $given } is longer.
exercise-bad-no-receiver = On deal { $deal } the pass does not go to one fixed player.
exercise-bad-choice = The answer { $answer } must be among the options { $options }, and some option must be wrong.
exercise-bad-others = Give the hands of the other players, from your left. They number { $wanted }, not { $count }.
exercise-bad-held = The hand of { $name } should hold { $wanted } at this point, not { $count }.
exercise-bad-absent = { $card } is not in the pack under these rules.
exercise-bad-revoke = { $name } played { $card }, but still holds a card of the suit led.
exercise-bad-shooter = To stop a moon, give shooter: the seat of the opponent who is shooting.
exercise-bad-long-ending = This ending is too long to work out exactly. Start it a trick later.
exercise-bad-tally = No exercise whose id starts with { $given } has been run yet. Run the cells above first.
exercise-back = Back to the exercise
