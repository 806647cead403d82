lesson24-values = The other hearts cost 1 each. Our ruling is that Q♥ costs 13, and not one more for being a heart.

lesson24-caught = Cleo hopes that Lil Man will win this trick.

lesson24-catch = You took that trick. What does it score?
lesson24-catch-why = A prize of 10 has turned into a cost of 3. Still, that is a cheap way to be rid of a queen.

lesson24-calm = A calm first trick. Mark every card that you may play.
lesson24-calm-why = Q♣ is a penalty card here, so she has to wait, even with the king to hide under.

lesson24-dump = You play last. Which card is best?

lesson24-stop = Ben has every penalty card so far. Stop him, or the match is his.
lesson24-stop-why = One point, to save a whole match.

lesson24-check = What do these cards score?
