## Controls

replay-label = Replay
replay-controls = Replay controls
replay-slider = Place in the deal
replay-play = Play
replay-pause = Pause
replay-again = Play again
replay-card-back = Back one card
replay-card-on = Next card
replay-trick-back = Back one trick
replay-trick-on = Next trick
replay-deal-back = Back to the start of a deal
replay-deal-on = Next deal
replay-keys = Keys: ← and → move by a card, or with Shift by a trick. Page Up and Page Down move by a deal.
replay-deal = Go to
replay-deal-of = Deal { $number } of { $count }
replay-show = Show
replay-open = All hands open
replay-as-seen = As { $you ->
    [yes] you
   *[no] { $name }
} saw it
replay-grades = The coach’s grades
replay-play-on = Play on from here{ $you ->
    [yes] {""}
   *[no] {" "}as { $name }
}
replay-back = Back to the replay
replay-hand = { $you ->
    [yes] Your
   *[no] { $name }’s
} hand
replay-the-kitty = The kitty

## Where the deal has got to

replay-phase-call = The call
replay-phase-pass = The pass
replay-phase-bid = The auction
replay-phase-charge = Charging
replay-phase-play = Trick { $number }
replay-phase-discard = The exchange
replay-phase-moon = The moon
replay-phase-waiting = The start
replay-phase-over = The end

## What happened

replay-deals = { $you ->
    [yes] You have
   *[no] { $name } has
} dealt.
replay-passing = This deal’s pass: { $way }.
replay-pass-unknown = The pass ({ $way }) was not written down, so the deal is shown from after it.
replay-note = Note: { $text }
replay-to-lead = { $you ->
    [yes] You are
   *[no] { $name } is
} to lead.
replay-to-play = { $you ->
    [yes] You are
   *[no] { $name } is
} to play.
replay-calls = { $you ->
    [yes] You call
   *[no] { $name } calls
} the pass: { $ways }.
replay-passes = { $you ->
    [yes] You pass
   *[no] { $name } passes
} { $cards }.
replay-passes-unseen = { $you ->
    [yes] You choose
   *[no] { $name } chooses
} what to pass.
replay-declines = { $you ->
    [yes] You do
   *[no] { $name } does
} not pass.
replay-exchanged = The cards change hands.
replay-receives = { $you ->
    [yes] You receive
   *[no] { $name } receives
} { $cards }.
replay-no-charge = { $you ->
    [yes] You charge
   *[no] { $name } charges
} nothing.
replay-kitty = { $you ->
    [yes] You take
   *[no] { $name } takes
} the kitty: { $cards }.
replay-discards = { $you ->
    [yes] You put
   *[no] { $name } puts
} down { $cards } in exchange for the kitty.
replay-discards-unseen = { $you ->
    [yes] You exchange
   *[no] { $name } exchanges
} with the kitty.
replay-moon = { $you ->
    [yes] You shot the moon, and choose
   *[no] { $name } shot the moon, and chooses
} to { $choice ->
    [add] add to the others.
   *[subtract] subtract.
}

## Grades

replay-grading = Grading this deal: { $done } of { $count }…
replay-slips = { $count ->
    [0] The coach finds no fault in this deal.
    [one] One decision in this deal is worth a second look:
   *[other] { $count } decisions in this deal are worth a second look:
}
replay-slip = { $place }, { $name }: { $grade }
replay-not-graded = Step to a decision to see its grade.
replay-forced = There was no other choice.

## Refusals

replay-bad-source = { $given } cannot be replayed. Give a match, a deal, a view, or a record’s text or path.
replay-bad-step = There is no step { $given }. This replay’s steps go from 0 to { $last }.
replay-bad-tricks = tricks cannot be { $given }. Give a trick’s number, or the first and the last, from { $least } to { $most }.
replay-no-tricks = No card has been played in this deal, so it has no tricks to replay.
replay-one-seat = This holds only what seat { $seat } knows, so it can be replayed only as that seat.
