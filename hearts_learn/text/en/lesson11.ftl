lesson11-find = Which of your cards is a sure exit?
lesson11-find-out = Still out
lesson11-find-hint = For each card, look for a lower one that the others could duck with.
lesson11-find-wrong = That one can be ducked, or nobody can follow it at all.
lesson11-find-why = Whoever holds 9♣ has to win with it. Little 3♠ would be a dead suit.

lesson11-exit = Take no points.
lesson11-exit-hint = If you duck now, how will you lose the next two tricks?
lesson11-exit-why = You won the clean trick, and 2♦ put Ben on lead with nothing but a heart.

lesson11-shelter = You cannot follow. Choose your discard with care, and take no points.
lesson11-shelter-hint = Look at what Cleo will have to lead, twice.
lesson11-shelter-why = 2♥ ducked the first heart, and K♠ could go on the second.

lesson11-strip = Take as few points as you can.
lesson11-strip-hint = If you give up the lead at once, what will Ben lead back?
lesson11-strip-why = With his club gone, Ben could not put you back in, and your dead spade did no harm.

lesson11-check = Four tricks, and the queen is still about. Take no points.
lesson11-check-hint = Everyone has exactly one club and one diamond.
lesson11-check-why = Two strips and a throw-in. Well played.
