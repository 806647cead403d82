### The plan for a hand: what changed it, if anything has; its aim; and the cards that it turns on.

plan-duck = { $more ->
    [none] Keep clear of points: { $team ->
        [yes] your side
       *[no] you
    } can expect to take next to nothing { $any ->
        [yes] more
       *[no] in this deal
    }{ $allowing }.
   *[some] Take as few points as you can: { $any ->
        [yes] with { $taken } taken so far,{ " " }
       *[no] { "" }
    }{ $team ->
        [yes] your side
       *[no] you
    } can expect to score about { $points } in this deal{ $allowing }.
}
plan-allowing = { $what ->
    [moon] , allowing for the chance of a moon
    [doubler] , allowing for { $doubler }
    [bonus] , allowing for { $bonus }
   *[nothing] { "" }
}
plan-settled = Every penalty card has been taken, so no trick can add to your points now.
plan-shoot = { $slim ->
    [yes] Keep trying for the moon, though it comes off only { $chance }.
   *[no] Go for the moon: it comes off { $chance }.
}
plan-stop = { $hope ->
    [none] It is all but too late to stop the moon: { $threat }, and whatever you play it comes off { $chance }.
    [later] Look for a way to stop the moon: { $threat }, and whatever you play now it comes off { $chance }.
   *[now] Stop the moon: { $threat }, and after a careless card it comes off { $chance }.
}
plan-bonus = Play for { $card }, which takes { $gain } off your score: you win it { $chance }.
plan-more = { $any ->
    [yes] { " " }and { $taken } more in this deal
   *[no] { "" }
}
plan-survive = Play for the match: it ends at { $target }, and { $you ->
    [yes] you have
   *[no] your partner has
} { $total }{ $more }, so this deal could end it.
plan-end-now = Play for the match: as things stand you are in front, and { $who } has { $total }{ $more }, so points for that player can end it at { $target }.
plan-end-not-yet = Play for the match: as things stand you are not in front, and { $who } has { $total }{ $more }, so try to keep that player short of { $target }.
plan-overtake = Play for the match: you are not in front yet, but { $who } has { $total }{ $more }, and this deal ends it in your favour { $chance }.
plan-ending = With this deal’s points { $you ->
    [yes] you have
   *[no] { $who } has
} reached { $target }, so the match will probably end now: { $outcome ->
    [lost] it is all but lost, so just take as few points as you can
    [ahead] stay ahead of { $rival }
    [level] you are level with { $rival }, so every point counts
   *[behind] to win it you need to get below { $rival }
}.
plan-last-deal = Play for the match, since this is its last deal: { $place ->
    [ahead] stay ahead of
    [level] you are level with
   *[behind] you need to get below
} { $who }.
plan-call = No one has seen a card yet, so there is nothing to plan with.
plan-call-next = The call binds everyone alike.
plan-moon = The moon is yours, so only the match is left to play for.
plan-moon-next = Work out everyone’s total both ways, and see whether either ends it.

plan-dangers = { $count ->
    [0] No card of yours stands out as a danger.
    [one] Your danger is { $cards }, the card most likely to take points.
   *[other] Your dangers are { $cards }, the cards most likely to take points.
}
plan-guarded = { $card } is well guarded, and no other card of yours stands out as a danger.
plan-this-trick = The danger is this trick, which costs you about { $cost } on average even after the best card.
plan-exposed = Your danger is { $card }, which { $own ->
    [yes] has
   *[no] could capture { $prey } and has
} { $guards }.
plan-exits = { $any ->
    [yes] For getting off lead, you have { $cards }.
   *[no] You have no sure way off lead.
}
plan-watch = Stay alert, since { $threat } and could try for the moon.
plan-outside-chance = There is also a chance of the moon, which comes off { $chance }.
plan-weak-spots = { $count ->
    [0] Keep control, and let no penalty card go to anyone else.
    [one] Your weak spot is { $cards }, which could lose a trick with points in it.
   *[other] Your weak spots are { $cards }, which could lose a trick with points in it.
}
plan-stop-how = One penalty card for { $team ->
    [yes] your side
   *[no] anyone else
} ends the threat, even if you have to take it yourself.

## What changed the aim.

plan-moon-lost = The moon is off, since { $who } has taken { $card }.
plan-moon-too-risky = The moon is no longer worth the risk: your best try would come off only { $chance }.
plan-moon-stopped = The moon has been stopped, since { $you ->
    [yes] you have
   *[no] { $who } has
} taken { $card }.
plan-moon-made = It is too late to stop the moon: { $threat }, and there are no more to take.
plan-bonus-gone = { $card } has gone to { $you ->
    [yes] you
   *[no] { $who }
}, so that is settled.
plan-first-points = The first penalty cards, worth { $taken }, have gone to { $who }.
plan-first-cards = With { $card }, { $who } has made a start on the moon.
plan-shifted = { $since }, { $aim ->
    [shoot] your chance of the moon
    [stop] the danger of an opponent’s moon
    [bonus] your chance of winning { $card }
   *[match] the chance that this deal ends the match
} has { $up ->
    [yes] risen
   *[no] fallen
} from { $before }% to { $now }%.
plan-since-played = Since you played { $action }
plan-since-received = Since you were passed { $cards }
plan-since-exchanged = Since you passed { $passed } and got { $cards }
plan-since-taken = Since { $you ->
    [yes] you
   *[no] { $who }
} picked up { $taken } after your last turn
plan-since-left = With only { $left } still to be taken
plan-since-promoted = Now that nothing still out is higher than your { $cards }
plan-since-on-table = Now that { $card } is in this trick
plan-since-seen = After the others played { $cards }
plan-since-declared = { $phase ->
    [pass] Now that the pass is over
    [bid] Now that the bidding is over
    [discard] Now that the kitty has been exchanged
   *[charge] Now that everyone has declared
}
