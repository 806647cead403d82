### What the coach's choice does. `reason-KEY` opens by naming that choice. `reason-KEY-worse` says what another choice
### misses, and never names the coach's, so that a learner can try again.

reason-do = { $how ->
    [lead] Lead { $card }
    [discard] Throw { $card }
   *[follow] Play { $card }
}{ $own ->
    [yes] { "" }
   *[no] { " " }from the dummy
}
reason-wins = { $how ->
    [sure] must win the trick
    [may] may win the trick
   *[often] wins the trick { $chance }
}
reason-trick-price = { $free ->
    [yes] this trick should cost you next to nothing
   *[no] this trick should cost { $team ->
        [yes] your side
       *[no] you
    } about { $cost }{ $sure ->
        [yes] { "" }
       *[no] { " " }on average
    }
}{ $doubles ->
    [yes] , apart from the risk of { $doubler }
   *[no] { "" }
}

## The figures from the playouts.

reason-with = if you play { $action }
reason-with-doing = by { $action }
reason-with-best = with the best choice
reason-with-these = this way
reason-chances = { $first }% { $way }, { $second }% { $otherway }
reason-amounts = { $first } { $way }, { $second } { $otherway }
reason-proof-points = Points to expect in this deal: { $figures }.
reason-proof-takes-queen = { $team ->
    [yes] Your side’s
   *[no] Your
} chance of ending up with { $card }: { $figures }.
reason-proof-takes-bonus = { $team ->
    [yes] Your side’s
   *[no] Your
} chance of winning { $card }: { $figures }.
reason-proof-takes-doubler = { reason-proof-takes-queen }
reason-proof-shoots = { $team ->
    [yes] Your side’s
   *[no] Your
} chance of shooting the moon: { $figures }.
reason-proof-other-shoots = The chance that an opponent shoots: { $figures }.
reason-proof-match-won = Your chance of winning the match in this deal: { $figures }.
reason-proof-match-lost = The chance that this deal ends the match and you lose: { $figures }.
reason-if-kept = If you keep { $card }, it goes on to win a trick with points in it { $chance }.

reason-counted = { $what ->
    [things] A loss also counts { $things }.
    [scale] A loss is scaled from this game’s { $pack } points a deal to the usual { $standard }.
   *[both] A loss is scaled from this game’s { $pack } points a deal to the usual { $standard }, and also counts { $things }.
}
reason-counted-moon = what a moon does to the others’ scores
reason-counted-others = the points that the other players take
reason-counted-caution = the risk of a slip while you hold a costly card
reason-counted-luck = some luck, since the weaker choices are played out on fewer deals
reason-counted-match = your chance of winning the match

## Where there is no idea to teach, or little to choose.

reason-gain = { $clear ->
    [yes] No simple rule decides this one. When the coach plays the deal out, { $good } does { $loss } better than { $bad }.
   *[no] No simple rule decides this one, and the coach leans to { $good }.
}
reason-loss = When the coach plays this deal out, { $bad } does { $loss } worse than the best choice.
reason-close = { $share ->
    [under] { $others } also stays under { $winning }, and is about as good.
    [over] { $others } also goes over { $winning }, and is about as good.
    [loses] { $others } should also give up the lead, and is about as good.
    [unbeatable] { $others } also keeps the lead, and is about as good.
    [wins-instead] It is close, though, since { $others } would rid you of a higher card.
    [ducks-instead] It is close, though: { $others } stays out of this trick, but leaves you with { $good }.
    [anyway] All the same, it is close: { $others } is about as good.
   *[none] { $others } is about as good.
}
reason-close-doing = You would do about as well by { $others }.
reason-close-all = It matters little here.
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
reason-no-points-left = { $do }, or any other card: all the points have been taken, so nothing can change the score.
reason-last-points = { $do }, or any other card: the last points of the deal are in this trick, and you cannot win it.
reason-takes-the-rest = { $do }, or any other card: you have no way to lose the lead, so the remaining tricks are yours in any order.
reason-out-of-danger = { $do }, and you are out of danger: { $cards ->
    [low] the rest of your cards are lower than anything still out in their suits
    [dead] no one else can lead the suits that you have left
   *[both] each card that you have left is either the lowest of its suit, or in a suit that no one else can lead
}.
reason-out-of-danger-worse = { $bad } leaves you with the one card of yours that can still be made to win a trick. Count what is out in each of your suits.
reason-any-order = { $do }, or any other card: the order hardly matters, since you will probably have to win points with { $cards } whichever comes first.
reason-only-action = { $phase ->
    [charge] You hold no card that can be charged.
   *[other] There is only one choice here.
}
reason-call = The pass is called before anyone sees a card, and it binds everyone alike, so no call is clearly best. Unless you call a mix, you will know who holds the cards that you pass.

## The queen, and cards as dangerous.

reason-dump-discard = { $do } now: you cannot follow suit, so you cannot win this trick, and someone else { $sure ->
    [yes] pays
   *[no] will probably take
} the { $cost }.
reason-dump-discard-worse = { $bad } wastes a free discard. You cannot win this trick, and you hold a card that can cost you far more.
reason-dump-under = { $do } now: { $winning } is already winning this trick, so { $good } cannot come back to you.
reason-dump-under-worse = { $bad } misses a safe chance. { $winning } is winning this trick, so even a very costly card can go under it.
reason-dump-dearer = { $do } now: you cannot win this trick, and at { $cost } it costs more than { $bad }.
reason-dump-dearer-worse = { $bad } is costly, but you could be rid of a card that costs still more.
reason-dump-barer = { $do } now: you cannot win this trick, and with { $guards } it is in more danger than { $bad }.
reason-dump-barer-worse = { $bad } is costly, but you could be rid of a costly card that has fewer guards.
reason-dump-likely = { $do } now, while { $void ->
    [yes] you cannot follow suit
   *[no] it is not the winning card
}: someone else will probably take this trick and its { $cost }.
reason-dump-likely-worse = { $bad } misses a good chance to hand a very costly card to someone else.
reason-dump-forced = { $do }: the only { $suit } still out are higher, so whoever holds one has to take it and its { $cost }.
reason-dump-forced-worse = { $bad } misses a chance to hand over a very costly card. Count which cards of its suit are still out.
reason-dump-hopeful = { $do } now, and hope that someone { $twin ->
    [yes] cancels it with the other { $good }, or has
   *[no] has
} to cover it with { $above }. It comes back to you { $chance }{ $best ->
    [yes] , and you will not get a better moment.
   *[no] , and that risk is worth taking.
}
reason-dump-hopeful-worse = { $bad } only puts off the trouble. You hold a very costly card, and its chances will not get better than they are now.
reason-dump-cheapest = { $do }: every card that you may play is costly and goes over { $winning }, and at { $cost } this is the cheapest. The dearer ones may yet be thrown on someone else.
reason-dump-cheapest-worse = { $bad } may well win this trick, and you could win it with a card that costs less.
reason-dump-doomed = { $do } and pay its { $cost } now. It hurts, but if you wait you still take it { $chance }, and often with more points beside it.{ $then ->
    [yes] { " " }Then try to give up the lead with { $exit }.
   *[no] { "" }
}
reason-dump-doomed-worse = { $bad } only puts off the trouble. You will probably take your costliest card anyway, and later more points may come with it.
reason-shed-discard = { $do } while you cannot follow suit. { $lurks }, and as long as you hold { $good } you may be forced to capture it.
reason-shed-discard-worse = { $bad } leaves you with a card that can capture { $prey }, when you could be rid of it for nothing.
reason-shed-under = { $do } now, while { $winning } is winning. { $lurks }, and later { $good } could capture it.
reason-shed-under-worse = { $bad } leaves you with a card that can capture { $prey }, when it could go under { $winning }.
reason-shed-last = { $do } now: you play last, so { $prey } cannot land on this trick. Kept, { $good } could capture it later.
reason-shed-last-worse = { $bad } misses a safe moment. You play last and { $prey } is not in the trick, yet you keep a card that could capture it later.
reason-shed-passed = { $do } now: you passed { $prey } to { $who }, who has already played, so it cannot land on this trick. Kept, { $good } could capture it later.
reason-shed-passed-worse = { $bad } misses a safe moment. You passed { $prey } to { $who }, who has already played to this trick.
reason-shed-safe = { $do } now: nobody who plays after you can have { $prey }, so it cannot land on this trick. Kept, { $good } could capture it later.
reason-shed-safe-worse = { $bad } misses a safe moment. Nobody who plays after you can have { $prey }, yet you keep a card that could capture it later.
reason-shed-charged = { $do } now: { $prey } is charged, so it may not be played to the first trick of its suit unless its holder has no other.
reason-shed-charged-worse = { $bad } misses your safest moment: { $prey } is charged, so it is usually barred from this first trick of its suit.
reason-shed-gamble = { $do } now, while { $prey } is not in the trick: on a later one it could be forced to capture { $prey }. It captures { $prey } { $risk } here{ $best ->
    [yes] , and you will not get a better moment.
   *[no] , and that risk is worth taking.
}
reason-shed-gamble-worse = { $bad } is safe for now, but it leaves you a card that can capture { $prey } later, at a worse moment.

