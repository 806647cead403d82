lesson04-highest = Choose your three highest cards, then press Check.
lesson04-highest-why = A fair start. Expect something just as nasty in return.

lesson04-second = It is the second deal. Who gets your cards?

lesson04-eighth = And on the eighth deal?
lesson04-eighth-hint = The cycle is four deals long. Where in it does this deal fall?

lesson04-spades = Pass three cards, so that you keep no dangerous spade and give away no low one.
lesson04-spades-why = With only 5♠ beneath them, those two would soon have been forced out.

lesson04-void = Pass three cards so that you are void in one suit.
lesson04-void-why = Unless you are passed more of that suit, you can discard the first time that it is led.

lesson04-check-all = Do it all at once: keep no dangerous spade, keep the low ones, and empty a suit.
lesson04-check-all-why = K♠ and your only club go, and the third card is yours to choose. A high heart is a good one.

lesson04-check-way = Who gets your cards on the seventh deal?
