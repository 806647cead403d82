coach-unknown-bot = There is no bot called { $given }. The bots are { $known }.
coach-not-a-view = A view is needed here, such as match.view(0) or hl.position(…), but this is { $given }.
coach-bad-count = { $setting } must be a whole number from { $least } to { $most }, not { $given }.

coach-comparing = Playing deals
coach-bot-erred = In deal { $deal }, in the “{ $phase }” phase, the bot { $bot } answered { $given }. { $why }
coach-comparison = { $verdict ->
    [better] { $first } is better than { $second }.
    [worse] { $first } is worse than { $second }.
   *[unclear] These deals do not show whether { $first } or { $second } is better.
} Margin in points a deal: { $margin } (95% interval { $low } to { $high }), over { $deals } duplicate deals.
coach-bad-effort = The effort must be a number from { $least } to { $most }, not { $given }. The usual effort is 1.

coach-best = The coach’s choice: { $action }.
coach-plan = The plan:
coach-row = { $actions }: expected points { $points }, { $standing ->
    [best] the best
    [close] loses { $loss } ± { $error }, about as good
   *[worse] loses { $loss } ± { $error }
}

coach-grade-best = best
coach-grade-good = good
coach-grade-inaccuracy = inaccuracy
coach-grade-mistake = mistake
coach-grade-blunder = blunder

## An action as a noun.

coach-action-pass = { $any ->
    [yes] passing { $cards }
   *[no] not passing
}
coach-action-charge = { $any ->
    [yes] charging { $cards }
   *[no] charging nothing
}
coach-action-discard = putting down { $cards }
coach-action-bid = { $bid ->
    [0] not bidding
   *[other] bidding { $bid }
}
coach-action-call = calling “{ $call }”
coach-action-add = adding to the others’ scores
coach-action-subtract = subtracting from your own score

## Pieces of sentences.

coach-who-dummy = the dummy
coach-who-partner = your partner
coach-who-opponent = your opponent
coach-who-across = the player across from you
coach-who-left = { $seats ->
    [1] the player on your left
   *[other] the player { $seats } seats to your left
}
coach-who-right = { $seats ->
    [1] the player on your right
   *[other] the player { $seats } seats to your right
}
coach-count-C = { $count ->
    [one] { $count } club
   *[other] { $count } clubs
}
coach-count-D = { $count ->
    [one] { $count } diamond
   *[other] { $count } diamonds
}
coach-count-H = { $count ->
    [one] { $count } heart
   *[other] { $count } hearts
}
coach-count-S = { $count ->
    [one] { $count } spade
   *[other] { $count } spades
}
coach-few = { $sure ->
    [yes] only { $cards }
   *[no] at most { $cards }
}
coach-still-out = { $sure ->
    [yes] { $card } is still out
   *[no] { $card } may still be out
}
coach-guards = { $count ->
    [0] no lower card to guard it
   *[other] only { $cards } beneath it to guard it
}
coach-often = { $band ->
    [always] almost every time
    [never] less than 3% of the time
   *[some] { $percent }% of the time
}