## Following suit.

reason-duck-high = { $all ->
    [yes] { $do }: none of your { $suit } beats { $winning }, so let the higher one go and keep { $bad } for a trick where you need to get lower.
   *[no] { $do }: it goes under { $winning } just as { $bad } does, and you keep the lower card for a trick where you need it.
}
reason-duck-high-worse = { $bad } is lower than it needs to be. A higher card also goes under { $winning }, and you will miss the low one later.
reason-duck-high-points = { $do }: this trick already costs { $cost }, so stay under { $winning }. Use the highest card that does, and keep { $bad } for a trick where you need to get lower.
reason-duck-high-points-worse = { reason-duck-high-worse }
reason-duck-either = { $do }: it loses to { $winning } just as { $bad } does, { $point ->
    [under] and which of the two goes hardly matters. What counts is to stay under.
    [low] and which of the two goes hardly matters, since you still have { $low } to duck with later.
   *[habit] so it matters little. The usual habit is to let the higher card go, and that is about as good here.
}
reason-duck-no-hurry = { $highest ->
    [yes] { $do }, your highest card under { $winning }
   *[no] { $do } and stay under { $winning }
}, so that someone else has to lead. { $then ->
    [guarded] You still have lower cards beneath { $bad }, so there is no hurry to be rid of it, though that would do about as well.
    [wins] Being rid of { $bad } would do about as well, but it wins this trick, and you would have to lead yourself.
   *[may] Being rid of { $bad } would do about as well, but if it won you would have to lead yourself.
}
reason-duck-queen = { $do } and stay under { $winning }: { $card } is in this trick, so it costs { $cost }.
reason-duck-queen-worse = { $bad } beats { $winning } in a trick that holds { $card } and already costs { $cost }.
reason-duck-points = { $highest ->
    [yes] { $do }, your highest card under { $winning }
   *[no] { $do } and stay under { $winning }
}: this trick already costs { $cost }, and { $bad } would put you on top of it.
reason-duck-points-worse = { $bad } goes over { $winning } in a trick that already costs { $cost }, and you could stay under.
reason-duck = { $highest ->
    [yes] { $do }, your highest card under { $winning }, and let someone else take this trick.
   *[no] { $do } and stay under { $winning }, so that someone else takes this trick.
}
reason-duck-worse = { $bad } goes over { $winning }, and this trick is likely to cost you more than it saves.
reason-duck-no-exit = { $do } and stay under { $winning }. Winning with { $bad } would put you on lead, and you have no card that is sure to get you off it again.
reason-duck-no-exit-worse = { $bad } goes over { $winning }. If it wins you must lead, and you have no card that is sure to get you off lead again.
reason-duck-high-guard = { $do } and keep { $bad } as the last guard of { $card }. It may win the next round of { $suit }, and then you can change the suit before { $card } is forced out.
reason-duck-high-guard-worse = { $bad } is the better guard to keep for { $card }: it may win the next round of { $suit }, and let you change the suit.
reason-duck-to-discard = { $do } and stay under { $winning }, so that someone else leads. If they lead { $empty }, you can throw away { $card }; winning with { $bad } gives up that chance for a trick.
reason-duck-to-discard-worse = { $bad } goes over { $winning }. If it wins you must lead, when you would like someone else to lead { $empty } and give you a discard.
reason-duck-spare-guards = { $do } and stay under { $winning }. Winning with { $bad } would put you on lead, and your surest ways off it are the guards that { $card } needs.
reason-duck-spare-guards-worse = { $bad } goes over { $winning }. If it wins you must lead, and your surest ways off lead are the guards that { $card } needs.
reason-duck-spare-exit = { $do } and stay under { $winning }. Winning with { $bad } would put you on lead, and getting off it would use up { $exits }, which you need later.
reason-duck-spare-exit-worse = { $bad } goes over { $winning }. If it wins you must lead, and getting off lead would use up { $exits }, which you need later.
reason-duck-lead = { $do } and stay under { $winning }. Winning with { $bad } would put you on lead, and leading spends the low cards that keep you safe.
reason-duck-lead-worse = { $bad } goes over { $winning }. If it wins you must lead, and leading spends the low cards that keep you safe.
reason-first-trick = { $do }: { $banned ->
    [yes] points are barred from the first trick
   *[no] nearly everyone can follow to the first trick, so it seldom holds points
}. It is the cheapest moment to be rid of a high card, and you keep { $bad } for ducking later.
reason-first-trick-worse = { $bad } wastes the first trick. { $banned ->
    [yes] Points are barred from it
   *[no] It seldom holds points
}, so this is the moment for a higher card.
reason-win-high = { $do }: { $sure ->
    [yes] { $all ->
        [yes] you must win this trick whatever you play
       *[no] { $bad } would win this trick too
    }
   *[no] judging by the play so far, even { $bad } wins this trick { $chance }
}, so spend the higher card on it and keep the lower one, which has more chance of losing a trick later.
reason-win-high-worse = { $bad } { $sure ->
    [yes] wins
   *[no] probably wins
} this trick anyway, and it leaves you with a higher card to win another.
reason-cannot-duck = { $do }: none of your { $suit } gets under { $winning }, so spend the highest and keep the lower { $bad }, which has more chance of losing a later trick.
reason-cannot-duck-worse = { $bad } does not get under { $winning } either, and it leaves you with a higher card to win another trick.
reason-high-covered = { $do }: { $twin ->
    [yes] its twin is still out and may cancel it, and{ " " }
   *[no] { "" }
}the trick still goes to someone else { $chance }, so this is a cheap way to be rid of it, and you keep the lower { $bad }.
reason-high-covered-worse = { $bad } is lower than it needs to be. A player after you will probably take this trick anyway, so a higher card could go cheaply.
reason-under-her = { $do }: it is too low to capture { $prey }, so this is a fairly safe trick to spend it on, and you keep the lower { $bad } for later.
reason-under-her-worse = { $bad } is lower than it needs to be. A higher card that cannot capture { $prey } is fairly safe here, and you will miss the low one later.
reason-high-guard = { $do }: you hold { $card } yourself, so { $over ->
    [yes] { $good } cannot capture it. Spend the high card while that is safe, and keep the lower ones to guard { $card }.
   *[no] nobody can drop it on you. Any lower card guards it equally, so spend this one and keep { $bad } for ducking.
}
reason-high-guard-worse = { $bad } is lower than it needs to be. You hold { $card } yourself, so a higher card is fairly safe here.
reason-keep-back = { $do } and hold { $bad } back until it can go { $higher ->
    [yes] under a higher card or{ " " }
   *[no] { "" }
}on another suit.
reason-keep-back-worse = { $bad } is better held back until it can go { $higher ->
    [yes] under a higher card or{ " " }
   *[no] { "" }
}on another suit.
reason-too-low = { $do }, which is too low to capture { $prey }.
reason-too-low-worse = { $bad } is high enough to capture { $prey }, and you have a card that is not.
reason-free-trick = { $do } and take the trick: you play last and it holds no points, so you are rid of { $good } for nothing and keep the lower { $bad }.
reason-free-trick-worse = { $bad } misses a free trick. You play last and it holds no points, so a higher card would cost nothing now.
reason-win-for-lead = { $do } and take the trick: you play last and it holds no points. Once { $winning } has gone, { $bad } is just as strong, so what you gain is the lead, { $any ->
    [yes] and you can choose another suit than that of your { $card }.
   *[no] and the choice of the next suit.
}
reason-win-for-lead-worse = { $bad } gives up the lead when you could take it for nothing, and choose the next suit yourself.
reason-cheap-trick = { $do } and pay { $cost } for this trick: you play last, so it can get no dearer. { $lowest ->
    [yes] That keeps the lower { $bad }, to duck with or to get off lead.
   *[no] That rids you of a high card, and keeps the low ones for ducking and for getting off lead.
}
reason-cheap-trick-worse = { $bad } keeps a higher card that is likely to cost you more later than this trick would now.
reason-high-early = { $do } while it is fairly safe: with { $many } still out, whoever plays after you can probably follow suit{ $own ->
    [yes] , and { $prey } is in your own hand
   *[no] { "" }
}. Later, a player who has run out could throw points on it.
reason-high-early-worse = { $bad } keeps a high card for later, when players have run out of its suit and can throw points on it. Now it is fairly safe.
reason-high-now = { $do } now. It { $wins }, { $dear ->
    [yes] and { $price }, but
   *[no] but { $price }, and
} { $gain ->
    [keeps] you keep the lower { $bad }, which has more chance of losing a later trick.
    [due] it would probably win a trick later anyway. Pay while you still have { $exit } to get off lead with.
    [void] { $good } is the last of your { $suit }, so you can throw { $card } if they are led again.
    [plain] you are rid of a card that could put you on lead at a worse moment.
    [several] your high { $suit } may win tricks whenever they are played, and later tricks tend to hold more points.
   *[rid] you are rid of a card that could win a trick later, when more points may fall on it.
}
reason-high-now-worse = { $bad } keeps a high card that could go fairly cheaply now, and may win a dearer trick later.
reason-high-harmless = { $do }: it { $wins }, but { $price }, { $settled ->
    [yes] and you do about the same in the end whichever card goes first.
   *[no] and it spends none of your lowest cards.
}
reason-high-for-exit = { $do } and save { $bad }, which you will need for getting off lead later. { $good } { $wins }, but { $price }.
reason-high-for-exit-worse = { $bad } is one of your few safe ways off lead, and you will need it more later than you do now.
reason-high-for-low = { $do } and save the lower { $bad }: you still hold { $card }, so you will need a low card to duck with. { $good } { $wins }, but { $price }.
reason-high-for-low-worse = { $bad } is the card that you will need for ducking a dearer trick, since you hold higher { $suit } too.
reason-leave-room = { $do }: { $stake ->
    [points] this trick holds points
    [risk] points may be thrown on this trick
   *[lead] you would rather not have to lead
}, so leave room for a player after you to go over. { $good } { $wins }, while { $bad } { $badwins }.
reason-leave-room-worse = { $bad } is too likely to win this trick. A lower card leaves room for a player after you to go over it.
reason-over-either = { $do }: a player after you is all but sure to go over it, as they would over { $bad }, so { $slips ->
    [yes] it matters little. The lower card is a shade safer, since it also stays under { $under }.
   *[no] there is next to nothing to choose between them.
}
reason-over-lower = { $do }: you { $sure ->
    [yes] win
   *[no] will probably win
} this trick with it or with { $bad }, and it matters little which. The usual habit is to spend the higher card, and that is about as good here.
reason-over-middle = { $do }, and keep { $low } for ducking later. { $safe ->
    [yes] It is too low to capture { $prey }, so this is a fair trick to spend it on
   *[no] That rids you of a higher card
}, and it is less likely than { $high } to put you on lead. It is a close call.
reason-win-either = { $do }: you win this trick with either card, and { $bad } beats nothing still out that { $good } does not, so keeping it is no greater risk.
reason-win-to-smoke = { $do } to get the lead: { $price }, and then you can lead { $next } to drive out { $prey }.
reason-win-to-smoke-worse = { $bad } gives up the chance of the lead, which you could use to drive out { $prey }.
reason-win-to-switch = { $do } and take the trick, which holds no points. Then you lead, and can turn to another suit before more rounds of { $suit } force out { $card }.
reason-win-to-switch-worse = { $bad } leaves the lead with someone who can play { $suit } again and force out { $card }. This trick holds no points.
reason-win-to-void = { $do } to get the lead: { $price }. Then you can lead { $next } to run out of { $nextsuit }, so that { $card } can be thrown away on them.
reason-win-to-void-worse = { $bad } gives up the chance of the lead, which you could use to empty a short suit.
reason-win-to-exit = { $do }: { $price }, so you are rid of a high card, and { $next } can get you off lead again.
reason-win-to-exit-worse = { $bad } lets someone else choose the next suit, when you could take the lead and give it up safely.

