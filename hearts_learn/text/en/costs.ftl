costs-title = What costs you most
costs-none = Once a deal of yours has been reviewed, this shows where your points go.
costs-line = { $count ->
    [one] In one reviewed deal, your choices lost { $loss } against the coach’s.
   *[other] { $all ->
        [yes] Over { $count } reviewed deals
       *[no] Over the last { $count } reviewed deals
    }, your choices lost { $loss } a deal against the coach’s.
}
costs-trend = { $way ->
    [better] You are improving: the last { $count } lost { $later } a deal, and the { $count } before them { $earlier }.
    [worse] You are losing more than you did: the last { $count } lost { $later } a deal, and the { $count } before them { $earlier }.
   *[unclear] The last { $count } lost { $later } a deal, and the { $count } before them { $earlier }. That is too close to show a change.
}
costs-scale = A loss is not your score. It is what a choice gives away on average, judged by what you could see. Every variant is scaled to a deal worth 26 points.
costs-too-few = { $count ->
    [0] It takes { $enough } deals to tell your habits: about two matches of Classic.
   *[other] That is too little to tell a habit from a bad day. It takes { $enough } deals, so review { $more } more.
}
costs-no-habit = { $others ->
    [yes] No other
   *[no] No
} slip keeps coming back. It is called a habit once it has shown in { $least } deals.
costs-habits = The habits that cost you most
costs-evidence = It costs { $loss } a deal{ $kind ->
    [pass] , mostly in the pass
    [lead] , mostly when you lead
    [follow] , mostly when you follow suit
    [discard] , mostly when you discard
   *[other] {""}
}: { $slips } slips in { $deals } of { $count } deals.
costs-advice-moon = Count your losers. When they are few, stop ducking and win every trick that holds points.
costs-puzzles = Practise this
costs-example = See it in your own game

## Deals that are not reviewed yet

costs-waiting = { $count ->
    [one] You have finished { $count } deal that is not reviewed yet.
   *[other] You have finished { $count } deals that are not reviewed yet.
}
costs-review-all = { $count ->
    [one] Review it now
   *[other] Review them all now
}
costs-working = The coach is reviewing your deals: { $done } of { $count }
costs-stop = Stop
costs-failed = { $count ->
    [one] { $count } saved deal could not be reviewed.
   *[other] { $count } saved deals could not be reviewed.
}

## The figures

costs-chart = Points lost, deal by deal
costs-chart-told = The points that your choices lost in each of { $count } deals, from { $least } to { $most }
costs-chart-across = Your deals, oldest first
costs-chart-each = One deal
costs-chart-average = Average of the last { $count }
costs-kinds = Points lost a deal, by decision
costs-kind-pass = Passing
costs-kind-lead = Leading
costs-kind-follow = Following suit
costs-kind-discard = Discarding
costs-kind-other = Other choices
costs-ideas = Points lost a deal, by idea
costs-unnamed = Small differences, and other slips
costs-under = under { $least }
costs-queens = Queens taken
costs-queens-meaning = Deals in which you took Q♠, apart from your side’s moons.
costs-made = Moons made
costs-made-meaning = Deals in which you, or a partner, shot the moon.
costs-missed = Moons missed
costs-missed-meaning = Deals in which you had an even chance or better, and a slip threw at least half of it away.
costs-allowed = Moons allowed
costs-allowed-meaning = { $shot ->
    [0] No opponent shot the moon.
    [one] An opponent shot once. It counts here if a slip of yours made it much likelier.
   *[other] Opponents shot { $shot } times. A moon counts here if a slip of yours made it much likelier.
}

## Lists of deals

costs-deals = Your deals
costs-deals-none = Each deal that you finish at a table is listed here, ready to review.
costs-deal = { $variant }, deal { $number }: you scored { $score }
costs-deal-reviewed = Reviewed: { $loss } lost
costs-deal-waiting = Not reviewed yet
costs-match-reviewed = { $left ->
    [0] Reviewed
    [one] { $left } deal not reviewed yet
   *[other] { $left } deals not reviewed yet
}
costs-only-waiting = Only those not reviewed yet
costs-more = Show more

## In a review

costs-counted = { $count ->
    [one] This deal counts in your progress.
   *[other] These { $count } deals count in your progress.
}
costs-counted-some = Deals of this game that count in your progress: { $counted } of { $count }.
costs-not-counted = This does not count in your progress.
costs-why-not = A deal counts only if you played it from the start, and the same cards count only once.
costs-count = I played this seat: count it
costs-leave-out = Leave it out
costs-see = See what costs you most

## Each is what someone does who slips on the concept of that name.

costs-habit-shooters-choice = Scoring your moon the wrong way
costs-habit-pass-top-spades = Keeping unguarded top spades at the pass
costs-habit-keep-spade-guards = Parting with your spade guards
costs-habit-keep-guarded-queen = Not making use of a guarded queen
costs-habit-make-a-void = Missing chances to empty a suit
costs-habit-judge-by-low-cards = Misjudging which cards are safe to keep
costs-habit-pass-middle-heart = Passing with no thought of the receiver’s moon
costs-habit-remember-your-pass = Forgetting what you passed
costs-habit-free-first-trick = Wasting the first trick
costs-habit-high-cards-early = Keeping high cards too long
costs-habit-stay-under = Playing too high when you should stay under
costs-habit-duck-high = Ducking lower than you need to
costs-habit-win-high = Keeping your high card when you cannot duck
costs-habit-lead-low = Choosing the wrong card to give up the lead
costs-habit-discard-danger = Discarding the wrong card
costs-habit-shed-top-spades = Mistiming the ace and king of spades
costs-habit-smoke-the-queen = Missing chances to drive out the queen
costs-habit-avoid-spades = Not keeping off spades when your queen is short
costs-habit-dump-the-queen = Holding the queen when she could go
costs-habit-count-suits = Losing count of what is still out
costs-habit-note-voids = Forgetting who has run out of a suit
costs-habit-dead-suit = Getting caught with a suit that only you hold
costs-habit-keep-an-exit = Getting stuck on lead
costs-habit-keep-low-hearts = Spending your low hearts too soon
costs-habit-strip-and-throw-in = Giving up the lead too soon at the end
costs-habit-judge-a-moon = Throwing away chances to shoot the moon
costs-habit-lose-early = Mistiming when to lose a trick, or give up a moon
costs-habit-spot-a-shooter = Noticing a shooter too late
costs-habit-keep-a-stopper = Not holding on to a way to stop a moon
costs-habit-aim-at-the-leader = Going easy on the leader
costs-habit-control-the-end = Mistiming the end of the match
costs-habit-kitty = Misjudging the kitty
costs-habit-bonus-card = Misplaying for the bonus card
costs-habit-partner = Forgetting your partner
costs-habit-doubler = Misjudging the doubler
costs-habit-charges = Misjudging when to charge
costs-habit-booster-nines = Misjudging the nines
costs-habit-cancellation = Overlooking the twins that cancel
costs-habit-spot-values = Overlooking what each heart costs
costs-habit-costly-spades = Misplaying the costly spades
costs-habit-four-queens = Misplaying the four queens
costs-habit-the-call = Calling the wrong pass
costs-habit-dummy = Overlooking the dummy’s cards
costs-habit-bids = Misjudging what the dummy is worth
