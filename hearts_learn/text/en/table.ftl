## Around the felt

table-subtitle = { $deals ->
    [0] Deal { $number } · to { $target }
   *[other] Deal { $number } of { $deals } · to { $target }
}
table-your-hand = Your hand
table-dummy-hand = The dummy’s hand
table-first-trick = { $points ->
    [yes] Points allowed on trick 1
   *[no] No points on trick 1
}
table-tools = Tools
table-hint = Hint
table-undo = Undo
table-last-trick = Last trick
table-scores = Scores
table-rules = Rules
table-settings = Settings
table-finish = Finish the deal
table-no-trick-yet = No trick has been played in this deal yet.
table-not-yet = Wait for your turn before you choose a card.
table-glow-new = Just received
table-glow-hint = The coach’s choice
table-glow-bad = Stopped by the tutor

## Decisions

table-lead = { $whose ->
    [dummy] The dummy leads: choose its card.
   *[own] Your lead: choose a card.
}
table-follow = { $whose ->
    [dummy] Play for the dummy: follow { $suit }.
   *[own] Your turn: follow { $suit }.
}
table-discard = { $whose ->
    [dummy] The dummy has no { $suit }: choose its discard.
   *[own] You have no { $suit }: play another suit.
}
table-way-left = left
table-way-right = right
table-way-across = across
table-way-left2 = two to the left
table-way-right2 = two to the right
table-way-mix = mix
table-pass-to = Choose { $count ->
    [one] a card
   *[other] { $count } cards
} to pass { $way }, to { $name }.
table-pass-mix = Choose { $count ->
    [one] a card
   *[other] { $count } cards
} to be shuffled with the others’ and dealt back.
table-pass-each = Pass { $count } cards, in this order: { $shares }.
table-pass-share = { $place } to { $name }
table-pass-button = Pass
table-decline-button = Don’t pass
table-choose-first = First choose { $count ->
    [one] a card
   *[other] { $count } cards
} from the hand.
table-charge = Charge { $cards }? Once charged, { $effects }.
table-charge-effect = { $effect ->
    [score] { $card } multiplies its taker’s score by four
    [hearts] { $card } doubles every heart
   *[card] { $card } counts double for its taker
}
table-charge-nothing = You hold no card that can be charged.
table-charge-button = Charge
table-no-charge-button = No charge
table-continue = Continue
table-exchange = Put { $count ->
    [one] one card
   *[other] { $count } cards
} face down in exchange for the kitty. Any points there count.
table-exchange-button = Put down
table-call = You deal: call where each passed card goes, before you see your hand.
table-call-card = Card { $place }
table-call-way = { $way } ({ $name })
table-call-button = Call
table-mix-button = Mix instead
table-bid = Bid for the dummy. The highest bidder takes that many points, and plays its cards.
table-bid-closed = The highest bid has been made, so you cannot raise it.
table-bid-points = Points
table-bid-button = Bid
table-no-bid-button = No bid
table-moon = You shot the moon! Choose your reward.
table-moon-add = Add to the others
table-moon-subtract = Take off my score

## What is happening

table-waiting = { $phase ->
    [call] { $name } is calling the pass…
    [pass] The others are choosing their cards…
    [bid] { $name } is bidding…
    [charge] The others may charge a card…
    [discard] { $name } is exchanging with the kitty…
    [moon] { $name } shot the moon, and is choosing how to score it…
   *[play] { $name } is playing…
}
table-trick-taken = { $you ->
    [yes] You take
   *[no] { $name } takes
} the trick{ $points ->
    [0] , with no points.
    [one] : { $points } point.
   *[other] : { $points } points.
}
table-trick-cancelled = Every card of the suit led is cancelled, so no one wins this trick.
table-said-play = { $you ->
    [yes] You play
   *[no] { $name } plays
} the { $card }.
table-said-bid = { $you ->
    [yes] You bid
   *[no] { $name } bids
} { $bid ->
    [0] nothing.
   *[other] { $bid }.
}
table-said-charge = { $you ->
    [yes] You charge
   *[no] { $name } charges
} the { $cards }.
table-said-boost = A nine boosts the trick: it goes round again.
table-said-broken = Hearts are now broken.
table-note-call = { $name } called: { $ways }.
table-note-received = You received { $cards }.
table-note-hold = There is no pass on this deal.
table-note-declined = { $names } did not pass.
table-note-declarer = { $you ->
    [yes] You play
   *[no] { $name } plays
} the dummy, { $bid ->
    [0] as the dealer.
   *[other] for a bid of { $bid }.
}
table-note-first-trick = { $points ->
    [yes] These rules allow points on the first trick.
   *[no] These rules ban points on the first trick.
}
table-note-at-stake = The trick holds { $points ->
    [one] { $points } point.
   *[other] { $points } points.
}
table-note-your-kitty = The kitty is yours: { $cards }.
table-note-kitty = { $you ->
    [yes] You take
   *[no] { $name } takes
} the kitty.

