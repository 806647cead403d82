lesson21-twins = Watch Dan’s harmless 8♣.

lesson21-winner = Which card wins this trick?

lesson21-queens = The queens cancelled, and your 7♠ won this trick. What does it cost?

lesson21-nobody = Nobody wins this one, and it leaves 14 points waiting.

lesson21-again = You lead again after that trick. How many points will the next winner take, besides those in the new trick?
lesson21-again-hint = The cards do not go away. Count what they cost.
lesson21-again-not-0 = They stay on the table, and go with the next trick.
lesson21-again-not-28 = They count once, as usual.
lesson21-again-why = So lead something very low.

lesson21-match-it = You play last. Lose this trick with the highest card that you can.
lesson21-match-it-why = Your ace cancels the other, and the jack is left holding the trick.

lesson21-check = Which card wins?
lesson21-check-why = With two packs, not even a two is a sure loser.
