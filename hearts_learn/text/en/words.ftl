words-intro-full = In Hearts you try to avoid the cards that cost points. These are all the rules.
words-intro-changes = Played like Classic Hearts, with these differences.
words-intro-classic = These are the rules of Classic Hearts, with no changes.
words-intro-no-effect = This game plays exactly like Classic Hearts: the changed options have no effect here.
words-ruling = our ruling
words-ruling-help = “Our ruling” marks a point that our sources leave open, and that we have decided.

## The players and the cards

words-players = { $players } people play, each for themself.
words-partners = Four people play in two teams. Partners sit opposite each other.
words-packs = { $packs ->
    [one] The game uses one pack of { $cards } cards.
   *[other] The game uses { $packs } packs of { $cards } cards, shuffled together.
}
words-removed = Take out { $cards } before you deal.
words-ranks = In each suit the ace is highest and the two is lowest. There are no trumps.
words-hands = Each player is dealt { $cards ->
    [one] one card
   *[other] { $cards } cards
}{ $dummy ->
    [yes] , and so is the dummy
   *[no] {""}
}.
words-clockwise = Play goes clockwise, and so does the turn to deal.
words-anticlockwise = Play goes anticlockwise, and so does the turn to deal.
words-left-is-next = So “left” here means towards the player after you, and “right” towards the one before you.

## The dummy

words-shared-source = These rules are reconstructed from a public implementation of Huse Hearts, not from the inventor’s text.
words-shared-dummy = The dummy is an extra hand that belongs to no one. It turns face up after any pass, and its cards obey the same rules as yours.
words-shared-play = The player who did not lead plays their own card and then one of the dummy’s, and takes the trick if either card wins it.
words-auction-source = Bidding for a dummy is George Wang’s idea. His full rules were not available to us, so these are our house rules for it.
words-auction-dummy = The dummy is an extra hand that the players bid to control. It turns face up after the bidding, and its cards obey the same rules as yours.
words-auction-bids = Starting on the dealer’s left, each player bids once: a number of points up to { $most } and above any earlier bid, or 0 to stay out.
words-auction-winner = The highest bidder plays the dummy’s cards, and adds the bid to their own score at the end of the deal. If no one bids, the dealer plays them for nothing.
words-auction-seat = The dummy sits between the other two players, and leads and wins tricks like anyone else.
words-auction-score = The cards that the dummy takes score for nobody{ $moon ->
    [yes] , so one penalty card among them stops a moon
   *[no] {""}
}.

## Passing

words-no-pass = No cards are passed: you play the hand that you are dealt.
words-pass = Before the play, everyone passes { $size ->
    [one] one card
   *[other] { $size } cards
} face down. You choose before you see what you are given.
words-pass-cycle = The pass changes with each deal, in this order: { $ways }. Then the order starts again.
words-pass-always = The pass is always { $way }.
words-way-left = to the left
words-way-right = to the right
words-way-across = across the table
words-way-left2 = two seats to the left
words-way-right2 = two seats to the right
words-way-hold = no pass
words-way-scatter = a scatter
words-way-mix = a mix
words-way-call = the dealer’s call
words-scatter = In a scatter you give { $each ->
    [one] one card
   *[other] { $each } cards
} to each other player.
words-call = The dealer calls the pass before anyone looks at their cards, and the call holds for everyone. It is a mix, or a direction for each card: { $ways }.
words-mix = In a mix the passed cards are shuffled together and dealt back, so some of yours may come home.
words-mix-kitty = The kitty is shuffled into the mix, and what is left over becomes the new kitty.
words-pass-optional = You may decline to pass. You then hand on the cards that come to you without looking, so someone may get their own back.
words-pass-optional-when = You may decline only when all your passed cards would go to one player.

## Charging

words-charge-one = Before the first trick, each player in turn may charge one of these cards, by showing it from their hand: { $cards }.
words-charge-any = Before the first trick, each player in turn may charge as many of these cards as they like, by showing them from their hand: { $cards }.
words-charged-ace = A charged { $card } doubles the cost of every heart.
words-charged-queen = A charged { $card } costs { $points }.
words-charged-bonus = A charged { $card } takes off { $points }.
words-charged-doubler = A charged { $card } multiplies its taker’s score by four.
words-charged-lone-doubler = Taken with no other scoring card, a charged { $card } takes off { $points }.
words-charged-taker = A charged card scores for the player who takes it, whoever charged it.
words-charged-held-back = You must hold a charged card back the first time that its suit is led, unless it is your only card of that suit. You may discard it on another suit.
words-charged-not-dummy = The dummy’s cards cannot be charged.

## The tricks

