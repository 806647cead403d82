lesson20-eight = Cleo thinks that the first round of diamonds is safe. Step through it.

lesson20-winner = You led the nine. Which card takes these eight?
lesson20-winner-why = A trick can change hands in its second round.

lesson20-boosts = There is a nine in this trick. Will it go round again?
lesson20-boosts-hint = Which suit was led, and which suit is the nine?
lesson20-boosts-not-yes = Spades were led, and 9♥ is only a discard.
lesson20-boosts-why = Only 9♠ could boost this one.

lesson20-second-round = You led 4♦, and the trick is boosted. Mark every card that you may play now.
lesson20-second-round-why = It is still the same trick, so you cannot switch to another suit.

lesson20-weapon = Your 9♦ was your last diamond, and the trick has come round again. Make Cleo sorry.
lesson20-weapon-why = Cleo’s ace was locked in before she knew that the trick would be boosted.

lesson20-check = Which card wins, and pays for it?
lesson20-check-why = Cleo had only the ace left, and the second round forced it out.
