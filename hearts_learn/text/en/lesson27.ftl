lesson27-read = Read the code. Which card does this bot play?
lesson27-read-hint = It chooses among the legal cards, and not the whole hand.
lesson27-read-why = It is legal, and wasteful: 9♦ would have lost just as well.

lesson27-guess-random = Guess: is always playing low clearly better than playing at random?
lesson27-guess-random-hint = Remember that it also passes sensibly.
lesson27-guess-random-wrong = The deals say otherwise. Print the comparison to see its interval.
lesson27-guess-random-why = Its whole interval lies above zero. An interval that holds zero would have proved nothing.

lesson27-trace = Follow the code again. What does the new bot play here?
lesson27-trace-hint = It can follow suit, so look at the last two lines.
lesson27-trace-why = Nobody told it about the queen under the king. That fell out of a more general rule.

lesson27-guess-better = Did those few lines make it clearly better?
lesson27-guess-better-hint = Think about what the first bot was left holding at the end of each deal.
lesson27-guess-better-wrong = The deals say otherwise. Print the comparison to see its interval.
lesson27-guess-better-why = The first bot saved every high card for the end, when tricks are dearest.

lesson27-guess-steady = And does it clearly beat the steady bot?
lesson27-guess-steady-hint = What does yours still not know about spades?
lesson27-guess-steady-wrong = Not yet. Print the comparison to see how far there is to go.
lesson27-guess-steady-why = It never smokes out the queen, never takes a free trick, and never notices a moon.
