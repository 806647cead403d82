lesson19-doubler = Turbo, with nothing charged. What do these cards score?

lesson19-jackpot = Ben charged 10♣, but you took it, and J♦ as well. What do you score?
lesson19-jackpot-why = The multiplier works on a score below zero too. That is the dream deal in Turbo.

lesson19-held-back = You charged Q♠, and this is the first spade trick. Mark every card that you may play.
lesson19-held-back-why = That is why Dan dared to lead the king. So charge the queen only with plenty of spades beside her.

lesson19-values = What each card costs in Gong Zhu. The three lowest hearts are free.

lesson19-pig = Gong Zhu, with nothing charged. What do these score?

lesson19-reverse = You took all the hearts, and nothing else that scores. What do you score?

lesson19-check = Gong Zhu: 10♣ is all that you took. What do you score?
