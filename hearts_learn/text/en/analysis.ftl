## The board

analysis-label = Analysis board
analysis-back = Back to the analysis board
analysis-how = Enter a deal as you saw it: your hand, the pass, and then each card as it was played. The board knows whose turn it is, and you can stop anywhere. The coach advises at each of your turns.
analysis-quick = I remember only my hand and the trick
analysis-rules = Rules
analysis-passing = Pass
analysis-pass-unknown = None, or not known
analysis-dealer = Dealer
analysis-pad = The cards to enter
analysis-key-own = In your hand
analysis-key-dummy = In the dummy
analysis-key-gone = Played
analysis-key-unseen = {""}
analysis-key-absent = Not in this pack
analysis-key-impossible = Not possible here
analysis-key-next = Comes next in this line
analysis-controls = Move through the deal
analysis-start = To the start
analysis-turn-back = To your previous choice
analysis-back-one = One step back
analysis-on = One step on
analysis-turn-on = To your next choice
analysis-end = To the end
analysis-undo = Undo
analysis-type = Or type
analysis-type-example = 2c 10c ♠AQ4
analysis-enter = Enter
analysis-keys-title = Keyboard
analysis-keys = Start typing to enter cards, as many at once as you like. Left and Right move by a card, and with Shift to your next or previous choice. Among the cards, the arrows choose one and Enter enters it. Ctrl+Z undoes.

## What is asked

analysis-before-play = Before the play
analysis-picked = { $count } of { $size }
analysis-ask-call = What did { $you ->
    [yes] you
   *[no] { $name }
} call? Choose a way for { $size ->
    [one] the card
   *[other] each of the { $size } cards
}.
analysis-ask-hand = Tap the { $size } cards that you { $midway ->
    [yes] held
   *[no] were dealt
}.
analysis-ask-pass = Tap { $size ->
    [one] the card
   *[other] the { $size } cards
} that you passed{ $to ->
    [mix] {" "}into the mix
    [each] , in order: to { $takers }
   *[one] {" "}to { $takers }
}.
analysis-ask-declined = Did any of the others decline to pass?
analysis-ask-received = Tap { $size ->
    [one] the card
   *[other] the { $size } cards
} that you received.
analysis-ask-bid = What did { $you ->
    [yes] you
   *[no] { $name }
} bid?
analysis-ask-dummy = Tap the dummy’s { $size } cards.
analysis-ask-charge = What did { $you ->
    [yes] you
   *[no] { $name }
} charge?
analysis-ask-leader = Who led to { $midway ->
    [yes] this
   *[no] the first
} trick?
analysis-ask-play = { $you ->
    [yes] { $leads ->
        [yes] Your lead.
       *[no] Your turn.
    } Tap the card that you played.
   *[no] Tap the card that { $name } { $leads ->
        [yes] led
       *[no] played
    }.
}
analysis-ask-kitty = Tap { $size ->
    [one] the card that was
   *[other] the { $size } cards that were
} in the kitty.
analysis-ask-discard = Tap { $size ->
    [one] the card that was
   *[other] the { $size } cards that were
} put down for the kitty.
analysis-ask-moon = How did { $you ->
    [yes] you
   *[no] { $name }
} score the moon?
analysis-over = The deal is over.
analysis-kitty-held = The kitty held { $cards }.
analysis-kitty-put-down = Put down for the kitty: { $cards }.
analysis-done = Done
analysis-none-declined = They all passed
analysis-none-charge = No charge
analysis-moon-add = Added to the others’ scores
analysis-moon-subtract = Took it off the shooter’s
analysis-declined = I did not pass
analysis-unknown-pass = I don’t remember: this is my hand after the pass
analysis-unknown-kitty = I don’t remember the kitty
analysis-not-entered = These taps were not entered:

## Going back to an entry

analysis-branch-card = Next: { $card } from { $you ->
    [yes] you
   *[no] { $name }
}. Tap another card to try it.
analysis-correct-card = Correcting { $card }: tap the card that { $you ->
    [yes] you
   *[no] { $name }
} really played.
analysis-insert-card = Tap the card from { $you ->
    [yes] you
   *[no] { $name }
} that was left out before { $card }.
analysis-misfit-card = { $card } no longer fits here. Tap the card that { $you ->
    [yes] you
   *[no] { $name }
} played instead.
analysis-branch = Next: { $wanted }. Choose otherwise to try it in a branch.
analysis-correct = Shown: { $wanted }. To correct it, choose again.
analysis-swap = Shown: { $wanted }. To correct, tap a wrong card, then the right one.
analysis-misfit = This no longer fits: { $wanted }. Enter it again.
analysis-do-correct = Correct this
analysis-do-insert = Insert a card
analysis-do-remove = Remove it
analysis-do-cut = Delete from here
analysis-blamed = Go to that entry
analysis-waiting = These are kept, and go back in as soon as they fit: { $entries }.
analysis-dropped = These no longer have a place in the deal: { $entries }. Undo brings them back.

