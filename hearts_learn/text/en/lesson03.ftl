lesson03-open = The first lead is yours. Make it.
lesson03-open-why = The lowest club cannot win against another club, so the lead nearly always moves on.

lesson03-first-discard = You have no clubs at all. Give Dan as many points as you can.
lesson03-first-discard-why = Many computer games forbid this on the first trick. Both ways are common, so our tables always show which rules are in force.

lesson03-unbroken = It is your lead, and no heart has been played. Mark every card that you may lead.
lesson03-unbroken-why = Spades may be led freely, although the queen is among them.

lesson03-break = You have no diamonds. Break hearts.
lesson03-break-why = Only a heart breaks hearts. Q♠ is a penalty card too, but she does not.

lesson03-broken = This was the last trick, and you won it. May you lead a heart now?
lesson03-broken-hint = Look for a heart among the cards that have been played.
lesson03-broken-not-no = Look again: 6♥ was discarded on that trick. It does not matter who played it.
lesson03-broken-why = 6♥ broke hearts, for everyone, until these cards are all played.

lesson03-last-resort = Hearts are not broken, and it is your lead. What must you play?
lesson03-last-resort-why = Painful, but she is your only card that is not a heart.

lesson03-check-discard = Hearts are not broken. Mark every card that you may play.
lesson03-check-discard-why = You are not leading, and you have no spades, so anything goes.

lesson03-check-winner = An unusual first trick. Which card wins it?
lesson03-check-winner-why = And hearts are broken already, so the winner may lead one.
