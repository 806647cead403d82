lesson06-under = Lose this trick with the highest card that you can.
lesson06-under-why = And 3♦ is still there for the next time.

lesson06-queen = Give away as many points as you safely can.
lesson06-queen-why = The ace is higher, so she goes to Dan.

lesson06-low = Lead the lowest card that the rules allow.
lesson06-low-why = 2♥ is lower still, but hearts are not broken.

lesson06-missing = Ben calls out 15 points, Cleo 4 and Dan 1. Without counting your cards, how many do you have?
lesson06-missing-hint = The four scores always come to the same sum.
lesson06-missing-wrong = With the others’ points, that does not come to 26.
lesson06-missing-why = If your cards say otherwise, someone has miscounted.

lesson06-check-ending = Three tricks are left, and all the hands are open. Take no points.
lesson06-check-ending-hint = Cleo still has the queen. When is K♠ safe to play?
lesson06-check-ending-why = You played the king when you were last and the trick was clean, and then lost the other two.
