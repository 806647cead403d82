lesson09-last = Which spade?

lesson09-second = This time two players come after you. Play a card that cannot capture the queen.
lesson09-second-hint = If either of them holds her, what will they do when they see your ace?
lesson09-second-why = With three guards, you can wait for a safe moment.

lesson09-smoke = All the hands are open. Keep clear of the queen.
lesson09-smoke-hint = Ben has no diamonds, and only one guard.
lesson09-smoke-why = Two rounds of spades forced her out, and K♦ was never put at risk.

lesson09-short = You won the first trick. What do you lead?

lesson09-under-king = Both of your spades are dangerous. Which goes now?

lesson09-check = You have no diamonds, and plenty that you would like to lose. What goes first?
