drill-ask = Watch the tricks, and keep count.
drill-level = Counting, level { $level } of { $count }
drill-how = You will see { $count } tricks, each only once, with your cards played for you. Then say { $things }.
drill-about-queen = where Q♠ is
drill-about-void = who is void
drill-about-out = what is left of a suit that was led
drill-passed = You passed { $passed } to { $name }, and received { $received }.
drill-takes = { $you ->
    [yes] You take
   *[no] { $name } takes
} the trick.
drill-ready = Ask me
drill-question = Question { $number } of { $count }
drill-next = Next question
drill-again = Next deal
drill-wrong = Not this time.
drill-result = { $count ->
    [one] {""}
   *[other] You got { $right } of { $count }.{" "}
}{ $move ->
    [up] Up to level { $level }!
    [down] Back to level { $level }, for an easier one.
   *[same] The next deal is at level { $level } again.
}

## The questions, and what shows each answer

drill-how-many = How many { $suit } do the other three players still hold between them?
drill-counted = Of the { $whole } { $suit }, { $played ->
    [one] one has
   *[other] { $played } have
} been played and you hold { $held ->
    [0] none
   *[other] { $held }
}. That leaves { $count }.
drill-which = Mark the { $suit } that the other three players still hold.
drill-still-out = { $count ->
    [one] Only { $cards } is
   *[other] { $cards } are
} still out.
drill-void = Who has shown that they have no { $suit }?
drill-all-followed = The other three all followed whenever { $suit } were led.
drill-queen = What do you know for sure about Q♠?
drill-queen-played = She has been played.
drill-queen-with = { $name } must hold her.
drill-queen-unknown = She is still out, and I cannot be sure who has her.
drill-queen-passed = You passed Q♠ to { $name }, and she has not been played.
drill-queen-out = Q♠ has not been played, { $sure ->
    [yes] so { $names } must hold her.
   *[no] and nothing proves whether { $names } holds her.
}
