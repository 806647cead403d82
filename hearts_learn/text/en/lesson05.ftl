lesson05-total = Here is what each player took, with the totals before the deal. What is your total now?

lesson05-moon = Ben took every penalty card, and chooses to add. You took none. What do you score for this deal?
lesson05-moon-why = That is why you must watch a player who seems to be having a terrible deal.

lesson05-near-miss = You went for the moon, but Cleo took one heart. What do you score?
lesson05-near-miss-why = One point was a small price for Cleo to pay.

lesson05-shoot = You have every point so far. Win the rest, and shoot the moon.
lesson05-shoot-hint = One of your hearts can be beaten. Draw out the card that beats it first.
lesson05-shoot-why = Once the king had gone, nothing could beat you.

lesson05-winner = These are the totals after a deal. Has anyone won?
lesson05-winner-why = Exactly 100 is enough to end it.

lesson05-choice = You have 70, Ben 80, Cleo 30 and Dan 54, and you have just shot the moon. What do you choose?
lesson05-choice-add = Add 26 to the others
lesson05-choice-subtract = Subtract 26 from mine
lesson05-choice-hint = Work out Ben’s total if you add. Who is lowest then?
lesson05-choice-not-add = Ben would reach 106 and end the match, and Cleo would win with 56 to your 70.
lesson05-choice-why = The match goes on, and on 44 you are well placed.

lesson05-check-hearts = You took all the hearts, and Ben took the queen. What do you score?
lesson05-check-hearts-why = Without the queen it is no moon.

lesson05-check-end = And on these totals?
