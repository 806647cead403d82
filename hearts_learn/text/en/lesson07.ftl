lesson07-short-queen = Choose three cards to pass to the left.

lesson07-guards = Mark the spades that are worth keeping.
lesson07-guards-hint = Which of them could never capture the queen?
lesson07-guards-why = The jack looks high, but as a guard he is as good as the three.

lesson07-long-queen = Keep this queen and all her guards, and pass so that you will soon have somewhere to throw her.
lesson07-long-queen-hint = You can throw her as soon as a suit is led that you do not have.
lesson07-long-queen-why = Five guards will outlast anyone’s spades.

lesson07-worst-suit = Mark the cards of the suit in which you are least able to duck.
lesson07-worst-suit-hint = Compare the lowest card of each suit.
lesson07-worst-suit-why = Those are the three to pass, and not the ace and the king.

lesson07-void = Pass so that your spades are safe and one suit is empty.

lesson07-middle-heart = These are your hearts. Pass the highest one that you can still beat.
lesson07-middle-heart-hint = Which heart would help a shooter most? Keep that one.
lesson07-middle-heart-why = The ace stays as your stopper, with two low hearts to duck with meanwhile.

lesson07-remember = You passed Q♠, A♦ and K♦ to Ben, on your left. Which card do you play?

lesson07-check = A gentle hand, with one flaw. Choose your pass.
