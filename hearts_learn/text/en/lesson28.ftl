lesson28-score = What do these cost in Unlucky Seven?

lesson28-moon = Ben shoots the moon, and adds. What do you score?

lesson28-five = Can you simply set the number of players to five, and change nothing else?
lesson28-five-hint = Go through the cycle of passes.
lesson28-five-not-yes = On the third deal, who would sit across from you?
lesson28-five-why = Give five players another cycle, and it works.

lesson28-guess = Is the first trick more dangerous than in Classic?
lesson28-guess-hint = Which suit is always led to it?
lesson28-guess-not-no = Whoever holds 7♣ will slip it under the first high club that they see.
lesson28-guess-why = One small price has spoilt the free first trick. Is that fun, or a flaw? You are the designer.

lesson28-coach = In Classic, this trick would be free. And here?
