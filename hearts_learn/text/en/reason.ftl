### A claim has two sentences here. `reason-KEY` speaks for the coach's choice. `reason-KEY-worse` says what is wrong
### with another choice, and never names the coach's, so that a learner can try again. Its hint is in hint.ftl.

reason-do = { $how ->
    [lead] Lead { $card }
    [discard] Throw { $card }
   *[follow] Play { $card }
}
reason-dont = { $how ->
    [lead] Do not lead { $card }
    [discard] Do not throw { $card }
   *[follow] Do not play { $card }
}

## The figures from the playouts.

reason-with = with { $action }
reason-with-doing = by { $action }
reason-with-best = with the best choice
reason-with-these = this way
reason-with-swap = if { $goes } went instead of { $stays }
reason-chances = { $first }% { $way }, { $second }% { $otherway }
reason-amounts = { $first } { $way }, { $second } { $otherway }
reason-proof-points = Points to expect in this deal: { $figures }.
reason-proof-trick-points = Points to expect from this trick: { $figures }.
reason-proof-team = Points for your side to expect: { $figures }.
reason-proof-rivals = Points for an opponent to expect: { $figures }.
reason-proof-leader = Points for the leader to expect: { $figures }.
reason-proof-takes-trick = Your chance of taking this trick: { $figures }.
reason-proof-takes-queen = Your chance of ending up with { $card }: { $figures }.
reason-proof-takes-bonus = Your chance of winning { $card }: { $figures }.
reason-proof-takes-doubler = Your chance of ending up with { $card }: { $figures }.
reason-proof-shoots = Your chance of shooting the moon: { $figures }.
reason-proof-other-shoots = The chance that someone else shoots: { $figures }.
reason-proof-match-won = Your chance of winning the match in this deal: { $figures }.
reason-proof-match-lost = The chance that this deal ends the match and you lose: { $figures }.

## Where there is no idea to teach.

reason-gain = When the coach plays this deal out, { $good } does { $loss } better than { $bad }.
reason-loss = When the coach plays this deal out, { $bad } does { $loss } worse than the best choice.
reason-close = It is a close call: { $others } { $count ->
    [one] is
   *[other] are
} about as good.
reason-close-all = It is a close call: all the cards that you may play are about as good as each other.
reason-as-good = Nothing is better here than { $bad }.
reason-nearly-as-good = { $noise ->
    [yes] It is too close to call: { $bad } may well be as good as the coach’s choice.
   *[no] It is a close call: { $bad } loses only { $loss } against the best choice.
}
reason-only-card = { $last ->
    [yes] { $card } is the last card to play.
   *[no] { $card } is the only card that the rules allow here.
}
reason-all-equal = { $cards } come to the same: no card that is still out lies between them.
reason-only-action = { $phase ->
    [charge] You hold no card that can be charged.
   *[other] There is only one choice here.
}
reason-call = The pass is called before anyone sees a card, and it binds everyone alike, so no call is clearly best. Unless you call a mix, you will know who holds the cards that you pass.

## The queen, and cards as dangerous.