## Scores

table-deal-over = Deal { $number } is over
table-you-win = { $count ->
    [0] You win the match!
   *[other] You win the match, with { $names }!
}
table-they-win = { $names } { $count ->
    [one] wins
   *[other] win
} the match
table-winner = winner
table-shot-moon = { $you ->
    [yes] You
   *[no] { $name }
}{ $team ->
    [yes] {" "}and partner
   *[no] {""}
} shot the moon!
table-had-kitty = { $you ->
    [yes] You
   *[no] { $name }
} had the kitty: { $cards }.
table-team-totals = Your team has { $ours } in all, and the other has { $theirs }.
table-dummy-took = { $points ->
    [0] The dummy took no points.
   *[other] The dummy took { $points ->
        [one] { $points } point, which counts
       *[other] { $points } points, which count
    } for no one.
}
table-goes-on = { $deals ->
    [0] The match ends when someone reaches { $target }.
   *[other] The match ends after deal { $deals }, or sooner if someone reaches { $target }.
} The lowest total wins.
table-tied-last = The deals are used up, but the lowest total is shared, so the match goes on.
table-tied = Someone has reached { $target }, but the lowest total is shared, so the match goes on.
table-clean = No points
table-column-player = Player
table-column-deal = This deal
table-column-total = Total
table-column-number = Deal
table-download = Download the record
table-next-deal = Next deal
table-new-match = New match
table-really-new-match = Give up this match and start a new one?
table-give-up-match = Start again
table-keep-playing = Keep playing

## The coach

table-coach = The coach
table-thinking = The coach is thinking…
table-hint-title = Hint { $step } of { $steps }
table-plan = Plan
table-plan-new = New plan
table-plan-to-come = The coach makes a plan at each of your turns, once you have seen your cards.
table-plan-aim = { $aim ->
    [shoot] shoot the moon
    [stop] stop the moon
    [bonus] win { $card }
    [match] mind the match
   *[duck] avoid points
}
table-plan-title = The plan { $phase ->
    [play] at trick { $trick }
    [pass] before the pass
    [discard] with the kitty
    [moon] after the moon
   *[other] before the play
}
table-plan-danger = Danger
table-plan-weak = Weak spot
table-plan-exit = Exit
table-mark = { $unsure ->
    [yes] May lose
   *[no] Loses
} { $loss ->
    [0] nothing
    [one] { $loss } point
   *[other] { $loss } points
}
table-marks-key = Each number is how many points that card loses against the best one. A faint one is uncertain.
table-tutor-title = { $grade ->
    [blunder] Wait: that looks like a blunder
   *[mistake] Wait: that looks like a mistake
}
table-play-anyway = Play anyway
table-rethink = Rethink

table-tracker = Card tracker
table-key-out = still out
table-key-held = in sight
table-key-gone = gone
table-out-count = { $count } out
table-still-out = { $count ->
    [0] No { $suit } are still out.
   *[other] Still out in { $suit }: { $ranks }.
}
table-void-tag = no { $suits }
table-void-label = Has no { $suits }
table-chance = { $name } { $percent }%
table-queen-chances = Who has Q♠? { $shares }.
table-queen-face-down = Q♠ is in no player’s hand.
table-queen-held = Q♠ is in a hand that you can see.
table-queen-gone = Q♠ is gone.

## The guide