## Leading.

reason-smoke = { $do } to smoke out { $prey }: your card is too low to capture it, and each round of { $suit } takes a guard from its holder.{ $also ->
    [higher] { " " }It does that as well as { $bad } would, so keep the lower card.
    [last] { " " }It is also the last of your { $suit }, so you can discard when they are led again.
   *[no] { "" }
}
reason-smoke-worse = { $also ->
    [higher] { $bad } is lower than it needs to be: a higher card of the suit cannot capture { $prey } either.
   *[no] { $bad } gives the holder of { $prey } time to run out of a suit and throw it on you. You have a safe way to force it out.
}
reason-force = { $do } to force out { $prey }: { $alone ->
    [yes] no other card of its suit is still out, so its holder has to win this trick with it.
   *[no] no lower card is still out to guard it, so its holder has to play it or spend a higher one, and you cannot win the trick.
}
reason-force-worse = { $bad } lets the holder of { $prey } wait. No { $suit } below { $prey } are still out, and you have a safe way to force it.
reason-long-suit = { $do }: you hold { $card } yourself, so a trick in { $suit } is cheap even if you win it, and you still have { $left } guards after this one.
reason-long-suit-worse = { $bad } is not your cheapest lead. You hold { $card } with guards to spare, so nobody can drop it on you.
reason-lead-over-own = { $do }: you hold { $card } yourself, so nobody can drop it on you. That makes this a cheap trick on which to be rid of a high card, and your low ones stay for later.
reason-fare = { $fare ->
    [sure] { " " }Someone else has to take this trick, too.
    [loses] { " " }Someone else will probably take this trick, too.
    [cheap] { " " }It { $wins }, but that should be cheap.
   *[no] { "" }
}
reason-void-now = { $do }, the last of your { $suit }. Whenever they are led after that, you can throw away a card such as { $card }.{ $fare }
reason-void-now-worse = { $bad } misses the chance to empty a suit, which would let you throw away a dangerous card later.
reason-void-soon = { $do } to shorten your { $suit }: once { $left } has gone too, you can throw away a card such as { $card } on them.{ $fare }
reason-void-soon-worse = { $bad } does nothing to empty your short suit, which would let you throw away a dangerous card later.
reason-spare = { $any ->
    [yes] { " " }You can spare it, since you still have { $cards } for later.
   *[no] { "" }
}
reason-sure-loser = { $do } to give up the lead: all the { $suit } still out are higher, so someone else takes this trick.{ $spare }
reason-sure-loser-worse = { $bad } does less for you than a lead that nobody can duck, and you hold one.
reason-lead-low = { $do } to give up the lead: with { $sure ->
    [yes] { $above }
   *[no] up to { $above }
} still out above it, someone else takes the trick { $chance }.{ $spare }
reason-lead-low-worse = { $bad } is not your best way to give up the lead. You have a low card that does it more cheaply.
reason-lead-middle = { $do }: someone else takes the trick { $chance }, so you give up the lead with it and keep the lower { $low } for later.
reason-lead-middle-worse = { $bad } misses the chance to lead a middling card while someone is still likely to go over it.
reason-lead-while-covered = { $do } now, while it can still be beaten in { $suit }: someone else takes the trick { $chance }, and you are rid of a card that could win a dearer one later.
reason-lead-while-covered-worse = { reason-lead-middle-worse }
reason-lead-before-dead = { $do } now, while it can still lose: with { $few } still out, the suit will soon be yours alone. Someone else takes this trick { $chance }, and { $badsuit } will last longer, so { $bad } can wait.
reason-lead-before-dead-worse = { $bad } will get you off lead later too, while another suit is about to run out and leave your cards in it as winners.
reason-lead-may-lose = { $do } while it may still lose: someone else takes the trick { $chance }. If it wins, you are at least rid of a card that could have won a later one. All in all, { $price }.
reason-lead-spare-exit = { $do } while it may still lose: someone else takes the trick { $chance }, and you are rid of a card that could win one later. That saves { $exit }, a surer way off lead, for when you need it.
reason-lead-spare-exit-worse = { $bad } spends a good way off lead too soon. A riskier card may still lose a trick now, and is harder to be rid of later.
reason-lead-to-draw = { $do }, although it guards { $card }: each round draws { $suit } that the others could lead through { $card } later. It { $wins }, and nobody can drop { $card } on it.
reason-lead-to-draw-worse = { $bad } leaves the others all the { $suit } that they could lead through your { $card }.
reason-strip = { $do } first: with { $few } still out, it draws cards that could put you back on lead later. Then try to give up the lead with { $exit }.
reason-strip-worse = { $bad } leaves you with a sure winner, and the others can use its suit to put you back on lead.
reason-draw-last = { $do } to draw { $card }, the only other card of its suit: { $price }, and after it nobody can put you on lead with { $suit }.
reason-draw-last-worse = { $bad } leaves { $card } out, and its holder can use it to put you back on lead.
reason-cash-first = { $do } first: it is likely to win a trick whenever you play it, and { $price }. Then try to give up the lead with { $exit }, which you have saved for that.
reason-cash-first-worse = { $bad } leaves you with a card that is likely to win a trick later, when you may have no way off lead.
reason-slim-chance = { $do }: it { $wins }, but { $over } can go over it and not over { $bad }, so it has more chance of getting you off lead.
reason-slim-chance-worse = { $bad } is even likelier to keep you on lead than a lower card of its suit.
reason-best-chance = { $do }: judging by the play so far, it is your best chance to get off lead, since someone else takes the trick { $chance }.
reason-best-chance-worse = { $bad } is likely to keep you on lead, and another card has a better chance of getting you off it.
reason-only-way-out = { $do }: your other suits must win, so { $suit } are your only way of losing the lead, now or later. It may well win, and { $price }.
reason-only-way-out-worse = { $bad } must win, and the others may use it to throw away the cards that could take the lead from you.
reason-cash-dead = { $do } now: no one else has any { $suit }, so it must win, { $free ->
    [yes] but they have no points left to throw on it, so it costs nothing.
   *[no] and the others can throw what they like on it. Here that still costs no more than your other leads.
}
reason-cash-dead-worse = { $bad } does worse here than a lead that is sure to win.
reason-least-bad = { $do }: it is likely to win about { $cost }, but no lead is safe here, and this one costs least.
reason-least-bad-worse = No lead is safe here, but { $bad } is likely to win more points than another would.

