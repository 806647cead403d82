# The question of a course's exercise that someone has changed, worked out from its kind and its goal.

ask-edited = You have changed this exercise, so it does not count towards the lesson’s stars.
ask-figure = Your own example.

ask-choose-card = Choose a card that { $goals }.
ask-mark-cards = Mark every card that { $goals }.
ask-card-goal = { $goal ->
    [legal] you may play
    [coach] is a sound play here
    [clubs] is a club
    [diamonds] is a diamond
    [hearts] is a heart
    [spades] is a spade
    [highest] is as high as possible
    [lowest] is as low as possible
    [penalty] costs points
    [no-points] costs no points
    [most-points] costs as many points as possible
    [win] is sure to win this trick
    [lose] is sure to lose this trick
    [break-hearts] breaks hearts
    [guard] is a spade below the queen
    [worst-suit] is of the suit whose lowest card is highest
    [covered] you can beat with another of your own
    [loser] someone else may be able to beat
   *[own] passes the test in the code
}

ask-choose-pass = Choose a pass that { $goals }.
ask-pass-goal = { $goal ->
    [legal] the rules allow
    [coach] is sound for this hand
    [highest] gives away your highest cards
    [top-spades] leaves you no spade above the jack
    [keep-low-spades] keeps every spade below the queen
    [keep-the-queen] keeps the queen of spades
    [keep-low-cards] keeps each 2, 3 and 4 unless its whole suit goes
    [void] empties a suit
   *[own] passes the test in the code
}

ask-who-gets-pass = Who gets your cards on deal { $deal }?
ask-pick-winner = Which card wins this trick?
ask-who-wins-match = These are the totals after a deal. Has anyone won?
ask-who-is-void = Who is known to have no { $suit }?
ask-still-out = Mark the { $suit } that you have not seen.
ask-work-out-score = { $total ->
    [yes] What is { $you ->
        [yes] your
       *[no] { $name }’s
    } total after this deal?
   *[no] What { $you ->
        [yes] do you
       *[no] does { $name }
    } score for this deal?
}{ $moon ->
    [add] {" "}A player who shoots the moon adds to the others’ scores.
    [subtract] {" "}A player who shoots the moon subtracts from their own score.
   *[other] {""}
}
ask-play-out = { $goal ->
    [no-points] Play the rest of your cards, and take no points.
    [fewest-points] Play the rest of your cards, and take as few points as you can.
    [shoot-the-moon] You have every point so far. Take the rest, and shoot the moon.
    [stop-the-moon] { $shooter } has every point so far. Stop the moon.
   *[own] Play the rest of your cards, so as to pass the test in the code.
}
