lesson08-first = The first trick, at a table that bans points from it. Play the club that you would least like to keep.
lesson08-first-why = You win a trick that costs nothing, and keep 3♣ for the third round of clubs, when somebody will be out of them.

lesson08-early = The second round of diamonds, and you play last. Take the trick while it is free.
lesson08-early-why = On the third round, your ace would be an open invitation to the queen.

lesson08-duck = Which card is best?

lesson08-must-win = You cannot get under this one. Which heart?

lesson08-danger = You have no clubs. Throw the card that is most likely to win you a trick.
lesson08-danger-why = It gave nobody a point, but now every card that you hold can duck.

lesson08-check = All the hands are open. Take no points.
lesson08-check-hint = Your king must win some trick. Choose which, and then think about how to give up the lead.
lesson08-check-why = High early, and low afterwards.