## Throwing a card away.

reason-top-card = no higher card of its suit is out
reason-beats = it beats { $below } of the { $out } still out
reason-may-win = it can still be made to win a trick
reason-throw-danger = { $do } while you can: { $standing }{ $cover ->
    [none] , and you have no lower card to duck with.
    [poor] , and even your lowest, { $low }, can be made to win a trick.
    [lower] , and { $low } has more chance of ducking.
    [rest] , and without it you have only the low { $low } in { $suit }.
    [one] , and { $low } is your only really low card there.
    [lead] , so it is a poor card to be left with if you have to lead.
   *[some] , so it is in danger once your low ones are gone.
}
reason-throw-danger-worse = { $bad } wastes a free discard: you keep a card that is more likely to win a trick with points in it.
reason-throw-one-of-many = { $do }: { $cards } can each be made to win a trick, and you have nothing lower in { $suit }. One discard does not cure that, but it brings you nearer to being out of the suit.
reason-throw-one-of-many-worse = { reason-throw-danger-worse }
reason-throw-highest = { $do }, the top of your { $suit }: { $safe ->
    [yes] you are unlikely to win any more points, so use the free discard on a high card and keep the lower ones
   *[no] no card of yours is in much danger, so use the free discard on one that could win a trick, and keep the low ones for ducking
}{ $penalty ->
    [yes] . It hands the winner a penalty card, too.
   *[no] .
}
reason-throw-highest-worse = { reason-throw-danger-worse }
reason-throw-nine = { $do }: if you had to play it when { $suit } are led, it would send a trick full of points round again.
reason-throw-nine-worse = { $bad } leaves you with a nine that could send a trick full of points round again.
reason-throw-dead = { $do }: no one else has any { $suit }, so if you ever have to lead it, it wins the trick and any points in it.
reason-throw-dead-worse = { $bad } leaves you with a card of a suit that only you hold. If you ever have to lead it, it wins.
reason-throw-points = { $do }: { $safe ->
    [yes] you are unlikely to win any more points, so use the discard to hand
   *[no] your other cards can wait, so use the discard to hand
} { $cost } to whoever takes this trick.
reason-throw-points-worse = { $bad } misses a free chance to hand a penalty card to someone else.
reason-throw-own-point = { $do }: it hands { $cost } to whoever takes this trick. Kept, it may end up in a trick that you win, above all if you are stuck on lead.
reason-throw-own-point-worse = { reason-throw-points-worse }
reason-throw-last = { $do }, the last of your { $suit }: { $wins ->
    [yes] it could still be made to win a trick, and without it you can
   *[no] that lets you
} discard whenever they are led.
reason-throw-last-worse = { $bad } misses the chance to empty a suit, so that you can discard whenever it is led.
reason-throw-from-long = { $do }: with { $low } to duck with, none of your higher { $suit } is in much danger, not even { $top }. So one of them can go, and the low ones should stay.
reason-throw-higher = { $do }: it is higher than { $bad }, and low cards are the ones to keep for ducking when { $suit } are led.
reason-throw-higher-worse = { $bad } is the better card to duck with, so throw a higher one.
reason-throw-safe-hand = { $do }: with the cards that are still out, you are unlikely to win a trick with points in it{ $why ->
    [top] . All the same, throw from the top of a suit, and keep the lower cards to duck with.
    [beats] . All the same, { $good } beats { $under }, so it is better gone.
    [dead] . No one else can lead { $suit }, so you will never need { $good } to duck with.
   *[spare] , and this one can be spared.
}
reason-throw-never-again = { $do }: none of your cards beats anything still out in its suit, so you cannot win another trick, whichever you keep.
reason-throw-doubled = { $do }: { $same ->
    [yes] it is a spare, since { $low } does the same job of ducking in { $suit }.
   *[no] it could win a trick that { $low } would lose, and you still have that to duck with in { $suit }.
}
reason-throw-doubled-worse = { reason-throw-spare-worse }
reason-throw-spare = { $do }: it is the card that you will miss least.
reason-throw-spare-worse = { $bad } is more use to you later than another card that you could throw.

## Shooting the moon.

