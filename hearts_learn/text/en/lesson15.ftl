lesson15-calm = Points are banned from the first trick, and you have no clubs. Mark every card that you may play.
lesson15-calm-why = A♠ is dangerous, but it is not a penalty card, so it may go.

lesson15-queen-breaks = Here the queen breaks hearts. Lead the lowest card that the rules allow.
lesson15-queen-breaks-why = No heart has been played, but Q♠ has.

lesson15-mercy = Hearts are not broken, but this table is kind. Lead the lowest card that you may.
lesson15-mercy-why = In Classic you would have had to lead the queen, and very likely take her.

lesson15-forced = The queen is forced at this table. Mark every card that you may play.
lesson15-forced-why = It cuts both ways: a player who discards something else is telling you that they do not have her.

lesson15-original = The original game, and the first lead is yours. Lead the lowest card that you may.
lesson15-original-why = Without the protection of unbroken hearts, high hearts are a burden from the first trick.

lesson15-check = The queen is forced here too. Mark every card that you may play.
lesson15-check-why = She would be winning this trick, so it is not a safe chance, and you choose freely among your spades.