## The moves

analysis-moves = The deal so far
analysis-moves-key = Tap a card to go to it. The lead is underlined and the winner ringed. A dot marks a note or a branch. The coach marks an inaccuracy with “?!”, a mistake with “?” and a blunder with “??”.
analysis-trick = Trick
analysis-points = Points
analysis-move-call = Call: { $what }
analysis-move-hand = Hand: { $what }
analysis-move-pass = Passed: { $what }
analysis-move-declined = Did not pass: { $what }
analysis-move-received = Received: { $what }
analysis-move-bid = Bid ({ $name }): { $what }
analysis-move-dummy = Dummy: { $what }
analysis-move-charge = Charged ({ $name }): { $what }
analysis-move-leader = First to lead: { $what }
analysis-move-kitty = Kitty: { $what }
analysis-move-discard = Put down: { $what }
analysis-move-moon = Moon: { $what }
analysis-not-remembered = not remembered
analysis-no-one = no one
analysis-subtracting = subtracting from the shooter’s score
analysis-has-note = Has a note.
analysis-has-branch = A branch starts here.

## The coach

analysis-coach = Show the coach
analysis-your-turn = { $place }: your choice
analysis-your-chose = { $place }: you chose { $choice }
analysis-your-answered = { $place }: your answer is { $choice }
analysis-verdict = Your answer, { $choice }: { $grade }. The coach’s choice: { $best }.
analysis-in-game = The choice in the game was { $choice }.
analysis-choices = Each number is the points lost against the best choice; a faint one is uncertain. Tap a choice to see how it might go.
analysis-midway = The first tricks of this deal are not known.
analysis-where = Where the unseen cards probably are
analysis-percent = { $percent }%
analysis-other-cards = { $count ->
    [one] One more card
   *[other] { $count } more cards
}

## Lines

analysis-the-game = The game
analysis-line = { $place }: { $move }
analysis-branches = Branches
analysis-do-to-game = Back to the game
analysis-drop-branch = Delete this branch
analysis-beside = Compare with
analysis-compared = { $place }: how it might have gone
analysis-source-played = The game
analysis-source-tried = Your branch
analysis-source-sampled = On a sampled deal
analysis-source-known = The coach plays on
analysis-about-sampled = Some cards were never seen, so the coach has sampled a deal for them, and plays on for everyone. That is one possibility: the average says more about the choice.
analysis-about-known = The finished deal shows every hand, so the coach plays on for everyone with those same cards. That is one possibility: the average, over all the deals that you had to allow for, says more about the choice.
analysis-scored = You score { $score }.
analysis-taken = You take { $points } in the tricks entered.
analysis-average = { $any ->
    [yes] On average it loses { $loss }.
   *[no] On average it loses nothing.
}
analysis-play-on = Play on from here
analysis-review = Review the game
analysis-guessed-table = The other hands are dealt to fit the analysis board, so any card not seen there is a guess. This deal does not count in your progress.
analysis-again = Play it again

## Keeping

analysis-title = Title
analysis-note = Note on this deal
analysis-note-on = Note on { $move }
analysis-notes = Notes
analysis-players = Names, totals and house rules
analysis-total = Total
analysis-total-of = Total before this deal: { $who }
analysis-bad-total = { $given } is not a total. Give a whole number.
analysis-builder = Choose house rules for a new board
analysis-saved = Saved in your studies.
analysis-not-kept = It joins your studies when you change it.
analysis-keep = Keep it now
analysis-new = New board
analysis-next-deal = Enter the next deal
analysis-studies = Your studies
analysis-all-studies = Show them all
analysis-untitled = Untitled
analysis-when = { $day }, { $time }
analysis-delete = Delete
analysis-delete-question = Delete this study for good?
analysis-delete-yes = Delete it
analysis-delete-no = Keep it

## Sharing

analysis-share = Share a link or a file
analysis-share-position = This position
analysis-share-deal = The whole deal
analysis-share-question = As a question
analysis-shares-position = This link has the deal up to here, with its title and names, and nothing that came later.
analysis-shares-deal = This link has the whole deal, with its title, names, notes and branches. It opens here.
analysis-shares-question = This link asks “What would you play?”. The coach, your notes and the rest of the deal stay hidden until it is answered.
analysis-no-question = A question needs a turn at which you have a choice. Go to one first.
analysis-link = The link
analysis-download = Download as a file
analysis-open-file = Open a file
analysis-limits = A study holds up to { $branches } branches and { $notes } characters of notes, and you can keep { $studies }. A link holds { $link } characters: a deal, with a few notes and branches.
analysis-question = What would you play?
analysis-reveal = Show the answer
analysis-answer-first = Answer the question first, or choose “Show the answer”.
analysis-not-a-study = The board opens a record of one deal from one seat. Bring any other to “Review a game”, and choose “Analyse this” there.
analysis-source-or-rules = A game already has its rules: give a source or rules, but not both.