reason-moon-goal = { $planned ->
    [yes] go for the moon
   *[no] keep a chance of the moon
}
reason-moon-run = { $do } and { $goal }: nothing still out can beat it, so you keep the lead and any points that fall.
reason-moon-run-worse = { $bad } makes the moon less likely than cashing a card that nothing can beat.
reason-moon-draw = { $do } and { $goal }: nothing still out can beat it, and it draws the others’ { $suit }, so that your lower ones can become winners.
reason-moon-draw-worse = { $bad } makes the moon less likely. Draw the others’ cards with your top ones first, so that your lower ones can win.
reason-moon-likely = { $do } and { $goal }: it has to get past the higher { $suit } some time, and now it holds the trick { $chance }.{ $sure ->
    [yes] { " " }Your sure winners can wait, and may get you the lead back.
   *[no] { "" }
}
reason-moon-likely-worse = { $bad } makes the moon less likely than a lead that will probably hold the trick.
reason-moon-lose-early = { $do } and { $goal }: it will probably lose, and it is better to lose a trick now than later, when there are more likely to be points in it.
reason-moon-lose-early-worse = { $bad } makes the moon less likely. It keeps a loser for later, when the trick that you lose will hold points.
reason-moon-take = { $do } and { $goal }: this trick holds points, and a shooter needs every one.
reason-moon-take-worse = { $bad } is too likely to let this trick’s points go, and with them your chance of the moon.
reason-moon-get-lead = { $do } and { $goal }: a shooter wants the lead, and cannot risk someone else winning a trick that points may fall on.
reason-moon-get-lead-worse = { $bad } makes the moon less likely: a shooter wants this trick, and the lead that comes with it.
reason-moon-win-low = { $do } and { $goal }: it already beats { $winning }, and you keep the higher { $bad } to win another trick.
reason-moon-win-low-worse = { $bad } spends a higher card than this trick needs, and you will want it for the moon.
reason-moon-duck = { $do } and { $goal }: there are no points in this trick so far, so get rid of a loser and keep { $bad } for a trick that you must win.
reason-moon-duck-worse = { $bad } spends a winner on a trick with no points in it so far, and you will want it for the moon.
reason-moon-keep-high = { $do } and { $goal }: a shooter ducks low, and keeps { $bad }, which has the better chance of winning a trick.
reason-moon-keep-high-worse = { $bad } spends a higher card than you need to, and you will want it for the moon.
reason-moon-hold-points = { $do } and { $goal }: { $bad } on someone else’s trick would end that at once.
reason-moon-hold-points-worse = { $bad } gives a penalty card to someone else, and that ends your chance of the moon.
reason-moon-throw-loser = { $do } and { $goal }: it could lose a trick later, and a shooter throws losers and keeps winners.{ $last ->
    [yes] { " " }It is your last card of that suit, too.
   *[no] { "" }
}
reason-moon-throw-loser-worse = { $bad } makes the moon less likely: a shooter throws the card that is most likely to lose a trick.
reason-moon-throw-spare = { $do } and { $goal }: it gives no points away, and you have enough winners without it.
reason-moon-throw-spare-worse = { $bad } is a card that you need for the moon, and you have one to spare.
reason-moon-by-dummy = { $do } and { $goal }: you play the dummy’s card next, and it can win this trick for you, so the points in it are safely yours.
reason-moon-by-dummy-worse = { reason-moon-try-worse }
reason-moon-try = { $do } and { $goal }: { $points ->
    [yes] it may lose you the points in this trick, but no other card gives you a better chance of taking them all.
   *[no] no other card gives you a better chance of it.
}
reason-moon-try-worse = You could still shoot the moon, and { $bad } makes that less likely.
reason-moon-give-up = { $do } and give up the moon: after { $bad } it would come off only { $chance }, and a moon that fails is costly.
reason-moon-give-up-worse = { $bad } chases a moon that comes off only { $chance }, and a moon that fails is costly.

## Stopping the moon.

reason-threat = { $side ->
    [yes] the other side has
   *[no] { $who } has
} every { $hearts ->
    [yes] heart
   *[no] point
} so far
reason-stop-pay = { $do } and { $sure ->
    [yes] take
   *[no] go for
} this trick { $planned ->
    [yes] to stop the moon
   *[no] to rule out a moon
}: { $threat }. It costs you { $sure ->
    [yes] { $cost }
   *[no] about { $cost }
}, which is cheap beside a moon.
reason-stop-pay-worse = { $bad } lets a chance to stop the moon go by: { $threat }, and a few points are a small price.
reason-stop-split = { $do } to stop the moon: { $threat }, and someone else is winning this trick, so a penalty card in it { $sure ->
    [yes] ends
   *[no] may end
} the threat.
reason-stop-split-worse = { $bad } misses a chance to stop the moon: { $threat }, and someone else is winning this trick.
reason-stop-throw-hope = { $do } to stop the moon: { $threat }, but a player after you may go over { $winning } and take this penalty card. That ends the threat { $chance }.
reason-stop-throw-hope-worse = { $bad } misses a chance to stop the moon: { $threat }, and a player after you may yet take this trick and any penalty card in it.
reason-stop-spare = { $do }: { $threat }, and you cannot count on any discard to stop the moon on this trick. { $then ->
    [keep] So keep { $bad }, which is more use for getting a penalty card to someone else later.
    [nothing] Keeping it would not help later either, so any card will do.
   *[watch] So let a card go that you can spare, and watch for a later trick that someone else wins.
}
reason-stop-lead-points = { $do } to stop the moon: { $threat }, and this puts a penalty card in a trick that goes to someone else { $chance }.
reason-stop-lead-points-worse = { $bad } makes the moon easier: { $threat }, and you could lead points that someone else may win.
reason-stop-lead-thin = { $do } to stop the moon: { $threat }, and a player with no { $suit } can throw a penalty card on this trick. That lands on someone else, and ends the threat, { $chance }.
reason-stop-lead-thin-worse = { $bad } makes the moon easier: { $threat }, and another lead gives someone the chance to throw a penalty card on a different player.
reason-stop-keep = { $do } and keep { $bad } as a stopper: { $threat }, and you may need to win a trick with points in it to stop the moon.
reason-stop-keep-worse = { $bad } spends a card that could stop the moon, and { $threat }.
reason-stop-guard = { $do } and keep { $bad } to guard { $stopper }: { $threat }, and { $stopper } can stop the moon only if it outlasts the higher cards.
reason-stop-guard-worse = { $bad } guards { $stopper }, which you may need to stop the moon: { $threat }.
reason-stop-starve = { $do } and keep { $bad }: { $threat } and is winning this trick too. Save your penalty cards for someone else’s trick, where one would stop the moon.
reason-stop-starve-worse = { $bad } feeds a moon: { $threat } and is winning this trick too.
reason-stop-no-feed = { $do } and keep { $bad }: { $threat }, and would probably win a penalty card that you led. Thrown on someone else’s trick, it stops the moon.
reason-stop-no-feed-worse = { $bad } is likely to feed a moon: { $threat }. Save it to throw on someone else’s trick.
reason-stop-overtake = { $do } and go for this trick: { $threat }, and { $points ->
    [yes] its points would stop the moon
   *[no] winning it keeps the lead from the shooter, and any point thrown on it stops the moon
}.
reason-stop-overtake-worse = { $bad } makes the moon easier: { $threat }, and you could go for this trick.
reason-stop-insure = { $do } and go for this trick: a few points now are cheap insurance, because once you have one, no opponent can shoot the moon.
reason-stop-insure-worse = { $bad } lets the first points go to a player who may take them all. Taking a few yourself is cheap insurance.
reason-stop-first-point = { $do }: { $danger ->
    [yes] it is a danger to keep, and{ " " }
   *[no] { "" }
}an early penalty card for this trick’s winner means that nobody else can shoot the moon.
reason-stop-first-point-worse = { $bad } leaves the moon open to everyone. An early penalty card for this trick’s winner would rule the others out.
reason-stop-keep-early = { $do } and keep { $bad } as a stopper: you may need to win one trick with points in it if someone tries for the moon.
reason-stop-keep-early-worse = { $bad } spends a card that you may need to stop someone’s moon.

## The scoreboard.

reason-end-not-yet = { $do } to keep the match going: you are not in front, and { $who } has { $total }, close to the { $target } that ends it. { $how }
reason-end-not-yet-worse = { $bad } sends points to { $who }, who has { $total }. The match ends at { $target }, and you are not in front.
reason-end-hold-back = { $do } and hold { $bad } back: { $who } may take this trick, and is only { $room } from ending the match while you are not in front.
reason-end-hold-back-worse = { $bad } may go to { $who }, who is only { $room } from ending the match while you are not in front.
reason-end-now = { $do } to end the match while you are in front: { $who } has { $total }, close to the { $target } that ends it. { $how }
reason-end-now-worse = { $bad } is more likely to let the match go on. You are in front, and { $who }, on { $total }, could be pushed to { $target }.
reason-leader = { $do } to aim at { $who }, who with { $total } is { $ahead ->
    [yes] your nearest rival
   *[no] the one to catch
}. { $how }
reason-leader-worse = { $bad } is too kind to { $who }, who with { $total } is { $ahead ->
    [yes] your nearest rival
   *[no] the one to catch
}.
reason-how-gives = { $card } { $good ->
    [yes] puts
   *[no] would put
} points in a trick which that player { $winning ->
    [yes] is winning.
   *[no] may win.
}
reason-how-overtakes = { $card } { $good ->
    [yes] takes
   *[no] would take
} this trick and its points away from that player.
reason-how-saves = That player cannot win this trick, so { $card } { $good ->
    [yes] is better saved for one that they can.
   *[no] is better spent on it now.
}
reason-how-later = Over the rest of the deal, { $good } sends { $more ->
    [yes] more
   *[no] fewer
} points that way than { $bad } does.
reason-how-takes = That player takes this trick { $chance } after { $good }, and { $otherwise } after { $bad }.
reason-how-waits = That player will probably not win this trick, so save { $cards } for one that they do.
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