reason-dump-discard = { $do } now: you cannot follow suit, so you cannot win this trick, and someone else pays the { $cost }.
reason-dump-discard-worse = { $bad } wastes a free discard. You cannot win this trick, and you hold a card that costs far more.
reason-dump-under = { $do } now: { $winning } is already winning this trick, so { $good } cannot come back to you.
reason-dump-under-worse = { $bad } misses a safe chance. { $winning } is winning this trick, so even a very costly card can go under it.
reason-dump-hopeful = { $do } now, although it may win: a player after you may have to cover it with { $above }, and waiting is the greater risk.
reason-dump-hopeful-worse = { $bad } only puts off the trouble. You hold a very costly card, and its chances will not get better than they are now.
reason-queen-wins = { $dont }: it { $sure ->
    [yes] would win
   *[no] may well win
} this trick, and then you pay its { $cost } yourself. Wait until you can throw it away or play it under a higher card.
reason-queen-wins-worse = { $bad } { $sure ->
    [yes] wins
   *[no] may well win
} this trick, and then you pay its { $cost } yourself.
reason-queen-on-table = { $do } and let { $winning } keep the trick: { $card } is in it, so it costs { $cost }.
reason-queen-on-table-worse = { $bad } beats { $winning } in a trick that holds { $card } and costs { $cost }.
reason-shed-discard = { $do } while you cannot follow suit. { $lurks }, and as long as you hold { $good } you may be forced to capture it.
reason-shed-discard-worse = { $bad } leaves you with a card that can capture { $prey }, when you could be rid of it for nothing.
reason-shed-under = { $do } now, safely under { $winning }. { $lurks }, and later { $good } could capture it.
reason-shed-under-worse = { $bad } leaves you with a card that can capture { $prey }, when it could go safely under { $winning }.
reason-shed-last = { $do } now: you play last, so { $prey } cannot land on this trick. Kept, { $good } could capture it later.
reason-shed-last-worse = { $bad } misses a safe moment. You play last and { $prey } is not in the trick, yet you keep a card that could capture it later.
reason-shed-passed = { $do } now: you passed { $prey } to { $who }, who has already played, so it cannot land on this trick.
reason-shed-passed-worse = { $bad } misses a safe moment. You passed { $prey } to { $who }, who has already played to this trick.
reason-shed-charged = { $do } now: { $prey } is charged, so it may not be played to the first trick of its suit unless its holder has no other.
reason-shed-charged-worse = { $bad } misses your safest moment: { $prey } is charged, so it is usually barred from this first trick of its suit.
reason-shed-gamble = { $do } now, although it is a risk. { $lurks }, and { $good } has { $guards }, so a later trick is likely to be worse.
reason-shed-gamble-worse = { $bad } is safe for now, but it leaves you a poorly guarded card that can capture { $prey } later.
reason-catch = { $dont }: { $lurks }, and a player after you could drop it under { $bad } and hand you { $cost }.
reason-catch-worse = { $bad } invites trouble: { $lurks }, and a player after you could drop it underneath and hand you { $cost }.
reason-catch-passed = { $dont }: you passed { $prey } to { $who }, who plays after you and can drop it under { $bad }.
reason-catch-passed-worse = { $bad } can capture { $prey }: you passed it to { $who }, who plays after you.
reason-smoke = { $do } to smoke out { $prey }. Your card is too low to capture it, and each round of { $suit } costs its holder a guard.
reason-smoke-worse = { $bad } gives the holder of { $prey } time to run out of a suit and throw it on you. You have a safe way to force it out.
reason-guards-lead = { $dont }: { $card } has { $guards }, and each round of { $badsuit } brings you closer to having to play it.
reason-guards-lead-worse = Leading { $bad } uses up your own protection: { $card } has { $guards }.
reason-guards-discard = Keep { $bad }: { $card } has { $guards }, and you need a lower card each time { $badsuit } are led.
reason-guards-discard-worse = { $bad } throws away a guard: { $card } has { $guards }, and you need a lower card each time { $badsuit } are led.
reason-void-with-queen = { $dont }: you passed { $prey } to { $who }, who has no { $badsuit } and can throw it on this trick.
reason-void-with-queen-worse = { $bad } may win this trick, and you passed { $prey } to { $who }, who has no { $badsuit } and can throw it on you.

## Ducking, winning, leading and discarding.