words-opening-card = Whoever holds { $card } leads it: they play it to start the first trick.
words-opening-lowest-club = The player with the lowest club leads it: they play it to start the first trick.{ $twice ->
    [yes] {" "}If two players hold that card, the first from the dealer’s left does.
   *[no] {""}
}
words-opening-dealers-left = The player on the dealer’s left leads: they choose a card to start the first trick.
words-opening-queen-taker = Whoever took { $queen } in the deal before leads: they choose a card to start the first trick. If no one did, the holder of the lowest spade leads.
words-follow-suit = Everyone plays one card in turn. You must follow suit, by playing a card of the suit that was led. If you have none, you discard a card of another suit.
words-trick-winner = The highest card of the suit led wins the trick. The winner takes its cards and leads the next one.
words-hearts-any-time = Hearts do not have to be broken before you lead one.
words-hearts-when-broken = You may not lead a heart until hearts are broken, which happens when someone plays one. If you hold nothing but hearts, you may lead one anyway.
words-queen-breaks-hearts = Playing { $queen } also breaks hearts.
words-hearts-before-queen = If you hold nothing but hearts and { $queen }, you may lead a heart even before hearts are broken.
words-first-trick-points = Cards that cost points may be played to the first trick.
words-first-trick-no-points = You may not play a card that costs points to the first trick, unless you have no other card that you may play.
words-forced-queen = You must play { $queen } as soon as it is safe: when you cannot follow suit, or when spades are led and { $higher } is already in the trick.
words-booster = A nine of the suit led boosts the trick: it goes round once more, from the same leader and in the same suit. The highest card of that suit takes both rounds.
words-booster-limits = A nine of another suit does nothing. No trick is boosted twice, or when the players have no cards left.
words-cancel = Two identical cards in a trick cancel each other: neither can win it, but both still score.
words-cancel-all = If every card of the suit led is cancelled, the cards stay on the table for the winner of the next trick, and the same player leads again.
words-cancel-last = Cards still on the table at the end go to the last player who won a trick.
words-cancel-nobody = If no one won a trick, they go to nobody.
words-cancel-booster = A cancelled nine still boosts, and cards cancel across both rounds of a boosted trick.
words-cancel-forced-queen = A cancelled ace or king of spades still forces out the queen.

## The kitty

words-kitty = { $cards ->
    [one] The one card left over after dealing is the kitty. It lies face down.
   *[other] The { $cards } cards left over after dealing are the kitty. They lie face down.
}
words-kitty-first-trick = The first player to win a trick takes the kitty. No one else sees it until the deal ends.
words-kitty-first-points = The first player to win a card that costs points takes the kitty. No one else sees it until the deal ends.
words-kitty-unclaimed = If no one wins such a card, the kitty goes to the winner of the last trick.
words-kitty-scores = The kitty scores for its taker, like cards won in a trick.
words-kitty-exchange = The taker adds the kitty to their hand, if they still have cards, and puts { $cards ->
    [one] any one card face down. That card scores for them, like one
   *[other] any { $cards } cards face down. Those cards score for them, like cards
} won in a trick.

## Points

words-score-tricks = When all the cards are played, you count the points in the tricks that you won. Points are bad.
words-teams-pooled = Partners put their tricks together and share one score.
words-teams-individual = Partners keep their own tricks and their own scores.
words-hearts-alike = Each heart costs { $points }.
words-hearts-exception = Unlike the other hearts, { $cost }.
words-hearts-face-value = Each heart from { $first } to { $last } costs the number on it.
words-hearts-free = Hearts cost nothing.
words-costs = { $costs }.
words-run = { $first } to { $last }
words-cost = { $count ->
    [one] { $cards } costs { $points }
   *[other] { $cards } cost { $points } each
}
words-cost-nothing = { $count ->
    [one] { $cards } costs nothing
   *[other] { $cards } cost nothing
}
words-total = The cards that cost points are called penalty cards. Together they cost { $points }.
words-bonus = { $packs ->
    [one] { $card } is the bonus card: it takes
   *[other] { $card } is the bonus card: each copy takes
} { $points } off the score of whoever wins it.
words-doubler = { $card } is the doubler: whoever takes it doubles their score for the deal, good or bad.
words-lone-doubler = If you take { $card } with no heart, penalty card or bonus card, it takes { $points } off your score instead.

## The moon

words-moon = { $team ->
    [yes] If partners take every penalty card between them, that is shooting the moon
   *[no] If one player takes every penalty card, that is shooting the moon
}, and those cards cost them nothing.
words-moon-with-bonus = A moon needs { $packs ->
    [one] { $card }
   *[other] every { $card }
} as well: otherwise the penalty cards cost as usual.
words-moon-without-bonus = A moon does not need { $card }, which still counts for whoever takes it.
words-moon-choice = { $team ->
    [yes] A team that shoots the moon chooses: take { $points } off their own total, or add as many to the other team’s.
   *[no] A player who shoots the moon chooses: take { $points } off their own total, or add as many to everyone else’s.
}
words-moon-subtract = { $team ->
    [yes] A team that shoots the moon takes
   *[no] A player who shoots the moon takes
} { $points } off their own total.
words-moon-add = { $team ->
    [yes] When a team shoots the moon, the other team
   *[no] When someone shoots the moon, every other player
} scores { $points }.
words-moon-add-unless-losing = { words-moon-add } But if that would end the match without an outright win for the shooter, the shooter takes as many off instead.
words-moon-wins = { $team ->
    [yes] The team of whoever shoots the moon
   *[no] A player who shoots the moon
} wins the whole match at once.
words-moon-reverse = { $team ->
    [yes] Partners who take every heart between them shoot the moon.
   *[no] A player who takes every heart shoots the moon.
} The hearts’ points are then taken off instead of added, and so are those of { $queen } if they have her too.
words-moon-none = There is no shooting the moon: if you take every penalty card, you score them all.
words-moon-value = The moon is worth as much as all the penalty cards together.
words-moon-charged = Charges that double penalty cards raise the moon’s value with them.
words-moon-chooser = The partner who comes first from the dealer’s left makes the choice.
words-moon-partner = When the moon’s points are added to the others, the shooter’s partner gets them too.
words-sun = A moon with every single trick is called shooting the sun, and is worth twice as much.

## The end

words-target = Each deal’s scores are added to the totals. The match ends after a deal that leaves someone on { $points } or more.
words-exact-target = A total of exactly { $target } drops to { $after } instead.
words-winner-none = The player with the lowest total wins.
words-winner-pooled = The team with the lower total wins.
words-winner-individual = At the end, partners add their two totals together, and the team with the lower sum wins.
words-tie-share = If there is a tie for lowest, the win is shared.
words-tie-play-on = If there is a tie for lowest, the match goes on for another deal.