reason-pass-subject = { $count ->
    [one] it
   *[other] { $card }
}
reason-pass-queen = Pass { $cards }: { reason-pass-subject } has { $guards }, so leads of { $suit } could soon force you to play it and pay its { $cost }{ $also ->
    [yes] , and { $catchers } could capture it in someone else’s hand.
   *[no] .
}{ $short }
reason-pass-queen-worse = This pass keeps a very costly card, or one that could capture it, with too few guards.
reason-pass-guarded-queen = Pass { $cards }: with { $others } beside it, { $card } would not soon be forced out, but you would still have to find a moment to be rid of its { $cost }.
reason-pass-catcher = Pass { $cards }: { reason-pass-subject } has { $guards }, so it could be forced to capture { $prey }.{ $short }
reason-pass-catcher-worse = This pass keeps a poorly guarded card that could be forced to capture { $prey }.
reason-pass-one-too-many = Pass { $cards }: your low { $suit } may guard one costly card, but not both { $card } and { $other }.{ $short }
reason-pass-one-too-many-worse = This pass keeps more costly cards in one suit than your low ones can guard.
reason-pass-top-guarded = Pass { $cards }: { $length } guards would protect { $card } for a while, but it is your one card in { $suit } that could cost you { $prey }.
reason-pass-top-guarded-worse = This pass keeps a card that can cost you { $prey }, and here its guards are not reason enough.
reason-pass-void = Pass { $cards } to empty your { $suit }{ $high ->
    [yes] , where you have no really low card to save { $card } from winning a trick
   *[no] { "" }
}{ $again ->
    [yes] { "." }
   *[no] { "." } Unless you are passed more, you can throw away a dangerous card whenever they are led.
}
reason-pass-void-worse = This pass misses the chance to empty a suit, which would let you throw away dangerous cards.
reason-pass-shorten = Pass { $cards } to shorten your { $suit }: with only { $left } left, you will soon be able to throw dangerous cards on them.
reason-pass-shorten-worse = This pass misses the chance to shorten a suit, which would soon let you throw away dangerous cards.
reason-pass-shorten-high = Pass { $cards } to shorten your { $suit } to { $left }. { $top } can win an early trick while it is still cheap, and soon you can discard on the suit.
reason-pass-shorten-high-worse = { reason-pass-shorten-worse }
reason-pass-middle-heart = Pass { $cards } and keep { $higher }: a heart that you can beat makes it hard for its new owner to shoot the moon.
reason-pass-middle-heart-worse = This pass makes a moon easier for someone else. A heart that you can beat later would spoil it.
reason-pass-high = Pass { $cards }: { $cover ->
    [none] you have no really low card in { $suit } to duck with, so { $card }
    [one] { $low } is the only really low card that you keep in { $suit }, so { $card }
   *[some] the late rounds of a suit are when others throw points on it, and by then your low { $suit } may be gone, so { $card }
} { $likely ->
    [yes] is likely to win a trick
   *[no] could win a trick
}{ $costly ->
    [yes] , and that trick is sure to hold points.
   *[no] .
}{ $short }
reason-pass-high-worse = This pass keeps a high card that may win a trick once its low cards are gone.
reason-pass-short = { $count ->
    [0] { " " }That also empties your { $suit }.
    [one] { " " }With only { $left } left, you will soon be able to discard on { $suit } too.
   *[other] { "" }
}
reason-pass-thin = Pass { $cards }: your high { $suit } can each win a trick, and this leaves fewer of them beside { $higher }.
reason-pass-thin-worse = This pass keeps too many high cards in one suit, and each of them could win a trick.
reason-pass-spare = Pass { $cards } to make up the number:{ $safe ->
    [yes] { " " }your { $suit } are in little danger either way, and
   *[no] { "" }
} you will miss { $count ->
    [one] this one
   *[other] these
} least.
reason-pass-moon = Keep { $tops } { $planned ->
    [yes] and play for the moon, which comes off { $chance }
   *[no] for their control of the play, with a chance of the moon, which comes off { $chance }
}. { $passed ->
    [losers] Pass { $cards }, since a shooter cannot afford cards that lose tricks.
    [middling] Pass { $cards }: middling cards are neither sure winners for a moon nor good for ducking.
   *[spare] You can best spare { $cards } for that.
}
reason-pass-moon-worse = This hand has a real chance to shoot the moon, and this pass makes it smaller.
reason-pass-moon-too = With { $tops } you also keep a chance of the moon, which comes off { $chance }.
reason-pass-decline = Keep the hand as it is: the cards that you would be passed are likely to be worse than any that you could give away.
reason-pass-decline-worse = You do not have to pass, and the cards that you would get back are likely to be worse than these.
reason-pass-keep-queen = Keep { $card }: with { $others } beside it you can wait for a safe moment, and you know where it is.
reason-pass-keep-queen-worse = { $card } is safer in your hand than in someone else’s: with { $others } beside it you can wait for a safe moment.
reason-pass-keep-risk = That leaves you { $card } with few guards. After this pass it { $own ->
    [yes] wins a trick
   *[no] captures { $prey }
} { $risk }, and the other cards gain you more than passing it would.
reason-pass-keep-risk-worse = { $card } is a risk, but passing it means keeping a card that does more harm.
reason-pass-guard-own = Keep { $card }: it guards { $prey } when { $suit } are led.
reason-pass-guard-own-worse = { $card } is a guard: without it, { $prey } is forced out sooner when { $suit } are led.
reason-pass-guard = Keep { $card }: it can never capture { $prey }, and it is a guard if you are passed a high card of its suit.
reason-pass-guard-worse = { $card } can never capture { $prey }, and you will want it as a guard if you are passed a high card of its suit.
reason-pass-keep-low = Keep { $card }: it is low, so it lets you duck when { $suit } are led.
reason-pass-keep-low-worse = { $card } is too useful to pass: it is low, so it lets you duck when { $suit } are led.
reason-pass-keep-covered = { $named ->
    [yes] { $card } is a danger too, but it can stay: you have { $low } to play beneath it.
   *[no] { $card } can stay: with { $low } beneath it, you will seldom be forced to play it.
}
reason-pass-keep-covered-worse = { $card } is less urgent than it looks, since you have { $low } to play beneath it.
reason-pass-keep-stopper = Keep { $card }: it may win you a few hearts, but while you hold it no opponent can easily shoot the moon.
reason-pass-keep-stopper-worse = Passing { $card } hands an opponent a key card for the moon, and leaves you without it to stop one.
reason-pass-keep-bonus = Keep { $bonus }: it takes { $gain } off the score of whoever wins it, and holding it you can choose the moment.
reason-pass-keep-bonus-worse = Passing { $bonus } gives away your best chance to win it, and it takes { $gain } off your score.
reason-pass-keep-catcher = Keep { $card }: it { $own ->
    [yes] draws out the cards that could capture your { $bonus }
   *[no] is high enough to capture { $bonus }
}, which takes { $gain } off your score.
reason-pass-keep-catcher-worse = { $card } is worth keeping: it helps you to win { $bonus }, which takes { $gain } off your score.

## The bonus card, the doubler and hearts of unequal cost.

