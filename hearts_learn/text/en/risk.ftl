### What is wrong with a card that the coach would not play. These follow the coach's reason for its own card, and the
### tutor says them alone, so they never name that card.

risk-queen-wins = { $bad } { $wins }, and then you pay its { $cost } yourself.
risk-catch = { $bad } invites trouble: { $lurks }, and a player after you could drop it underneath and hand you { $cost }.
risk-catch-passed = { $bad } can capture { $prey }: you passed it to { $who }, who plays after you.
risk-dead-suit = No one else has any { $badsuit } left, so { $bad } must win, and the others can throw points on it.
risk-void-with-queen = { $bad } { $wins }, and you passed { $prey } to { $who }, who has no { $badsuit } and can throw it on you.
risk-void-behind = { $bad } { $wins }, and { $who } { $count ->
    [one] has
   *[other] have
} shown out of { $badsuit } and can throw points on it.
risk-dummy-void = { $bad } { $wins }, and you can see that the dummy has no { $badsuit } and can throw points on it.
risk-thin-suit = { $bad } { $wins }, and with { $few } still out, someone { $sure ->
    [yes] has none and can
   *[no] may well have none and
} throw points on it.
risk-nine = { $bad } sends the trick round again, and twice the cards bring more points that may end up yours.
risk-long-trick = { $bad } may win a trick that a nine sends round twice, so more points can fall on you.
risk-carried = { $bad } may win this trick, and with it the cancelled cards on the table, which cost { $cost }.
risk-uncovered = { $bad } is not as safe as it looks: the other { $winning } is still out, and if it cancels this one, you could be left winning.
risk-kitty = { $bad } may win this trick, and with it the kitty, which may hide points.
risk-wins-hearts = { $bad } { $wins }, and that trick is sure to hold points.
risk-wins-points = { $bad } { $wins }, and a player who has run out of { $badsuit } may throw { $queen ->
    [yes] { $prey }
   *[no] points
} on it.

risk-guard = { $lead ->
    [yes] Leading { $bad } uses up your own protection
   *[no] Throwing { $bad } gives up a guard
}: { $card } has { $guards }, and each round of { $badsuit } brings it nearer to being forced out.
risk-low-card = { $bad } is worth keeping: it lets you duck when { $badsuit } are led, and without it { $card } is more likely to win a trick.
risk-exit = { $bad } is worth keeping: it is { $few ->
    [yes] one of your few safe ways
   *[no] a safe way
} off lead for later.
risk-keeps-lead = { $bad } { $wins }, and then you must find another lead.
risk-stuck-with-her = { $bad } { $wins }, and then you may be stuck on lead until you have to take your own { $card }.
risk-undrawn = { $bad } does nothing for { $card }, which is safer once the others have fewer { $suit } to lead at it.
risk-spent-suit = { $bad } can wait: no one else has any { $badsuit } to lead, so it cannot win a trick unless you lead it yourself.
risk-covered = { $bad } { $named ->
    [yes] is a danger too, but it can
   *[no] can
} wait, since you have { $low } to play beneath it.
risk-past-mending = { $bad } is a danger too, but you have { $many }, and one discard would do little for them.
risk-low-penalty = { $bad } would give away only { $cost }, and it is low enough to duck with later.
