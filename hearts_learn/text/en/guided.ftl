## Going through a deal

guided-name = A guided deal
guided-ask = Play this deal with the coach.
guided-how = The deal goes by a trick at a time, and stops where your choice matters. Your other cards are played for you. At the end you see every hand, and what each choice led to.
guided-resuming = Finding your place…
guided-start = Start
guided-go-on = Go on
guided-look-back = See the hands
guided-skip = Skip to the { $end ->
    [yes] end
   *[no] next decision
}
guided-passed = You passed { $passed }, and received { $received }.
guided-recall = The play so far
guided-press = There is no card to choose just now. Press “{ $button }”.
guided-answer-first = First answer the question under the cards.

## A stop

guided-decision = Decision { $number } of { $count }
guided-ask-plan = { $passing ->
    [yes] Before you pass: what is the plan for this hand?
   *[no] It is your turn. First, what is the plan?
}
guided-ask-pass = Choose { $count ->
    [one] a card
   *[other] { $count } cards
} to pass to { $name }.
guided-plan-now = { $passing ->
    [yes] Now choose the cards that carry out this plan.
   *[no] Now play the card that carries out this plan.
}
guided-hint-plan = The answer: { $plan }
guided-plan-means = { $only ->
    [yes] That plan means { $action }.
   *[no] The best that plan can do is { $action }.
}
guided-goes-on = { $passing ->
    [yes] This deal was played with a pass of { $cards }
   *[no] This deal was played with { $cards }
}{ $sound ->
    [yes] , so it goes on from there.
   *[no] , which is worse than your choice. It goes on from there.
}

guided-aim-duck = Take as few points as I can.
guided-aim-shoot = Go for the moon, and take every point.
guided-aim-stop = Stop { $name }’s moon, even if that costs me points.
guided-idea-aim = Could you win every trick that has points in it? Could anyone else?
guided-miss-shoot = You can do better than that: played for it, the moon comes off { $chance }.
guided-miss-stop = That is not enough here. { $name } has every point so far, and after a careless card that moon comes off { $chance }.
guided-slim-shoot = That is a long shot. Whatever the coach tried here, the moon { $percent ->
    [0] almost never came off
   *[other] came off at most { $percent }% of the time
}.
guided-slim-stop = { $name } does have every point so far. But whichever card you play, that moon { $percent ->
    [0] almost never comes off
   *[other] comes off at most { $percent }% of the time
}.

guided-plan-under = Stay under { $card }, and lose this trick.
guided-plan-over = { $last ->
    [yes] Go over { $card }, and take this trick.
   *[no] Go over { $card }, and be ready to take this trick.
}
guided-plan-low = Play low, and keep a higher card for later.
guided-plan-high = Play high, and keep a lower card for later.
guided-plan-lead-to-lose = { $other ->
    [yes] Get off lead in another suit than spades.
   *[no] Get off lead, with a card that should lose.
}
guided-plan-lead-to-win = Lead a card that should win the trick.
guided-plan-smoke = Lead a spade below Q♠, to smoke her out.
guided-plan-lead-suit = Play on { $suit }.
guided-plan-throw-points = Give points away.
guided-plan-throw-high = Throw a card that costs nothing, but could win a trick later.
guided-plan-throw-low = Throw a low card, and keep the others.
guided-plan-throw-suit = Shorten my { $suit }.

## What followed

guided-score = Your score for the deal is { $score }.
guided-hands = These were the hands{ $passed ->
    [yes] , after the pass.
   *[no] .
}
guided-followed = What each choice led to
guided-at = { $passing ->
    [yes] The pass
   *[no] Trick { $trick }
}
guided-choice = { $action }
guided-role = { $role ->
    [yours] your choice
    [played] as the deal was played
    [first] your first try
   *[tempting] a worse choice
}
guided-here = Your score here
guided-average = On average
guided-tricks = The tricks
guided-trick = Trick
guided-lead-key = The card led is underlined, and the winner is ringed.
guided-key = At each stop, the first choice shown is the deal that you watched. For the others, strong bots played on from the same cards. The average is over the many ways that the hidden cards might have lain, from what you knew at the time.
guided-luck = On these cards, { $action } happens to cost you no more points. One deal is partly luck, so go by the average.
guided-more-than-points = By your own score, { $action } is no worse on average. But the coach also counts { $things }.
guided-costly = From here on, you take { $count ->
    [0] no trick with points in it
    [one] points in trick { $tricks }
   *[other] points in tricks { $tricks }
}.
guided-queen = { $you ->
    [yes] You take
   *[no] { $name } takes
} Q♠ in trick { $trick }.
guided-moon = { $you ->
    [yes] You shoot
   *[no] { $name } shoots
} the moon.
guided-figure = { $name } { $number }
guided-figures = { $totals ->
    [yes] New totals
   *[no] Scores
}: { $each }.
guided-match = { $you ->
    [yes] You win the match.
   *[no] { $count ->
        [one] { $names } wins the match.
       *[other] { $names } win the match.
    }
}

## For whoever sets one

guided-bad-record = A guided deal needs a record: its text, its file or a match, and not { $given }.
guided-bad-deal = This record has no deal { $given }. { $count ->
    [one] It has only one.
   *[other] Its deals are numbered from 1 to { $count }.
}
guided-bad-unfinished = A guided deal must be played to its end, and deal { $deal } stops { $moon ->
    [yes] before the shooter’s choice. Add moon = "add" or moon = "subtract".
   *[no] with { $tricks } of its tricks played.
}
guided-bad-no-choice = This seat never has a pass or a card to choose in this deal.
guided-bad-stop = The deal cannot stop at { $given }. A stop is the pass or a trick in which this seat has a choice: { $known }.
guided-bad-twice = The stop { $given } is given twice.
guided-bad-part = The stop { $stop } takes no { $given }. Did you mean { $near }?
guided-bad-plans = The plans at stop { $stop } must be a dict of 2 to { $most }, from each plan’s words to the cards that carry it out.
guided-bad-plan = The plan { $plan } cannot be carried out there. { $cause }
