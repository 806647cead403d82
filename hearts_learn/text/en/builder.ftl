builder-label = Rule builder
builder-start = Start from
builder-play = Play these rules
builder-back = Back to the rules
builder-print = Print a rule sheet
builder-share = Share these rules
builder-link = A link to these rules
builder-seed = Shuffle number
builder-python = These rules in Python
builder-in-full = The rules in full
builder-add-pass = Add a deal
builder-remove-pass = Remove the last
builder-own-table = What each card costs
builder-conflict = This cannot be played. { $cause } Change one of these: { $options }.
builder-stale = Until then, these are the last rules that could be played.
builder-share-help = { $seeded ->
    [yes] Everyone who opens this link plays these rules, and is dealt the same cards. So are you, with “Play these rules”.
   *[no] Everyone who opens this link plays these rules. To deal them all the same cards, add a shuffle number.
}
builder-pick-seed = Pick a number
builder-analyse = Analyse a game by these rules
builder-sheet = Keep score with real cards
