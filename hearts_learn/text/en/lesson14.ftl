lesson14-surprise = You won the first trick with a heart in it, and so the kitty: Q♠, 7♥, 2♣ and 8♠. What has it all cost you?
lesson14-surprise-why = So the first heart of the deal is dearer than it looks. And until the kitty has gone, nobody can be sure that the queen is in play at all.

lesson14-lowest-club = Nobody has 2♣, and the first lead has fallen to you. Make it.
lesson14-lowest-club-why = And everyone has learned one of the kitty’s cards.

lesson14-exchange = You have one more card to put down. Choose the highest that costs nothing there.
lesson14-exchange-hint = What you put down counts as taken. Which of these would cost points, and which might win a trick later?
lesson14-exchange-why = Put down, the queen would cost you 13 for certain. In your hand you can still give her away.

lesson14-cycle = This table passes left, right and across, and never holds. Who gets your cards on the fourth deal?

lesson14-home = You pass these to the left, and all three of the others decline. Do you get them back?
lesson14-home-hint = Follow the cards round the table. Who stops them?
lesson14-home-not-no = Ben hands them on to Cleo, Cleo to Dan, and Dan to the player on his left. That is you.
lesson14-home-why = Step through it below.

lesson14-check = Nobody has taken a point yet, so the kitty goes with this trick. Stay out of it, as high as you can.
