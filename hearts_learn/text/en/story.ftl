### A deal as a short story. These are clauses: in lower case, with no full stop, and never opening with a name.

story-between = ;
story-name = { $you ->
    [yes] you
   *[no] { $name }
}
story-whose = { $you ->
    [yes] your
   *[no] { $name }’s
}
story-took = { $you ->
    [yes] you
   *[no] { $who }
} took { $what }
story-won = { $you ->
    [yes] you
   *[no] { $who }
} won with { $card }
story-penalty = { $points ->
    [0] no penalty points
    [one] { $points } penalty point
   *[other] { $points } penalty points
}

## What the hand set out to do.

story-set-out-to-duck = at the start, { $whose } hand called for taking as few points as possible, and { $count ->
    [0] none of its cards was likely to win many
    [one] its danger was { $cards }
   *[other] its dangers were { $cards }
}
story-set-out = at the start, { $whose } hand called for { $aim ->
    [shoot] a try at the moon, which would come off { $chance }
    [bonus] playing to win { $card }, which would come off { $chance }
   *[stop] stopping a moon that could have come off { $chance }
}
story-last-deal = this was the last deal, so from the start the aim was to win the match
story-near-the-end = from the start the aim was to play for the match, since { $who } had reached { $total } and the target was { $target }
story-only-called = the deal was left unfinished after the call, before this seat had anything to do with its cards

## How the aim changed.

story-by = { $trick ->
    [0] before the first lead
   *[other] by trick { $trick }
}
story-after-pass = once { $passed } had been exchanged for { $cards },
story-after-card = { $when }, after { $whose } { $card } at trick { $trick },
story-after-trick = after { $took } in trick { $trick },
story-after-promotion = { $when }, with no card left to beat { $whose } { $cards },
story-chance-of = { $aim ->
    [shoot] the chance of the moon
    [stop] the danger of that moon
    [bonus] the chance of winning { $card }
   *[match] the chance that this deal would end the match
}
story-goal = { $aim ->
    [match] playing for the match
   *[other] going for it
}
story-rose = { $when } { $what } had risen from { $before }% to { $now }%, so the plan switched to { story-goal }
story-stood = { $when } { $what } stood at { $now }%, and the plan switched to { story-goal }
story-fell = { $when } { $what } had fallen to { $now }%{ $ducks ->
    [yes] , and the plan switched to avoiding points
   *[no] {""}
}
story-threat = { $when } every { $hearts ->
    [yes] heart
   *[no] point
} taken had gone to { $side ->
    [yes] the side of { $who }
   *[no] { $who }
}, so the plan switched to stopping a moon that could have come off { $chance }
story-shoot-ended = the moon was lost in trick { $trick }, when { $took }
story-stop-ended = the threat ended in trick { $trick }, when { $took }
story-bonus-went = in trick { $trick }, { $card } went to { $who }

## The turning point.

story-at = { $phase ->
    [pass] in the pass
    [bid] in the auction
    [charge] in the charging
    [discard] with the kitty
    [moon] in scoring the moon
   *[play] at trick { $trick }
}
story-mistake = the turning point was a { $grade ->
    [blunder] blunder
   *[mistake] mistake
} { $place }, where { $chosen } { $effect }
story-won-points = won the trick, with { story-penalty } in it
story-lost = lost { $loss } on average against the coach’s choice
story-moved = { $measure ->
    [shoots] cut the chance of the moon
    [other_shoots] raised the danger of an opponent’s moon
    [takes_bonus] cut the chance of winning { $card }
    [match_won] cut the chance of winning the match in this deal
    [match_lost] raised the danger of losing the match in this deal
   *[takes_queen] raised the danger of taking { $card }
} from { $before }% to { $now }%{ $then ->
    [spared] , though it did not come to that
    [came] , though it came off all the same
   *[none] {""}
}
story-turned = the turning point was trick { $trick }, where { $what }
story-fell-plainly = { $won } and took { story-penalty }
story-fell-heavily = { $you ->
    [yes] you
   *[no] { $who }
} { $how ->
    [led] led
    [discarded] discarded
   *[played] played
} { $card } and { $won }, taking { story-penalty }
story-bonus-turned = the turning point was trick { $trick }, where { $won }{ $itself ->
    [yes] , the bonus card itself
   *[no] {" "}and so got { $card }
}
story-others-play = that was someone else’s play
story-good-pass = the turning point was a good pass, which rid { $whose } hand of { $cards }
story-shoot-turned = the turning point was trick { $trick }, where { $took } and the moon was lost
story-stop-turned = the turning point was trick { $trick }, where { $took } and so stopped the moon
story-moon-neared = the turning point was trick { $trick }, which { $won }, and after which { $ours ->
    [yes] the chance of the moon
   *[no] the danger of an opponent’s moon
} rose from { $before }% to { $now }%
story-moon-faded = the turning point was trick { $trick }, which { $won }, and after which the chance of the moon fell from { $before }% to { $now }%{ $few ->
    [yes] , with higher cards than { $whose } { $cards } still out
   *[no] {""}
}
story-blame = { $sound ->
    [yes] that was down to the cards and the others’ play, and not to a slip
   *[no] no slip worse than an inaccuracy led up to it
}
story-spared = { $own ->
    [yes] that
   *[no] that was someone else’s play, and it
} ended the danger of taking { $card }, which had stood at { $risk }%
story-eased = the turning point was trick { $trick }, to which { $whose } { $played } was played, and after which the danger of taking { $card } had fallen from { $before }% to { $now }%
story-good-decision = the turning point was { $whose } good choice of { $card } at trick { $trick }, where { $other } would have been a { $grade ->
    [blunder] blunder
   *[mistake] mistake
}
story-quiet = no mistake and no costly trick gave the deal a turning point

## How it ended.

story-score = { $whose } score was { $score }{ $any ->
    [yes] , counting { $cards }
   *[no] {""}
}, { $same ->
    [yes] just as expected at the start
   *[no] against about { $expected } expected at the start
}
story-ended = in the end { $moon ->
    [yes] { $who } shot the moon, and { $score }
   *[no] { $score }
}
story-match-over = that finished the match, which went to { $who }
story-unfinished = the deal was left unfinished { $tricks ->
    [0] before any trick was taken
   *[other] after trick { $tricks }, with { story-penalty } in { $team ->
        [yes] the tricks of { $whose } side
       *[no] { $whose } tricks
    }
}, and at the start a score of about { $expected } had been expected
