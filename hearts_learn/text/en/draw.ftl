draw-no-cards = No cards
draw-seat = seat { $seat }
draw-nobody = Nobody
draw-kitty = Kitty
draw-dummys-hand = The dummy’s hand

draw-column-trick = Trick
draw-column-leader = Led by
draw-column-cards = Cards
draw-column-taker = Taken by
draw-column-player = Player
draw-column-taken = Scoring cards taken
draw-column-why = What for
draw-column-score = This deal
draw-column-total = Total
draw-column-deal = Deal

## A trick

draw-winning = winning
draw-wins = wins
draw-cancelled = cancelled
draw-not-led = No card has been led yet.
draw-all-cancelled = Every card of the suit led is cancelled.
draw-boosted = A nine sends this trick round twice.
draw-taken-by = Taken by { $name }.
draw-carried = Left over from before, for this trick’s winner: { $cards }.

## A position

draw-waiting = The record stops here
draw-deal-over = The deal is over
draw-turn = { $yours ->
    [yes] Your turn to { $task }
   *[no] { $name } to { $task }
}
draw-task = { $phase ->
    [call] call the pass
    [pass] pass
    [bid] bid
    [charge] charge a card, or not
    [discard] put down cards for the kitty
    [moon] choose how the moon is scored
    [dummy] play the dummy’s card
   *[play] play
}
draw-pass = Pass { $count ->
    [one] { $count } card
   *[other] { $count } cards
}: { $ways }
draw-declarer = Dummy: run by { $name }, for a bid of { $bid }
draw-highest-bid = Highest bid: { $bid }
draw-may-play = You may play { $cards }.

## Scores

draw-no-points = No points
draw-start = Start
draw-target = { $deals ->
    [0] The match ends when a total reaches { $target }.
   *[other] The match ends after deal { $deals }, or sooner if a total reaches { $target }.
} The lowest total wins.
draw-winners = { $count ->
    [one] Winner: { $names }
   *[other] Winners: { $names }
}
draw-chart = A line chart of the totals in the table above
draw-chart-deals = Deals played
draw-chart-target = Ends at { $target }
draw-chart-total = { $name } { $total }
draw-chart-summary = A line chart of the totals. After { $deals ->
    [one] { $deals } deal
   *[other] { $deals } deals
}: { $standings }. The match ends at { $target }.

draw-column-choice = Choice
draw-column-grade = Grade
draw-column-expected = Points to expect
draw-column-loss = Loses