reason-first-trick = { $do }: { $banned ->
    [yes] points are barred from the first trick
   *[no] nearly everyone can follow to the first trick, so it seldom holds points
}. It is the cheapest moment to be rid of a high card.
reason-first-trick-worse = { $bad } wastes the first trick. { $banned ->
    [yes] Points are barred from it
   *[no] It seldom holds points
}, so this is the moment for a higher card.
reason-duck-high = { $do }: it goes under { $winning } just as { $bad } does, and you keep the lower card for a trick where you need it.
reason-duck-high-worse = { $bad } is lower than it needs to be. A higher card also goes under { $winning }, and you will miss the low one later.
reason-win-high = { $do }: { $sure ->
    [yes] you must win this trick whatever you play
   *[no] even { $bad } would probably win this trick
}, so win it with the higher card and keep the lower one.
reason-win-high-worse = { $bad } { $sure ->
    [yes] wins
   *[no] probably wins
} this trick anyway, and it leaves you with a higher card to win another.
reason-free-trick = { $do } and take the trick: you play last and it holds no points, so you are rid of { $good } for nothing.
reason-free-trick-worse = { $bad } misses a free trick. You play last and it holds no points, so a higher card would cost nothing now.
reason-cheap-trick = { $do } and take the trick: you play last, so it costs just { $cost }. Kept, { $good } is likely to cost more.
reason-cheap-trick-worse = { $bad } keeps a higher card that is likely to cost you more later than this small trick would now.
reason-high-early = { $do } while it is fairly safe: with { $many } still out, the others can probably follow suit. Later, { $good } may win a trick full of points.
reason-high-early-worse = { $bad } keeps a high card for later, when players have run out of its suit and can throw points on it. Now it is fairly safe.
reason-high-now = { $do } now, while the trick is likely to { $free ->
    [yes] be cheap
   *[no] cost you only about { $cost }
}. Kept, { $good } may win a dearer one.
reason-high-now-worse = { $bad } keeps a high card that could go fairly cheaply now, and may win a dearer trick later.
reason-leave-room = { $do }: it is lower than { $bad }, so a player after you is more likely to go over it and take the trick.
reason-leave-room-worse = { $bad } is too likely to win this trick. A lower card leaves room for a player after you to go over it.
reason-duck-points = { $do } and stay under { $winning }: this trick already costs { $cost }.
reason-duck-points-worse = { $bad } goes over { $winning } in a trick that already costs { $cost }, and you could stay under.
reason-duck-risk = { $do } and stay under { $winning }: a player after you may add points to this trick.
reason-duck-risk-worse = { $bad } goes over { $winning }, and a player after you may add points to the trick.
reason-duck-lead = { $do } and stay under { $winning }. Winning would put you on lead, and with these cards you do better to let someone else lead.
reason-duck-lead-worse = { $bad } goes over { $winning }. If it wins you must lead, and with these cards you do better to let someone else lead.
reason-lead-low = { $do }: with { $sure ->
    [yes] { $above }
   *[no] up to { $above }
} still out above it, someone else will probably take the trick and the lead.
reason-lead-low-worse = { $bad } is too likely to win the trick and leave you on lead. You have a card that is easier to beat.
reason-void-now = { $do }, the last of your { $suit }. When they are next led, you can throw away a card such as { $card }.
reason-void-now-worse = { $bad } misses the chance to empty a suit, which would let you throw away a dangerous card later.
reason-void-soon = { $do }: it leaves you one card from having no { $suit }, and then you can throw away a card such as { $card } on them.
reason-void-soon-worse = { $bad } does nothing to empty your short suit, which would let you throw away a dangerous card later.
reason-danger-high = { $do }: it is more likely than { $bad } to win a later trick, and here it goes for nothing.
reason-danger-high-worse = { $bad } wastes a free discard: you keep a card that is more likely to win a later trick.
reason-danger-first = { $do } before { $bad }. { $bad } would give away only { $cost }, while { $good } could win you a whole trick of points.
reason-danger-first-worse = { $bad } gives away { $cost }, but you keep a high card that could win you far more. Throw danger before points.
reason-danger-costly = { $do }: it gives someone else points now, and kept, it could win a trick of { $suit } for you.
reason-danger-costly-worse = { $bad } wastes a free discard: you keep a penalty card that is high enough to win a trick.
reason-danger-bare = { $do }: you have no really low card in { $suit } to play instead of it. { $bad } is safer, with { $low } beneath it.
reason-danger-bare-worse = { $bad } is not your real danger, since you have { $low } beneath it. Another suit has no really low card.
reason-keep-low = Keep { $bad }: it is the low card that lets you duck when { $badsuit } are led. Without it, { $card } is more likely to win a trick.
reason-keep-low-worse = { $bad } is a low card that you need for ducking in { $badsuit }. Without it, { $card } is more likely to win a trick.

## Counting, and the endgame.

