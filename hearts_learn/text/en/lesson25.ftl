lesson25-shared = Ben leads, and you duck. But the dummy has only high diamonds.

lesson25-for-dummy = You have ducked with 3♦. Now play the dummy’s card, so that Ben keeps the trick.

lesson25-study = Which of your leads is the dummy forced to beat?
lesson25-study-hint = Look at the dummy’s lowest card in each suit.
lesson25-study-wrong = The dummy can duck that one, or discard on it.
lesson25-study-why = Both of its hearts are higher, so Ben gets the trick and its points.

lesson25-bid = You won the dummy with a bid of 4, and these cards were taken. The dummy took the other hearts. What do you score?

lesson25-rescue = You led 10♦, and Ben threw the queen on it. Play the dummy’s card.

lesson25-check = You took every penalty card but 2♥, which the dummy took. Ben had the bid. What do you score?
