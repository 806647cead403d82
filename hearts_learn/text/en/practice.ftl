practice-label = Practice
practice-topic-label = Topic
practice-variant-label = Rules
practice-answer-label = Your answer
practice-mixed = A bit of everything
practice-any-variant = Classic first, then any
practice-topic = { $number }. { $title }
practice-rating = Your rating: { $rating }
practice-own = This comes from one of your own games.
practice-retired = This puzzle is from an earlier collection. Any good choice counts, and your rating is not at stake.
practice-again = You have met this one before.
practice-none = There is no puzzle on this idea under these rules. Choose other rules, or another idea.
practice-changes = How these rules differ from Classic
practice-earlier = The pass, and the tricks so far
practice-hint = Hint
practice-check = Check
practice-choose-first = Choose all the cards first.
practice-choose-one = Choose an answer
practice-next = Next puzzle
practice-replay-own = See how it might go
practice-replay-best = …and with the coach’s choice
practice-back = Back to the puzzle
practice-lesson = { $concept }: lesson { $number }
practice-verdict = { $right ->
    [yes] { $hints ->
        [0] Right!
        [one] Right, with a hint.
       *[other] Right, with { $hints } hints.
    }
   *[no] Not this time.
} Your choice, { $action }, { $any ->
    [yes] loses { $loss }
   *[no] loses nothing
}.
practice-bad-topic = There are no puzzles on { $given }. Did you mean { $near }?

practice-ask-play = { $own ->
    [yes] Which card is best?
   *[no] Which of the dummy’s cards is best?
}
practice-ask-pass = Choose { $count } to pass ({ $way }).
practice-ask-discard = Choose { $count } to put down for the kitty.
practice-ask-charge = What would you charge?
practice-ask-bid = { $bid ->
    [0] No one has bid yet.
   *[other] The highest bid so far is { $bid }.
} What do you bid for the dummy?
practice-ask-moon = You have shot the moon. These were the totals before this deal. What do you choose?
practice-ask-call = Call the pass.
practice-passed = You passed ({ $way })
practice-received = You received
practice-kitty = The kitty
practice-charged = Charged
practice-missed = Missed puzzles first
practice-hints-will-cost = { $rated ->
    [yes] { $hints ->
        [1] With a hint, a right answer earns two thirds of the credit towards your rating.
        [2] With two hints, a right answer earns a third of the credit. The next hint is the answer, and leaves none.
       *[3] That is the answer, so for your rating this puzzle now counts as a miss.
    }
   *[no] Your rating is not at stake here, but a puzzle that needs a hint comes back later.
}
practice-hints-cost = { $rated ->
    [yes] { $hints ->
        [1] The hint cost a third of the credit towards your rating.
        [2] The hints cost two thirds of the credit towards your rating.
       *[3] The third hint was the answer, so for your rating this counts as a miss.
    } The puzzle will come back, for you to solve unaided.
   *[no] The puzzle will come back, for you to solve unaided.
}
