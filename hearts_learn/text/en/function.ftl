## An exercise in which the learner writes a function. Code goes between backticks.

function-your-turn = Your turn to write code
function-run-it = Write the function above, and run this cell to have it checked.
function-not-a-function = Give the function itself, by its name and with no brackets after it, and not { $given }.
function-unwritten = Nothing to check yet: your function returns nothing. Write it, with a `return`, and run this cell again. Here is an example of what it should do.
function-right = It gives the right answer in all { $count } cases.
function-wrong = It is right in { $passed } of { $count } cases. Here is one where it is not.
function-raised = It is right in { $passed } of { $count } cases. In this one it stops with an error.
function-nonsense = It is right in { $passed } of { $count } cases. In this one it returns the wrong sort of thing: the answer must be { $returns ->
    [card] one card, or `None`
    [cards] a list of cards
    [chance] a number from 0 to 1
    [counts] a tuple or a list of whole numbers
   *[truth] `True` or `False`
}.
function-call = The call
function-printed = It printed
function-error = The error
function-returned = It returned
function-expected = The answer
function-solution = Here is one solution.
function-compare = Compare yours with ours

## Each goal's plain question, and its first two hints

function-ask-shape = Return the lengths of a hand’s four suits, from the longest down.
function-idea-shape = Go through the four suits, and not through the cards, so that a suit with no cards is counted too.
function-names-shape = `hand.of_suit("C")` is the clubs. The other suits are `"D"`, `"H"` and `"S"`, and `sorted` takes `reverse=True`.
function-ask-all-follow = Return the chance that all three opponents hold a card of the suit.
function-idea-all-follow = Two things have changed since the deal: fewer cards of the suit are out, and each hand is as short as yours.
function-names-all-follow = `hl.knowledge(view).out.of_suit(suit)` is the unseen cards of the suit. Share them among three hands of `len(view.hand)` with `rng.multivariate_hypergeometric`, at least 10,000 times.
function-ask-smoke-out = Return the spade with which to smoke out the queen, or `None`.
function-idea-smoke-out = Return `None` for each reason not to: it is not your lead, you have no spade that you may lead, you hold a high one, or the queen has gone.
function-names-smoke-out = `view.trick` is empty when you lead. `view.legal.of_suit("S")` is your legal spades, and each of `view.tricks` has its `cards`.
function-ask-win-high = Return the card with which to win a trick that you must win, or `None`.
function-idea-win-high = You must win if you play last, can follow suit, and even your lowest legal card beats the trick.
function-names-win-high = Look at `len(view.trick)`, `view.trick.suit` and `view.trick.winning.card`. `view.legal.without("QS")` leaves out the queen.
function-ask-throw = Return the costliest legal card if you cannot follow suit, or else `None`.
function-idea-throw = Name no card in your code. Ask the rules what each one costs.
function-names-throw = `view.rules.points.get(card, 0)` is what a card costs. The `key` of `max` may return a pair, whose second part settles ties.
function-ask-moon = Say whether these cards are a moon under these rules.
function-idea-moon = Neither the number of cards nor a fixed total will do. Ask the rules which cards cost points.
function-names-moon = `rules.points` has a key for each penalty card, and `card in cards` says whether one is in the pile.
function-ask-could-be = Say whether the other three players could hold these hands.
function-idea-could-be = Test three things: the size of each hand, the suits that each player is known to lack, and that together they hold exactly the unseen cards.
function-names-could-be = `hl.knowledge(view)` has `out`, and `voids` by seat. The last `len(view.trick)` of the three players have already played to this trick.
function-ask-worth-trying = Return the legal cards, with only the lowest of any that come to the same.
function-idea-worth-trying = Leave a card out if a lower legal card of its suit costs the same, and nothing that matters lies between them.
function-names-worth-trying = The cards that matter are `hl.knowledge(view).out + view.trick.cards`, and `view.rules.points.get(card, 0)` is what a card costs.

## Why the answer is what it is

function-because-shape = By suit, this hand has ♣ { $C }, ♦ { $D }, ♥ { $H } and ♠ { $S }.
function-because-all-follow = Each of the other three holds { $size } cards. The { $suit } still out number { $out }.
function-because-leading = You are leading.
function-because-not-leading = You are not leading: this trick has begun.
function-because-opening = This is the first lead of the deal, so no spade is legal.
function-because-no-spades = You have no spades.
function-because-high-spade = You hold { $card }, so it is you who needs the low spades.
function-because-queen-gone = The queen has gone already, in trick { $trick }.
function-because-smoke = The queen is still out, and all your spades are below her. The highest is { $card }.
function-because-cannot-follow = You cannot follow suit, so you cannot win this trick.
function-because-can-duck = You need not win: { $card } loses.
function-because-not-last = You do not play last: { $waiting ->
    [one] one player comes
   *[other] { $waiting } players come
} after you.
function-because-only-queen = You must win, and the queen is your only legal card.
function-because-spare-queen = You must win, but need not take the queen. Your highest other spade is { $card }.
function-because-win = You play last and every legal card wins. The highest is { $card }.
function-because-can-follow = You can follow suit, so there is nothing to throw.
function-because-throw = Under these rules { $card } costs { $points }. No other legal card costs more, or as much with a higher rank.
function-because-throw-high = None of your legal cards costs anything, and { $card } is the highest.
function-because-moon = Every card that costs points under these rules is here.
function-because-missing = { $card } costs points under these rules, and is not here.
function-because-fits = These are the very hands that the others held when this position was played.
function-because-hand-size = { $name } must have { $size } cards.
function-because-played = { $card } was played to the first trick.
function-because-yours = { $card } is in your own hand.
function-because-twice = { $card } is in two hands.
function-because-void = { $name } has shown out of { $suit }, and so cannot hold { $card }.
function-because-touching = { $low } and { $high } are neighbours and cost the same, so the lower stands for both.
function-because-gone-between = Everything between { $low } and { $high } went in earlier tricks, so the lower stands for both.
function-because-table-between = A card in this trick lies between { $low } and { $high }, so both stay.
function-because-dearer = Nothing lies between { $low } and { $high }, but the queen costs points and the other does not, so both stay.
function-because-all-differ = No two of your legal cards come to the same, so all stay.
