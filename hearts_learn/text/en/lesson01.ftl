lesson01-suits = The seven of clubs, of diamonds, of hearts and of spades.

lesson01-spades = Tap every spade, then press Check.
lesson01-spades-hint = Clubs and spades are both black. A spade has one point at the top; a club has three round leaves.
lesson01-spades-why = A spade looks like a heart turned upside down, on a stalk.

lesson01-ranks = All the diamonds, from the lowest to the highest. We write a card as its corner shows it: K♦ is the king of diamonds.

lesson01-highest = Tap the highest of these clubs.
lesson01-highest-why = In Hearts the ace is always high.

lesson01-lowest = Now tap the lowest.
lesson01-lowest-why = Even the highest number is below the jack.

lesson01-penalties = One queen costs as much as all the hearts together.

lesson01-costly = Tap every card that costs points.
lesson01-costly-why = Being high does not make a card costly. A♠ and Q♦ cost nothing, and little 3♥ costs a point.

lesson01-count = You collected these cards. How many points do they cost?
lesson01-count-why = A high heart costs no more than a low one.

lesson01-check-worst = Which of these would you least like to collect?
lesson01-check-worst-why = Much of Hearts is about staying out of her way.

lesson01-check-score = And how many points are in these?
