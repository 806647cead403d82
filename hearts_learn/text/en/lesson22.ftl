lesson22-values = A deal is worth 129, of which the queen is only 25.

lesson22-count = You won one trick of hearts. What does it cost?
lesson22-count-why = That is more than the queen. In Classic it would have cost less than a third of her.

lesson22-pictures = What do these cost, counted that way?

lesson22-dear = Make this trick as dear as you can for Cleo.

lesson22-discard = You have no diamonds. Which card is best?

lesson22-cheap = All the hands are open. Take as few points as you can.
lesson22-cheap-hint = Nobody else has a heart left. Could you throw one of yours away later?
lesson22-cheap-why = You paid for the seven, got off lead, and gave the ace to someone else.

lesson22-check = Dan shoots the moon in Spot Hearts, and adds. What do you score?
