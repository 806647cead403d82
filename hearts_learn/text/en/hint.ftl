### In a lesson the first step of a hint is the idea: a claim's own, where it has one here, and else its concept's.

hint-shooters-choice = Work out everyone’s total both ways. Does either way end the match, and who is then lowest?
hint-pass-top-spades = Look at your highest spades, and count the low ones that guard them.
hint-keep-spade-guards = Low spades are protection. Let something else go.
hint-keep-guarded-queen = A dangerous card is safest in your own hand when it has enough guards.
hint-make-a-void = Which suit could you empty? Then you can throw danger away when it is led.
hint-judge-by-low-cards = Judge each suit by its lowest cards. Where could you not duck?
hint-pass-middle-heart = Make it hard for whoever gets your cards to shoot the moon.
hint-remember-your-pass = You know where the cards that you passed are. Has that player played yet?
hint-free-first-trick = The first trick seldom costs anything. Make use of that.
hint-high-cards-early = Is this trick cheap? Then it is a good moment to be rid of a card that will win later.
hint-stay-under = You do not want this trick.
hint-duck-high = Lose this trick, but spend no lower a card on it than you must.
hint-win-high = This trick is likely to be yours anyway. Which card would you rather have left?
hint-lead-low = Find a lead that someone else will have to beat.
hint-discard-danger = You cannot follow suit. Which of your cards is the most likely to win a later one?
hint-shed-top-spades = You hold a card that could capture the queen. Is this the moment to play it?
hint-smoke-the-queen = Someone else has the queen. Can you safely make life hard for them?
hint-avoid-spades = Your spades are thinly guarded. Which suit do you not want to see led?
hint-dump-the-queen = Look at your most costly card. Could it come back to you in this trick?
hint-count-suits = Count the cards still out in each suit that you could play.
hint-note-voids = Who has failed to follow a suit? They can throw points on it.
hint-dead-suit = Is there a suit that only you still hold?
hint-keep-an-exit = Think one trick ahead: if you are on lead, how will you get off it?
hint-keep-low-hearts = Hearts will be led soon. What will you need then?
hint-strip-and-throw-in = Before you give up the lead, take away the cards that could put you back on it.
hint-judge-a-moon = No one has spoilt your moon yet. Could you take all that it needs?
hint-lose-early = Think about the moon: which of your cards can lose a trick, and when?
hint-spot-a-shooter = Look at who has taken the points so far.
hint-keep-a-stopper = Someone may shoot the moon. What would it take to stop them?
hint-aim-at-the-leader = Look at the scoreboard. Who should get the points?
hint-control-the-end = This deal could end the match. Do you want it to?
hint-kitty = Think about the kitty: who scores it, and what it may hold.
hint-bonus-card = One card takes points off. What is your best chance to win it?
hint-partner = Your partner’s points are yours too. Who is likely to take this trick?
hint-doubler = One card multiplies its taker’s score. Do you want it?
hint-charges = A charge doubles what a card does, whoever takes it, and the card is held back at first.
hint-booster-nines = A nine of the suit led sends the trick round again. Who gains by that?
hint-cancellation = Every card has a twin, and twins cancel.
hint-spot-values = The cards do not all cost the same here. Who takes this trick?
hint-costly-spades = More than one spade costs points here. Treat each like the queen.
hint-four-queens = Every queen costs points here. Treat each like the queen of spades.
hint-the-call = No one has seen a card yet, so no call is clearly best.
hint-dummy = Look at the dummy’s cards as well as your own.
hint-bids = A bid is added to your score. How much trouble could the dummy save this hand?
hint-figures = No simple rule decides this one. Think about what each choice leaves you with.
hint-no-choice = You cannot go wrong here.

hint-catch = { $prey } could still land on this trick. Do not be the one who wins it.
hint-own-table = Look at what each card costs under these rules, and treat the dear ones like the queen of spades.
hint-may-win-anyway = A lower card may win this trick too. Which card would you rather have left?
hint-duck-queen = Look at what is already in this trick.
hint-moon-give-up = So far the moon is still on. Can you really take the rest?
hint-low-card = Hold on to the low cards that protect your high ones.

## The second step narrows it down, and the third tells.

hint-suit = { $own ->
    [yes] Look at your { $suit }.
   *[no] Look at the dummy’s { $suit }.
}
hint-side = { $side ->
    [over] Go over { $winning }.
    [under] Stay under { $winning }.
   *[level] Match { $winning }.
}
hint-height = { $height ->
    [high] Look at the top of your { $suit }.
    [low] Look at the bottom of your { $suit }.
   *[middle] It is neither the highest nor the lowest of your { $suit }.
}
hint-suits = The coach would choose { $cards }.
hint-which-call = { $ways ->
    [0] The coach would not name a direction.
    [1] The coach would send every card the same way.
   *[other] The coach would send the cards more than one way.
}
hint-which-pass = You do not have to pass at all.
hint-which-charge = Is any card really worth doubling?
hint-which-bid = { $any ->
    [yes] This hand is worth a bid.
   *[no] This hand can look after itself.
}
hint-which-moon = { $choice ->
    [add] You want the match to end sooner.
   *[subtract] You want the match to last longer.
}
hint-card = { $any ->
    [yes] Play { $card }, or { $equals }, which comes to the same.
   *[no] Play { $card }.
}
hint-equals = { $cards } comes to the same.