reason-dead-suit = { $dont }: no one else has any { $badsuit } left, so it must win, and the others can throw points on it.
reason-dead-suit-worse = No one else has any { $badsuit } left, so { $bad } must win, and the others can throw points on it.
reason-void-lead = { $dont }: { $who } { $count ->
    [one] has
   *[other] have
} shown out of { $badsuit } and can throw points on a trick that you may win.
reason-void-lead-worse = { $bad } may win the trick, and { $who } { $count ->
    [one] has
   *[other] have
} shown out of { $badsuit } and can throw points on it.
reason-sure-loser = { $do }: all the { $suit } still out are higher, so someone else has to take this trick.
reason-sure-loser-worse = { $bad } may win a trick with points in it, and you hold a lead that cannot be ducked.
reason-thin-suit = { $dont }: with { $few } still out, someone may well be out of them and throw points on your trick.
reason-thin-suit-worse = { $bad } may win the trick, and with { $few } still out, someone may well be out of them and throw points on it.
reason-strip = { $do } first, while someone can still follow: it draws from the { $suit } still out. Then give up the lead with { $bad }, and they are less likely to put you back in.
reason-strip-worse = { $bad } gives up the lead too soon. You keep a sure winner, and the others can use its suit to put you back on lead.
reason-low-heart = Keep { $bad }: a low heart lets you duck when hearts are led, and those tricks always hold points.
reason-low-heart-worse = { $bad } is a low heart, which you will want for ducking when hearts are led.
reason-exit = Keep { $bad } as your exit: it is low enough to lose a trick, so it can get you off lead when you need that most.
reason-exit-worse = { $bad } spends an exit card too early. Without it you may be stuck on lead for the last tricks.
reason-get-off-lead = { $do } to give up the lead now. If { $bad } wins, you must lead again with cards that are likely to win too.
reason-get-off-lead-worse = { $bad } is likely to keep you on lead, and the cards that you have left are poor ones for getting off it.
reason-no-exit = { $do } and try to lose this trick: if you win it you must lead, and you have no safe card to give the lead away with.
reason-no-exit-worse = { $bad } may win this trick, and then you must lead with no safe card to give the lead away.
reason-spent-suit = { $do } and not { $bad }: no one else has { $badsuit } left to lead, so { $bad } cannot win a trick unless you lead it yourself.
reason-spent-suit-worse = { $bad } is harmless as long as you stay off lead, since no one else has any { $badsuit } left. Another card can still be made to win.

## The moon.

reason-moon-lose-early = { $do }: you have a chance to shoot the moon, and a card that may lose is best played now, before any points have fallen.
reason-moon-lose-early-worse = { $bad } hurts your chance of the moon. It keeps a loser for later, when the trick that you lose will hold points.
reason-moon-take = { $do } and go for this trick: to shoot the moon you need every one of its points.
reason-moon-take-worse = { $bad } lets this trick’s points go, and with them a real chance to shoot the moon.
reason-moon-run = { $do } and go for the moon: nothing still out can beat it, so you keep the lead.
reason-moon-run-worse = { $bad } can be beaten, and that risks a real chance to shoot the moon.
reason-moon-hold-points = { $do } and keep { $bad }: a penalty card given to someone else would end your chance of the moon.
reason-moon-hold-points-worse = { $bad } gives a penalty card to someone else, and that ends a real chance to shoot the moon.
reason-moon-keep-winners = { $do } and keep { $bad }: you have a chance to shoot the moon, and for that you need your high cards.
reason-moon-keep-winners-worse = { $bad } spends a high card that you need for a real chance to shoot the moon.
reason-moon-try = { $do }: no one else has taken a point, and this gives you a better chance than { $bad } to take them all.
reason-moon-try-worse = No one else has taken a point, so you could still shoot the moon, and { $bad } makes that less likely.
reason-moon-give-up = { $do } and give up the moon: after { $bad } it would come off only { $chance }% of the time, and a moon that fails is costly.
reason-moon-give-up-worse = { $bad } chases a moon that comes off only { $chance }% of the time, and a moon that fails is costly.
reason-stop-pay = { $do } and pay for this trick: { $who } has every point so far, and one penalty card in your pile stops the moon.
reason-stop-pay-worse = { $bad } lets a chance to stop the moon go by: { $who } has every point so far, and a few points are a small price.
reason-stop-split = { $do }: { $who } has every point so far, and a penalty card for anyone else stops the moon.
reason-stop-split-worse = { $bad } misses a chance to stop the moon: { $who } has every point so far, and someone else is winning this trick.
reason-stop-keep = { $do } and keep { $bad } as a stopper: { $who } has every point so far, and you may need to win a trick to stop the moon.
reason-stop-keep-worse = { $bad } spends a card that could stop the moon, and { $who } has every point so far.
reason-stop-guard = { $do } and keep { $bad } to guard { $stopper }: { $who } has every point so far, and { $stopper } can stop the moon only if it survives the higher cards.
reason-stop-guard-worse = { $bad } guards { $stopper }, which you may need to stop the moon: { $who } has every point so far.
reason-stop-starve = { $do } and keep { $bad }: { $who } has every point so far and is winning this trick too. Save your penalty cards for someone else.
reason-stop-starve-worse = { $bad } feeds a moon: { $who } has every point so far and is winning this trick too.
reason-stop-watch = { $do }: { $who } has every point so far, and { $bad } would make the moon easier.
reason-stop-watch-worse = { $bad } makes the moon easier for { $who }, who has every point so far.
reason-stop-insure = { $do } and go for this trick: a few points now are cheap insurance, because once you have one, no one else can shoot the moon.
reason-stop-insure-worse = { $bad } lets the first points go to a player who may take them all. Taking a few yourself is cheap insurance.
reason-stop-keep-early = { $do } and keep { $bad } as a stopper: you may need to win one trick if someone tries for the moon.
reason-stop-keep-early-worse = { $bad } spends a card that you may need to stop someone’s moon.

