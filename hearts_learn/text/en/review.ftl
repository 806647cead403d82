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
review-luck = Apart from skill: { $luck }, from the cards dealt and what the others did.
review-luck-amount = { $way ->
    [good] good luck worth { $amount }
    [bad] bad luck worth { $amount }
   *[even] the luck was about even
}
