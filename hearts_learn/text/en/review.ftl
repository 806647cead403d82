review-not-a-match = A match or a deal is needed here, such as hl.load("game.toml"), but this is { $given }.
review-grading = Grading decisions
review-nothing = This seat has not had a choice to make yet.
review-of = The decisions of { $who }

review-place = { $phase ->
    [call] The call
    [pass] The pass
    [bid] The auction
    [charge] Charging
    [discard] The kitty
    [moon] The moon
   *[play] Trick { $trick }
}
review-sound = { $place }, { $chosen }: { $grade }.
review-slip = { $place }, { $chosen }: { $grade }, losing { $loss }. { $why } Better: { $best }.

review-deal = { $over ->
    [yes] Deal { $deal }: score { $score }; the choices lost { $loss }; { $luck }.
   *[no] Deal { $deal }, not finished: the choices have lost { $loss }.
}
review-counts = { $count ->
    [one] { $count } decision: { $counts }.
   *[other] { $count } decisions: { $counts }.
}
review-count-best = { $count } best
review-count-good = { $count } good
review-count-inaccuracy = { $count ->
    [one] { $count } inaccuracy
   *[other] { $count } inaccuracies
}
review-count-mistake = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
review-count-blunder = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
}
review-skill = Skill: these choices lost { $loss } against the coach’s, judged only by what the player could see.
review-luck = Apart from skill: { $luck }, from the cards dealt and what the others did. It is measured against the table’s average score.
review-scale = Losses and luck are scaled from this game’s { $pack } points a deal to the usual { $standard }.
review-luck-amount = { $way ->
    [good] good luck worth { $amount }
    [bad] bad luck worth { $amount }
   *[even] the luck was about even
}

## The widget

review-label = Review
review-seat = Whose decisions
review-graph = Points lost at each decision
review-graph-help = Each bar is one decision. Choose one to look at it.
review-deal-number = Deal { $number }
review-decision = { $several ->
    [yes] Deal { $deal }. { $place }
   *[no] { $place }
}: { $chosen } loses { $loss }
review-story = The story of the deal
review-story-of = Deal
review-story-choice = { $over ->
    [yes] { $deal }: score { $score }
   *[no] { $deal }: not finished
}
review-turning-point = See the turning point
review-costliest = The decisions that cost most
review-clean = No slip at all. Well played!
review-retry = Try it again
review-replay = Replay from here
review-line = See how it might go
review-line-best = See how it might go with the coach’s choice
review-answer = Show the coach’s choice
review-back = Back to the review
review-other = Review another game
review-joined = These mistakes will come back in your practice.
review-join = Add these mistakes to my practice
review-past = Your matches
review-open = Review
review-bring = Bring the record of any game, as a file or pasted
review-upload = Choose a file
review-paste = The text of a record
review-read = Review this text
review-empty = There is no record here: it is empty.
review-no-such-deal = This match has no deal { $number }: its last is deal { $last }.
review-too-long = This record has { $count } deals, and a review takes at most { $most }.