## The scoreboard.

reason-end-not-yet = { $do }: { $who } has { $total }, and the match ends at { $target }. You are not in front, so keep points away from that player.
reason-end-not-yet-worse = { $bad } sends points to { $who }, who has { $total }. The match ends at { $target }, and you are not in front.
reason-end-now = { $do }: you are in front and { $who } has { $total }, so points for that player can end the match at { $target } while you lead.
reason-end-now-worse = { $bad } lets the match go on. You are in front, and { $who }, on { $total }, could be pushed to { $target }.
reason-end-survive = { $do }: you have { $total }, and this is more likely than { $bad } to keep you from losing the match at { $target }.
reason-end-survive-worse = You have { $total }, and { $bad } makes it more likely that you lose the match at { $target }.
reason-leader = { $do }: it sends more points to { $who }, who leads the match with { $total } and is the one to catch.
reason-leader-worse = { $bad } lets the leader off: { $who } has only { $total }, and is the one who should get the points.
reason-choice-wins = The match is yours at once by { $choice }.
reason-choice-wins-worse = The other choice wins you the match at once.
reason-choice-loses = Stay in the match by { $choice }: the other way takes someone to { $target } while you are not the lowest.
reason-choice-loses-worse = That takes someone to { $target } and ends the match while you are not the lowest.
reason-choice-partner = Subtract: adding would give the points to your partner too.
reason-choice-partner-worse = Adding gives the points to your partner too.
reason-choice-hurry = Add: you will be in front, so bring the others closer to { $target } and the match closer to its end.
reason-choice-hurry-worse = Subtracting makes the match longer, and you will be in front: a longer match gives the others time to catch up.
reason-choice-wait = Subtract: you will still not be in front, so you want a longer match in which to catch up.
reason-choice-wait-worse = Adding brings the end of the match closer while you are not in front.

## Passing.

reason-pass-queen = Pass { $card }: it has { $guards }, so a few rounds of { $suit } could force you to play it and pay its { $cost }.
reason-pass-queen-worse = This pass keeps a very costly card with too few lower cards of its suit to guard it.
reason-pass-catcher = Pass { $card }: it has { $guards }, so it could be forced to capture { $prey }.
reason-pass-catcher-worse = This pass keeps a poorly guarded card that could be forced to capture { $prey }.
reason-pass-keep-queen = Keep { $card }: with { $others } beside it you can wait for a safe moment, and you know where it is.
reason-pass-keep-queen-worse = { $card } is safer in your hand than in someone else’s: with { $others } beside it you can wait for a safe moment.
reason-pass-guard-own = Keep { $card }: it guards { $prey } when { $suit } are led.
reason-pass-guard-own-worse = { $card } is a guard: without it, { $prey } is forced out sooner when { $suit } are led.
reason-pass-guard = Keep { $card }: it can never capture { $prey }, and it is a guard if you are passed { $prey } or another high card of its suit.
reason-pass-guard-worse = { $card } can never capture { $prey }, and you will want it as a guard if you are passed { $prey } or another high card of its suit.
reason-pass-void = Pass { $cards } to empty your { $suit }. Unless you are passed more, you can throw away a dangerous card whenever they are led.
reason-pass-void-worse = This pass misses the chance to empty a suit, which would let you throw away dangerous cards.
reason-pass-middle-heart = Pass { $card } and keep { $higher }: a heart that you can beat makes it hard for its new owner to shoot the moon.
reason-pass-middle-heart-worse = This pass makes a moon easier for someone else. A heart that you can beat later would spoil it.
reason-pass-high = Pass { $card }: you have { $count ->
    [0] no really low card in { $suit } to duck with
   *[other] only { $low } to duck with in { $suit }
}, so it is likely to win a trick.
reason-pass-high-worse = This pass keeps a high card in a suit where you have too few low cards to duck with.
reason-pass-keep-low = Keep { $card }: it is low, so it lets you duck when { $suit } are led.
reason-pass-keep-low-worse = { $card } is too useful to pass: it is low, so it lets you duck when { $suit } are led.
reason-pass-keep-covered = { $card } can stay: with { $low } beneath it, you will seldom be forced to play it.
reason-pass-keep-covered-worse = { $card } is no great danger: with { $low } beneath it, you will seldom be forced to play it.
reason-pass-moon-keep = Keep { $card }: this hand has a real chance to shoot the moon, and for that you need your high cards.
reason-pass-moon-keep-worse = This hand has a real chance to shoot the moon, and passing { $card } gives away a card that you need for it.
reason-pass-moon = Pass { $cards }: this hand has a real chance to shoot the moon, and a better one that way.
reason-pass-moon-worse = This hand has a real chance to shoot the moon, and this pass makes it smaller.
reason-pass-keep-bonus = Keep { $bonus }: it takes { $gain } off the score of whoever wins it, and holding it you can choose the moment.
reason-pass-keep-bonus-worse = Passing { $bonus } gives away your best chance to win it, and it takes { $gain } off your score.
reason-pass-keep-catcher = Keep { $card }: it is high enough to capture { $bonus }, which takes { $gain } off your score.
reason-pass-keep-catcher-worse = { $card } is worth keeping: it can capture { $bonus }, which takes { $gain } off your score.

