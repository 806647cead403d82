lesson26-guess-split = Guess first. You hold four clubs. How do the other nine most often split?
lesson26-guess-split-hint = An uneven split can happen in several ways: any player may have the long holding.
lesson26-guess-split-wrong = That happens, but another is commoner.
lesson26-guess-split-why = An even split is the likeliest single layout, but there are six ways to deal this one.

lesson26-guess-second = You hold four diamonds. About what percentage of the time does everyone follow to two rounds?
lesson26-guess-second-hint = It fails when anyone has only one, or none.
lesson26-guess-second-wrong = The deals say otherwise. Think about how often someone has a single card of a suit.
lesson26-guess-second-why = And that is before the pass, which people use to make voids.

lesson26-guess-length = With how many cards of a suit in your own hand is its first round safest?
lesson26-guess-length-hint = Every card that you hold is one that they do not.
lesson26-guess-length-wrong = The more you hold, the fewer are left to go round.
lesson26-guess-length-why = So an ace in a short suit is safer to play than one in a long suit.

lesson26-guess-guards = With how many guards did her holder take the queen least often?
lesson26-guess-guards-hint = Each guard lets you wait one more round of spades.
lesson26-guess-guards-wrong = With so few, she is still smoked out quite often.
lesson26-guess-guards-why = The chart below shows how steeply the risk falls.

lesson26-guess-error = These figures come from a sample. How many times more deals would halve their error?
lesson26-guess-error-hint = The error shrinks with the square root of the number of deals.
lesson26-guess-error-wrong = Take the square root of that. Is it two?
lesson26-guess-error-why = The coach obeys the same law, which is what its effort setting trades on.