table-guide-pass = Before play begins, you give cards away and get as many back. High cards win tricks, and tricks bring points, so high spades and high hearts are the usual ones to pass. Tap the cards, then Pass.
table-guide-call = The dealer decides how everyone passes on this deal. You may send the cards to one player or to several.
table-guide-bid = Playing the dummy lets you steer points away from yourself, but your bid is added to your score. If in doubt, make no bid.
table-guide-charge = A charge doubles what a card does, whoever takes it. Charge one only if you expect to gain by it: a penalty card that someone else will take, or a bonus that you will.
table-guide-discard = The kitty has joined the hand. What you put down stays among the cards taken, so put down awkward cards that cost nothing.
table-guide-moon = Adding to the others brings the end of the match nearer, which suits you if it leaves you lowest. Otherwise take it off your own score.
table-guide-opening = The lowest club starts the first trick. That is { $card }, so tap it to begin.
table-guide-lead-unbroken = You lead, so you choose the suit that everyone must follow. It cannot be hearts, which are not broken yet. A low card will probably let someone else win the trick.
table-guide-lead = You lead, so you choose the suit that everyone must follow{ $hearts ->
    [yes] , and it may be hearts now that they are broken.
   *[no] .
} A low card will probably let someone else win the trick.
table-guide-void = You have no { $suit }, so any card will do, and it cannot win this trick. This is your chance to get rid of a card that worries you.
table-guide-void-limited = You have no { $suit }, so nothing that you play can win this trick. The rules hold the dimmed cards back for now: tap one to see why.
table-guide-one-card = You must follow { $suit }, and { $card } is the only card that you may play.
table-guide-all-cancelled = You must follow { $suit }. The others of that suit have cancelled out, so even a low card may win.
table-guide-last-safe = You must follow { $suit }. You are the last to play and the others have put no points in, so it is a safe moment to spend your highest card that costs nothing: { $card }.
table-guide-duck = You must follow { $suit }. { $card } is winning, and a lower card stays under it. { $points ->
    [0] There are no points in the trick
    [one] The trick holds { $points } point
   *[other] The trick holds { $points } points
}{ $last ->
    [yes] , and you are the last to play.
   *[no] , and others are still to play.
}
table-guide-cannot-duck = You must follow { $suit }, and you have nothing lower than { $card }. { $points ->
    [0] There are no points in the trick
    [one] The trick holds { $points } point
   *[other] The trick holds { $points } points
}{ $last ->
    [yes] . You are the last to play, so you may as well use a high card, if it costs no more.
   *[no] . Someone may still play higher than you.
}
table-guide-last-card = This is the last card. Play it, and the deal is scored.

## Settings

table-switch-hints = Hints, a step at a time
table-switch-plan = Show the plan for my hand
table-switch-marks = Mark what each card loses
table-switch-tutor = Tutor: stop me before a mistake
table-switch-tracker = Card tracker
table-switch-guide = Guide: explain each turn
table-switch-undo = Allow undo
table-four-colours = Four-colour pack
table-pace = Pace
table-pace-slow = Slow
table-pace-normal = Normal
table-pace-fast = Fast
table-pace-instant = No waiting
table-bots = Opponents
table-fair-play = No opponent sees your cards, at any level. Each knows only what a person in its seat would.
table-bot-random = Random
table-bot-beginner = Beginner
table-bot-steady = Steady
table-bot-strong = Strong
table-bot-expert = Expert
table-bot-own = As set in the notebook

## Refusals

table-nothing-to-undo = There is no move to take back in this deal.
table-nothing-to-download = A record can be downloaded once a deal is over.
table-still-at-stake = Some points are still to be decided, so the deal has to be played on.
table-bot-failed = The bot for { $name } { $kind ->
    [illegal] chose a move that the rules forbid
   *[error] failed with { $error }
}, so the steady bot moved instead. The table’s bot_error has the details.
table-bad-bot-count = Give one bot for all the other seats, or a list of { $needed }, one for each. This list has { $given }.
table-bad-pace = The pace cannot be { $given }. It takes { $known }.
table-not-a-match = { $given } is not a match. Make one with hl.Match.new or hl.load.
table-match-or-rules = A match already has its rules and its seed: give match, or rules and seed, but not both.

table-review = { $final ->
    [yes] Review this match
   *[no] Review this deal
}
table-back = Back to the table
table-really-same-cards = Give up this match and start it again, with the same cards?