## The bonus card, the doubler and hearts of unequal cost.

reason-bonus-catch = { $do } and go for this trick: { $card } is in it, and takes { $gain } off your score.
reason-bonus-catch-worse = { $card } is in this trick and takes { $gain } off your score, and { $bad } is not your best try for it.
reason-bonus-cash = { $do } now: it is likely to win this trick, and then it takes { $gain } off your score.
reason-bonus-cash-worse = { $bad } misses a good moment to win a trick with a card that takes { $gain } off your score.
reason-bonus-hold = Keep { $card } for a better moment: it takes { $gain } off the score of whoever wins it, and now that may well be someone else.
reason-bonus-hold-worse = { $card } takes { $gain } off the score of whoever wins it, and your chance to be that player is better later.
reason-bonus-fish = { $do }: { $lurks }, and if it falls under your card, it takes { $gain } off your score.
reason-bonus-fish-worse = { $lurks } and could fall in this trick, and { $bad } is not your best try for it.
reason-bonus-catcher = Keep { $bad }: { $lurks }, and you need a higher card of its suit to capture it and take { $gain } off your score.
reason-bonus-catcher-worse = { $bad } spends a card that could capture { $card } later and take { $gain } off your score.
reason-bonus-guard = Keep { $bad }: it lets you hold { $card } back until the higher { $badsuit } have gone.
reason-bonus-guard-worse = { $bad } guards { $card }: without it, { $card } may be forced out under a higher card.
reason-bonus-chase = { $do }: it gives you a better chance than { $bad } of winning { $card }, which takes { $gain } off your score.
reason-bonus-chase-worse = { $bad } lowers your chance of winning { $card }, which takes { $gain } off your score.
reason-doubler-duck = { $do } and stay out of this trick: { $card } is in it, and multiplies its taker’s score by { $times }.
reason-doubler-duck-worse = { $bad } may win { $card }, which multiplies your score for the deal by { $times }.
reason-doubler-dump = { $do } now, when someone else is likely to take it: it multiplies its taker’s score by { $times }.
reason-doubler-dump-worse = { $bad } misses a chance to give away a card that could multiply your score by { $times }.
reason-doubler-risk = { $dont }: it { $itself ->
    [yes] could win this trick, and then it
   *[no] could win you { $card }, which
} multiplies your score for the deal by { $times }.
reason-doubler-risk-worse = { $bad } { $itself ->
    [yes] could win this trick, and then it
   *[no] could win you { $card }, which
} multiplies your score for the deal by { $times }.
reason-doubler-shed = { $do } now: kept, it could capture { $card }, which multiplies your score for the deal by { $times }.
reason-doubler-shed-worse = { $bad } leaves you with a card that could capture { $card }, which multiplies your score by { $times }.
reason-doubler-want = { $do } and go for { $card }: your score for this deal is heading below zero, so here it works for you.
reason-doubler-want-worse = { $bad } lets { $card } go, although your score for this deal is heading below zero and it would work for you.
reason-spot-give = { $do }: someone else takes this trick, so give them the card that costs { $cost } and not the one that costs { $badcost }.
reason-spot-give-worse = { $bad } costs its taker only { $badcost }. Someone else takes this trick, and you could give them a dearer card.
reason-spot-keep-cheap = { $do }: you will probably take this trick either way, and it costs you { $cost } where { $bad } costs { $badcost }.
reason-spot-keep-cheap-worse = You will probably take this trick, and { $bad } adds { $badcost } to it when a cheaper card would do.

