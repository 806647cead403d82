lesson16-jack = What do these cards score in Omnibus? It may be below zero.

lesson16-catch = You play last. Which card is best?

lesson16-cash = Last again, and this time the jack is yours. What now?

lesson16-sun = Cleo won every trick, at a table where the sun counts and the moon always adds. What do you score?

lesson16-exact = Here a total of exactly 100 is halved. What is your total after this deal?
lesson16-exact-why = At such a table, a player near 100 may be collecting points on purpose.

lesson16-tie = This table plays on after a tie. Has anyone won?
lesson16-tie-why = In Classic, Ben and Cleo would share the win.

lesson16-check = Omnibus: Ben shot the moon and adds, but you won J♦. What do you score?
