lesson23-values = With the hearts at 1 each, a deal is worth 43.

lesson23-count = You kept clear of the queen. What do these cost?

lesson23-pass = Ben is on your left and Cleo on your right. Who gets your cards on the third deal?

lesson23-lead = The first lead is yours. Lead the lowest card that you may.
lesson23-lead-why = It would be illegal in Classic.

lesson23-not-free = You play last. Mark every card that costs you nothing now.
lesson23-not-free-why = K♠ would win the trick, and you would pay its 10 points yourself.

lesson23-under = Last again. Which card is best?

lesson23-check = Four players. You took everything but A♠. What do you score?
lesson23-check-why = A moon needs all three spades.
