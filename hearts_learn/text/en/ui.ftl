ui-close = Close
ui-double-click = That was a double click, so it counted once.
ui-no-answer = There is no answer yet. If this lasts, reload the page or run the cell again.
ui-one-moment = One moment: your last click is still on its way.
ui-too-many = That is enough cards. Put one back to choose another.
ui-stale = Things had moved on before that click arrived, so it changed nothing.
ui-malformed = That request could not be understood, so it changed nothing.
ui-fault = Something went wrong there, but you can carry on. The details are in the server’s log.

ui-your-hand = Your hand
ui-bad-select = select is how many cards may be chosen, 0 or more, and { $given } is not that.
ui-select-or-play = A hand is for selecting or for playing: give select or play, not both.
ui-not-in-hand = { $card } is not in this hand.
ui-at-most = { $count ->
    [0] No card can be selected in this hand.
    [one] Only one card can be selected.
   *[other] Only { $count } cards can be selected.
}