## Partners, dummies, the kitty, nines and two packs.

reason-partner-spare = { $do } and keep { $bad } back: your partner is winning this trick, so its { $cost } would count against your side.
reason-partner-spare-worse = Your partner is winning this trick, so { $bad } adds { $cost } to your own side’s score.
reason-partner-overtake = { $do } over your partner: the trick is your side’s either way, so use it to be rid of a high card.
reason-partner-overtake-worse = The trick is your side’s either way, and { $bad } misses the chance to be rid of a higher card.
reason-partner-load = { $do }: your partner has already played and an opponent is winning, so the other side pays its { $cost }.
reason-partner-load-worse = { $bad } lets the other side off. Your partner has already played and an opponent is winning, so points are safe to give.
reason-partner-void = { $do }: your partner has no { $suit }, and can throw a dangerous card on a trick that an opponent will probably win.
reason-partner-void-worse = { $bad } misses the chance to lead a suit in which your partner can throw a dangerous card away.
reason-dummy-must-win = { $do }: the dummy’s lowest card in { $suit } is { $card }, so it has to go over yours.
reason-dummy-must-win-worse = { $bad } may win the trick. The dummy’s cards show a suit in which it would have to go over you.
reason-dummy-void = { $dont }: you can see that the dummy has no { $badsuit }, so it can throw points on your trick.
reason-dummy-void-worse = { $bad } may win the trick, and you can see that the dummy has no { $badsuit } and can throw points on it.
reason-dummy-duck = { $do } from the dummy: { $bad } would win, and a trick that the dummy wins here is yours.
reason-dummy-duck-worse = { $bad } wins the trick with the dummy’s card, and that makes it yours.
reason-dummy-rescue = { $do } from the dummy, over your own { $winning }: what the dummy takes scores for nobody.
reason-dummy-rescue-worse = { $bad } leaves your own { $winning } winning, when the dummy could go over it. What the dummy takes scores for nobody.
reason-dummy-spare = { $do } from the dummy: you are winning this trick, so { $bad } would add { $cost } to your own score.
reason-dummy-spare-worse = You are winning this trick, so the dummy’s { $bad } adds { $cost } to your own score.
reason-dummy-load = { $do } from the dummy: { $who } is winning this trick, and { $good } adds { $cost } to it.
reason-dummy-load-worse = { $bad } lets { $who } off, who is winning this trick. The dummy has a dearer card to give.
reason-dummy-lead-void = { $do } from the dummy: you have no { $suit } yourself, so you can throw a dangerous card on the trick.
reason-dummy-lead-void-worse = { $bad } makes you follow suit from your own hand. The dummy could lead a suit that you are out of.
reason-dummy-keep-high = { $do } and keep { $bad } in the dummy: its high cards can take tricks that would otherwise be yours.
reason-dummy-keep-high-worse = { $bad } spends one of the dummy’s higher cards, which could later take a trick that would otherwise be yours.
reason-bid-too-dear = Do not bid { $bid }: a bid is added to your score, and with this hand the dummy will not save you that much.
reason-bid-too-dear-worse = A bid of { $bid } is added to your score if it wins, and with this hand the dummy will not save you that much.
reason-bid-worth-it = Bid { $bid }: playing the dummy lets you shield your own hand and aim points at the others, and that is worth the { $cost }.
reason-bid-worth-it-worse = That is too likely to leave the dummy to someone else. With this hand, playing it is worth a higher bid.
reason-kitty-avoid = { $do } and try to lose this trick: its winner also takes the kitty, which may hide points.
reason-kitty-avoid-worse = { $bad } may win this trick, and with it the kitty, which may hide points.
reason-kitty-bank = Put { $card } down: the cards that you put down count as won, so its { $gain } off your score are safe.
reason-kitty-bank-worse = The cards that you put down count as won, and you hold one that would take { $gain } off your score.
reason-kitty-no-points = Keep { $card } in your hand: put down, it costs you { $cost } for certain, and in play you may give it away.
reason-kitty-no-points-worse = The cards that you put down count against you, so { $card } costs you { $cost } for certain.
reason-kitty-void = Put down { $cards } to empty your { $suit }, so that you can throw away a dangerous card whenever they are led.
reason-kitty-void-worse = This misses the chance to empty a suit, which would let you throw away dangerous cards.
reason-kitty-danger = Put { $card } down: it costs nothing there, and in your hand it is high enough to win a trick.
reason-kitty-danger-worse = This keeps a high card that you could put down for nothing.
reason-nine-risk = { $dont }: a nine of the suit led sends the trick round again, and twice the cards bring more points that may end up yours.
reason-nine-risk-worse = { $bad } sends the trick round again, and twice the cards bring more points that may end up yours.
reason-nine-discard = { $do }, the last of your { $suit }: it sends the trick round again, and on that round you can throw away any card.
reason-nine-discard-worse = { $bad } misses a free discard: you could send this trick round again and be out of its suit.
reason-nine-again = { $do }: it sends the trick round again, so you get rid of a second card in a trick that someone else will probably take.
reason-nine-again-worse = { $bad } misses the chance to send this trick round again while someone else is likely to take it.
reason-nine-long-trick = { $do } and stay low: a nine makes this trick go round twice, so more points can fall on its winner.
reason-nine-long-trick-worse = { $bad } may win a trick that goes round twice, so more points can fall on you.
reason-cancel-twin = { $do }: its twin is already in this trick, so the two cancel and yours cannot win.
reason-cancel-twin-worse = { $bad } misses a free way to be rid of a higher card: two identical cards in a trick cancel, and neither can win.
reason-cancel-carried = { $do } and try to lose this trick: its winner also takes the cancelled cards on the table, which cost { $cost }.
reason-cancel-carried-worse = { $bad } may win this trick, and with it the cancelled cards on the table, which cost { $cost }.
reason-cancel-uncover = { $do }, well under { $winning }: the other { $winning } is still out, and if it cancels this one, { $bad } could be left winning.
reason-cancel-uncover-worse = { $bad } is not as safe as it looks: the other { $winning } is still out, and if it cancels this one, you could be left winning.
reason-charge-danger = Charge { $card }: it will count double for whoever takes it, and that is you only { $chance }% of the time.
reason-charge-danger-worse = This misses a good charge: you hold a dangerous card that someone else will usually end up taking.
reason-charge-not-danger = Do not charge { $card }: it would count double, and you would take it yourself { $chance }% of the time.
reason-charge-not-danger-worse = Charged, { $card } counts double, and you take it yourself { $chance }% of the time.
reason-charge-bonus = Charge { $card }: it will count double for whoever wins it, and that is you { $chance }% of the time.
reason-charge-bonus-worse = This misses a good charge: you hold a card that you have a good chance to win yourself.
reason-charge-not-bonus = Do not charge { $card }: it would count double for whoever wins it, and that is you only { $chance }% of the time.
reason-charge-not-bonus-worse = Charged, { $card } counts double for whoever wins it, and that is you only { $chance }% of the time.
reason-charge-doubler = Charge { $card }: it will multiply its taker’s score by four, and that is you only { $chance }% of the time.
reason-charge-doubler-worse = This misses a good charge: you hold a dangerous card that someone else will usually end up taking.
reason-charge-not-doubler = Do not charge { $card }: it would multiply its taker’s score by four, and you would take it yourself { $chance }% of the time.
reason-charge-not-doubler-worse = Charged, { $card } multiplies its taker’s score by four, and you take it yourself { $chance }% of the time.
reason-charge-hearts = Charge { $card }: it doubles every heart, and with { $low } to duck with you should take fewer of them than the others.
reason-charge-hearts-worse = This misses a good charge: with your low hearts, you should take fewer hearts than the others.
reason-charge-not-hearts = Do not charge { $card }: it doubles every heart, and you have too few low hearts to stay out of their way.
reason-charge-not-hearts-worse = Charging { $card } doubles every heart, and you have too few low hearts to stay out of their way.
