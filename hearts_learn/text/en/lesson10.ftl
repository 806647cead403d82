lesson10-how-many = How many clubs do the other players still hold?
lesson10-how-many-hint = Two full rounds have gone, and you hold some yourself.
lesson10-how-many-wrong = Start from 13, and take away those played and those in your hand.
lesson10-how-many-why = They will hardly be one each, so someone is probably out of clubs.

lesson10-which = Mark the clubs that are still out.
lesson10-which-why = So 3♣ is sure to lose, and J♣ is sure to win.

lesson10-void = Who is known to have no diamonds?

lesson10-past-void = Look at the earlier tricks, and at who is still to play. Which diamond?

lesson10-dead = Your lowest cards are clubs. What do you lead?

lesson10-check = Mark the spades that are still out.
lesson10-check-why = The queen has at most one low guard left. Another round or two will flush her.
