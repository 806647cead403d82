lesson02-first-trick = Ben leads. Then come Cleo, Dan and you.

lesson02-winner = Dan led this trick. Tap the card that wins it.

lesson02-following = Clubs were led, so you must play 4♣ or Q♣. The dimmed cards have to wait.

lesson02-legal = Tap every card that you may play here, then press Check.
lesson02-legal-why = Any spade will do, high or low. Nothing else is allowed while you have one.

lesson02-discarding = Watch what becomes of Cleo’s card.

lesson02-off-suit = Cleo led this one. Which card wins?
lesson02-off-suit-why = The ace and the king look grand, but they are only discards.

lesson02-duck = Cleo has discarded Q♠ on this trick. Play a card so that you do not take it.
lesson02-duck-why = Ben takes the queen and her 13 points. Staying under the highest card like this is called ducking.

lesson02-give = You have no diamonds. Give Cleo as many points as you can.
lesson02-give-why = A discard cannot win, so the queen is now Cleo’s problem.

lesson02-last-two = Play both your cards, and take no points.
lesson02-last-two-hint = Your Q♦ will win one trick or the other. Which of the two has no hearts in it?
lesson02-last-two-why = You spent Q♦ on a trick with no points, and kept 4♦ to lose the one with hearts in it.

lesson02-check-winner = Ben led. Which card wins?
lesson02-check-winner-why = Even a two wins when nobody else can follow. Poor Ben takes 14 points.

lesson02-check-legal = Mark every card that you may play.
lesson02-check-legal-why = You have no spades, so every card is allowed, and none of them can win.

lesson02-check-duck = Mark every card that you may play without taking this trick.
lesson02-check-duck-why = The card to stay under is 10♥. Cleo’s A♠ is a discard, so it does not protect your Q♥.