reason-bonus-catch = { $do } and go for this trick: { $card } is in it, and takes { $gain } off your score.
reason-bonus-catch-worse = { $card } is in this trick and takes { $gain } off your score, and { $bad } is not your best try for it.
reason-bonus-cash = { $do } now: it is likely to win this trick, and then it takes { $gain } off your score.
reason-bonus-cash-worse = { $bad } misses a good moment to win a trick with a card that takes { $gain } off your score.
reason-bonus-try = { $do } now: a higher card may well capture it, but if it holds it takes { $gain } off your score, and you are unlikely to get a better chance.
reason-bonus-try-worse = { $bad } passes up what may be your best chance to win { $gain } off your score.
reason-bonus-let-go = { $do }, although it takes { $gain } off the score of whoever wins it. If you keep it, it wins a trick for you { $chance }, and that is not worth waiting for.
reason-bonus-let-go-worse = { $bad } holds on to a card that is not worth waiting for with this hand.
reason-bonus-hold = { $do } and keep { $card } for a better moment: it takes { $gain } off the score of whoever wins it, and now that may well be someone else.
reason-bonus-hold-worse = { $card } takes { $gain } off the score of whoever wins it, and your chance to be that player is better later.
reason-bonus-fish = { $do } and go for this trick: { $lurks }, and a lower card could let it win, while under yours it would take { $gain } off your score.
reason-bonus-fish-worse = { $lurks } and could fall in this trick, and { $bad } is not your best try for it.
reason-bonus-catcher = { $do } and keep { $bad }: { $lurks }, and you need a higher card of its suit to capture it and take { $gain } off your score.
reason-bonus-catcher-worse = { $bad } spends a card that could capture { $card } later and take { $gain } off your score.
reason-bonus-clear = { $do } to draw out the higher { $suit }. Once they are gone, { $card } can win a trick and take { $gain } off your score.
reason-bonus-clear-worse = { $bad } does nothing to draw out the cards that can capture your { $card }.
reason-bonus-guard = { $do } and keep { $bad }: it lets you hold { $card } back until the higher { $badsuit } have gone.
reason-bonus-guard-worse = { $bad } guards { $card }: without it, { $card } may be forced out under a higher card.
reason-bonus-wait = { $do } and keep your { $badsuit } together: the lower ones let { $high } wait for { $card }, which takes { $gain } off your score.
reason-bonus-wait-worse = { $bad } spends one of the { $badsuit } that let { $high } wait for { $card }, which takes { $gain } off your score.
reason-bonus-lead = { $do } and go for this trick: on lead, you have a better chance of winning { $card }, which takes { $gain } off your score.
reason-bonus-lead-worse = { $bad } is likely to leave the lead to someone else, and on lead you have a better chance of winning { $card }.
reason-bonus-keep-winner = { $do } and keep { $bad }, which can win a late trick. That is how you may come by { $card }, which takes { $gain } off your score.
reason-bonus-keep-winner-worse = { $bad } spends a card that could win a late trick, and with it { $card }, which takes { $gain } off your score.
reason-bonus-chase = { $do }: it gives you a better chance than { $bad } of winning { $card }, which takes { $gain } off your score.
reason-bonus-chase-worse = { $bad } lowers your chance of winning { $card }, which takes { $gain } off your score.
reason-doubler-duck = { $do } and stay out of this trick: { $card } is in it, and multiplies its taker’s score by { $times }.
reason-doubler-duck-worse = { $bad } may win { $card }, which multiplies your score for the deal by { $times }.
reason-doubler-dump = { $do } now, when someone else is likely to take it: it multiplies its taker’s score by { $times }.
reason-doubler-dump-worse = { $bad } misses a chance to give away a card that could multiply your score by { $times }.
reason-doubler-risk = { $do } and not { $bad }, { $itself ->
    [yes] which could win this trick and
   *[no] which could win you { $card } and so
} multiply your score for the deal by { $times }.
reason-doubler-risk-worse = { $bad } { $itself ->
    [yes] could win this trick, and then it
   *[no] could win you { $card }, which
} multiplies your score for the deal by { $times }.
reason-doubler-shed = { $do } now: kept, it could capture { $card }, which multiplies your score for the deal by { $times }.
reason-doubler-shed-worse = { $bad } leaves you with a card that could capture { $card }, which multiplies your score by { $times }.
reason-doubler-want = { $do } and go for { $card }: your score for this deal may well end below zero, and then it works for you.
reason-doubler-want-worse = { $bad } lets { $card } go, although your score for this deal may well end below zero, and then it would work for you.
reason-spot-give = { $do }: someone else takes this trick, so give them the card that costs { $cost } and keep the one that costs { $badcost }.
reason-spot-give-worse = { $bad } costs its taker only { $badcost }. Someone else takes this trick, and you could give them a dearer card.
reason-spot-keep-cheap = { $do }: you will probably take this trick either way, and it adds { $cost } to it where { $bad } adds { $badcost }.
reason-spot-keep-cheap-worse = You will probably take this trick, and { $bad } adds { $badcost } to it when a cheaper card would do.

## Partners, nines and two packs.

reason-partner-spare = { $do } and keep { $bad } back: your partner is winning this trick, so its { $cost } would count against your side.
reason-partner-spare-worse = Your partner is winning this trick, so { $bad } is likely to add { $cost } to your own side’s score.
reason-partner-overtake = { $do } over your partner: the trick is { $sure ->
    [yes] your side’s
   *[no] probably your side’s
} either way, so use it to be rid of a high card.
reason-partner-overtake-worse = The trick is { $sure ->
    [yes] your side’s
   *[no] probably your side’s
} either way, and { $bad } misses the chance to be rid of a higher card.
reason-partner-load = { $do }: your partner has already played and an opponent is winning, so the other side pays its { $cost }.
reason-partner-load-worse = { $bad } lets the other side off. Your partner has already played and an opponent is winning, so points are safe to give.
reason-partner-void = { $do }: your partner has no { $suit }, and can throw a dangerous card on a trick that an opponent will probably win.
reason-partner-void-worse = { $bad } misses the chance to lead a suit in which your partner can throw a dangerous card away.
reason-partner-suit = { $do } for your partner’s sake: a round of { $suit } is likely to do your partner’s hand less harm than a round of { $badsuit }.
reason-partner-suit-worse = { $bad } may be safe for you, but a round of { $badsuit } is likely to cost your partner points later.
reason-nine-discard = { $do }, the last of your { $suit }: it sends the trick round again, and on that round you can throw away any card.
reason-nine-discard-worse = { $bad } misses a free discard: you could send this trick round again and be out of its suit.
reason-nine-again = { $do }: it sends the trick round again, so you get rid of a second card in a trick that someone else will probably take.
reason-nine-again-worse = { $bad } misses the chance to send this trick round again while someone else is likely to take it.
reason-nine-both = { $do } first: a nine sends this trick round again, so { $bad } has to follow it. { $low ->
    [yes] Only the order is yours to choose, and this way the others play once more before they see your higher card.
   *[no] Both go on this trick, and only the order is yours to choose.
}
reason-nine-both-worse = A nine sends this trick round again, so both your { $suit } go on it, and only their order counts. { $bad } first does worse.
reason-cancel-twin = { $do }: its twin is already in this trick, so the two cancel and yours cannot win.{ $higher ->
    [yes] { " " }That lets you keep the lower { $bad }.
   *[no] { "" }
}
reason-cancel-twin-worse = { $bad } misses a card that cannot win: two identical cards in a trick cancel.

## The dummy.

reason-dummy-yours = { $do }: you play the dummy’s card next, and all its { $suit } beat { $winning }, so this trick is yours whatever you do. Spend the higher card, and keep { $bad }.
reason-dummy-yours-worse = { $bad } does not get you out of this trick: you play the dummy’s card next, and all its { $suit } beat { $winning }. It leaves you with a higher card to win another.
reason-dummy-must-win = { $do }: the dummy’s lowest card in { $suit } is { $card }, so it has to go over yours.
reason-dummy-must-win-worse = { $bad } misses a safe card. The dummy’s cards show where it would have to go over you.
reason-dummy-spare = { $do }: you are winning this trick, so { $bad } would make it { $cost } dearer for you.
reason-dummy-spare-worse = You are winning this trick, so the dummy’s { $bad } makes it { $cost } dearer for you.
reason-dummy-load = { $do }: { $who } is winning this trick, and { $good } adds { $cost } to it.
reason-dummy-load-worse = { $bad } is too kind to { $who }, who is winning this trick. The dummy has a dearer card to give.
reason-dummy-duck = { $do }: { $bad } would win, and a trick that the dummy wins here is yours.
reason-dummy-duck-worse = { $bad } wins the trick with the dummy’s card, and that makes it yours.
reason-dummy-take = { $do } and take the trick: { $price }, and then you lead, so the dummy’s next card cannot win a trick for you.
reason-dummy-take-worse = { $bad } leaves the lead to your opponent, and here it is worth taking the trick with the dummy’s card.
reason-dummy-leave-cover = { $do } and leave it its { $badsuit }: they are all higher than your { $card }, so when you lead that, the dummy has to go over it and your opponent takes the trick.
reason-dummy-any = { $do }, or any other card: in every way that the coach plays the deal out from here, the score comes to the same.
reason-dummy-leave-low = { $do } and leave it { $bad }: when you next play the dummy’s card, a lower one is less likely to win the trick for you.
reason-dummy-leave-low-worse = { $bad } leaves the dummy a higher card, which may win a trick for you when you next play its cards.
reason-dummy-leave-high = { $do } and leave it { $bad }: when your opponent has to play the dummy’s cards, a higher one may win them the trick.
reason-dummy-leave-high-worse = { $bad } spends a high card of the dummy’s, which could win a trick for your opponent when they play its cards.
reason-dummy-rescue = { $do }, over your own { $winning }: what the dummy takes scores for nobody.
reason-dummy-rescue-worse = { $bad } leaves your own { $winning } winning, when the dummy could go over it. What the dummy takes scores for nobody.
reason-dummy-lead-void = { $do }: you have no { $suit } yourself, so you can throw away { $card }, which could otherwise win a trick.
reason-dummy-lead-void-worse = { $bad } misses a better lead: the dummy has a suit that you are out of, and you could throw a dangerous card on it.
reason-dummy-shelter = { $do }: you play later, and under it your own { $card } can go safely.
reason-dummy-shelter-worse = { $bad } gives your own hand less cover. Under another of the dummy’s cards, you could safely be rid of one of yours.
reason-dummy-lead-points = { $do }: it starts a trick with points in it that an opponent will probably have to win.
reason-dummy-lead-points-worse = { $bad } misses the chance to start a trick with points in it that an opponent will probably have to win.
reason-dummy-lead = { $do }: it starts a trick that your own hand will probably not have to win.
reason-dummy-lead-worse = { $bad } starts a trick that is more awkward for your own hand than another lead would be.
reason-dummy-save-points = { $do } and save { $bad } for a trick that an opponent is sure to win: points that the dummy takes score for nobody.
reason-dummy-save-points-worse = { $bad } may waste its points. Save them for a trick that an opponent is sure to win.
reason-dummy-keep-high = { $do } and keep { $bad } there: the dummy’s high cards can take tricks that would otherwise be yours.
reason-dummy-keep-high-worse = { $bad } spends one of the dummy’s higher cards, which could later take a trick that would otherwise be yours.
reason-dummy-win = { $do } and go for the trick: it costs you nothing, and from the dummy’s lead you choose the next suit.
reason-dummy-win-worse = { $bad } leaves the lead to an opponent, when the dummy could take it at no cost to you.
reason-dummy-shorten = { $do } to run it out of { $suit }: then it can throw points on an opponent who wins them.
reason-dummy-shorten-worse = { $bad } misses the chance to empty one of the dummy’s suits, so that it can throw points on an opponent.

## Bids, charges and the kitty.

reason-bid-none = Do not bid: you would have to add at least { $least } to your score, and with this hand the dummy will not save you that much.
reason-bid-none-worse = A bid of { $badbid } is added to your score if it wins, and with this hand the dummy will not save you that much.
reason-bid-free = Do not bid: everyone else has passed, so as the dealer you get the dummy for nothing.
reason-bid-free-worse = Everyone else has passed, so as the dealer you get the dummy without paying { $badbid }.
reason-bid-worth-it = Bid { $bid }: playing the dummy lets you shield your own hand and aim points at the others, and that is worth the { $cost }.
reason-bid-worth-it-worse = That is too likely to leave the dummy to someone else. With this hand, playing it is worth a higher bid.
reason-bid-enough = Bid { $bid }: playing the dummy lets you shield your own hand, which is worth the { $cost }. A higher bid would only add to your score.
reason-bid-enough-worse = A bid of { $badbid } is added to your score if it wins, and that is more than you need to offer.
reason-charge-moon = Charge { $card }: you shoot the moon { $chance } with this hand, and a charge makes that worth more.
reason-charge-moon-worse = This hand may well shoot the moon, and a charge would make that worth more.
reason-charge-not-moon = Do not charge { $card }: your try for the moon fails { $chance }, and then a charge would make the points that you took on the way far dearer.
reason-charge-not-moon-worse = A try for the moon fails { $chance } with this hand, and then charging { $card } makes the points that you took far dearer.
reason-beside = { $any ->
    [yes] with { $cards } beside it
   *[no] with no other card of its suit
}
reason-charge-danger = Charge { $card }: it will count double for whoever takes it, and { $others } that is you { $chance }.
reason-charge-danger-worse = This misses a good charge: you hold a dangerous card that someone else will usually end up taking.
reason-charge-not-danger = Do not charge { $card }: it would count double, and { $others } you would take it yourself { $chance }.
reason-charge-not-danger-worse = Charged, { $card } counts double, and you take it yourself { $chance }.
reason-charge-bonus = Charge { $card }: it will count double for whoever wins it, and that is you { $chance }.
reason-charge-bonus-worse = This misses a good charge: you hold a card that you have a good chance to win yourself.
reason-charge-not-bonus = Do not charge { $card }: it would count double for whoever wins it, and that is you { $chance }.
reason-charge-not-bonus-worse = Charged, { $card } counts double for whoever wins it, and that is you { $chance }.
reason-charge-doubler = Charge { $card }: it will multiply its taker’s score by four, and that is you { $chance }.
reason-charge-doubler-worse = { reason-charge-danger-worse }
reason-charge-not-doubler = Do not charge { $card }: it would multiply its taker’s score by four, and you would take it yourself { $chance }.
reason-charge-not-doubler-worse = Charged, { $card } multiplies its taker’s score by four, and you take it yourself { $chance }.
reason-charge-hearts = Charge { $card }: it doubles every heart, and with { $low } to duck with you should take fewer of them than the others.
reason-charge-hearts-worse = This misses a good charge: with your low hearts, you should take fewer hearts than the others.
reason-charge-not-hearts = Do not charge { $card }: it doubles every heart, and you have too few low hearts to stay out of their way.
reason-charge-not-hearts-worse = Charging { $card } doubles every heart, and you have too few low hearts to stay out of their way.
reason-charge-not-risk = Do not charge { $card }: it would show everyone where the card is, and { $others } you would still take it yourself { $chance }, at the higher stakes.
reason-charge-not-risk-worse = Charging { $card } shows everyone where it is, and { $others } you would still take it yourself { $chance }, at the higher stakes.
reason-charge-not-shown = Do not charge { $card }: that raises the stakes, shows everyone where it is and holds it back from the first trick of its suit, and your hand is not strong enough to gain by it.
reason-charge-not-shown-worse = Charging { $card } raises the stakes and shows everyone where it is, and your hand is not strong enough to gain by it.
reason-put-down = Put down { $cards }
reason-kitty-bank = { $do }: those cards count as won, so { $card } takes { $gain } off your score for certain.
reason-kitty-bank-worse = The cards that you put down count as won, so choose them with that in mind: one of yours takes { $gain } off your score.
reason-kitty-no-points = { $do } and keep { $card }: put down, it would cost you { $cost } for certain, and in play you may give it away.
reason-kitty-no-points-worse = The cards that you put down count against you, so { $card } costs you { $cost } for certain.
reason-kitty-void = { $do }: that empties your { $suit }, so you can throw away a dangerous card whenever they are led.
reason-kitty-void-worse = This makes less use of the chance to empty a suit, which lets you throw away dangerous cards.
reason-kitty-danger = { $do }: { $card } costs nothing there, and in your hand it is high enough to win a trick.
reason-kitty-danger-worse = This keeps a high card that you could put down for nothing.
