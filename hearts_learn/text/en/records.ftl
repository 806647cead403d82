## Where

records-at = { $place }: { $cause }
records-deal = Deal { $deal }
records-trick = Deal { $deal }, trick { $trick }
records-named-seat = seat { $seat } ({ $name })
records-the-dummy = the dummy

## The file

records-not-a-path = { $given } is not the name of a file.
records-no-file = There is no file { $path }.
records-folder = { $path } is a folder. Give the record file inside it.
records-unreadable = The file { $path } cannot be read: { $cause }.
records-not-text = A record is text, and this is of the type { $given }. To read a file, use hl.load.
records-not-a-match = Only a match or a study can be written as a record, and this is of the type { $given }.
records-too-large = This record is too large: the limit is 1 MB.
records-encoding = The record cannot be read as text at line { $line }. Save it as plain text, with the encoding UTF-8.
records-empty = The record is empty.

## TOML

records-not-toml = The record is not valid TOML at line { $line }: { $text }. { $cause }
records-toml-curly = It has curly quotes, which word processors put in. Use straight quotes (") instead.
records-toml-value = A value is missing or cannot be read. Text goes between straight quotes ("), and true and false are in small letters.
records-toml-list = A list lacks a comma or its closing bracket, here or on the line before.
records-toml-string = A closing quote (") is missing.
records-toml-twice = This is given twice. Each deal begins with its own [[deal]] line.
records-toml-statement = A line is either key = value or a heading such as [[deal]]. Begin a note with #.
records-toml-more = Something follows the value. Several values go in a list, between [ and ].
records-toml-backslash = Between double quotes, a backslash must be written twice.
records-toml-number = The number is far too long.
records-toml-other = The TOML reader says { $complaint }.
records-too-deep = At line { $line }, the record nests lists or keys too deeply.

## Keys

records-later-format = This record is in a later format, { $given }, and this version of hearts-learn reads format { $known }. Update hearts-learn to read it.
records-bad-format = The format must be from 1 to { $known }, not { $given }.
records-unknown-key = There is no key { $given }. Did you mean { $near }?
records-misplaced-key = The key { $given } belongs { $home ->
    [options] under [options]
    [deal] under a [[deal]] line
    [branch] under a [[deal.branch]] line
    [earlier] inside a deal’s earlier
   *[top] at the top of the record, above [options] and [[deal]]
}. The nearest key that belongs here is { $near }.
records-key-twice = The key { $key } is given twice.
records-not-a-table = { $part ->
    [options] The options are key = value lines under [options]
    [notes] Notes are lines such as QS = "…" under [deal.notes]
    [branch] A branch is key = value lines under [[deal.branch]]
    [earlier] This is a table such as { "{" } rounds = 5 { "}" }
   *[deal] A deal is key = value lines under [[deal]]
}, not { $given }.
records-not-by-seat = { $key } must be a list between [ and ] with an entry for each of the { $players } seats, not { $given }.
records-seat-count = { $key } needs an entry for each of the { $players } seats, and has { $count }.

## The cards as dealt

records-no-hands = hands is missing. It lists each seat’s cards as they were dealt. A finished deal can have leader and plays instead.
records-no-dummy = dummy is missing. These rules have a dummy, so list its cards too.
records-hand-size = { $who } is dealt { $count ->
    [one] one card
   *[other] { $count } cards
}, and these rules deal { $size }.
records-dealt-too-often = { $most ->
    [0] { $card } ({ $code }) is dealt to { $holders }, but these rules take it out of the pack.
   *[other] { $card } ({ $code }) is dealt { $times } times, to { $holders }, but the pack holds only { $most }.
}
records-kitty = The kitty is given as { $given }, but { $any ->
    [yes] the hands leave { $cards }.
   *[no] the hands leave no card over.
}
records-no-such-pass = There is no pass { $given }. Did you mean { $near }? With these rules it is { $known }.
records-pass-not-in-cycle = These rules never pass { $given }, only { $known }. To allow it, change passing under [options].

## Keys that nothing would read

records-unused-dummy = dummy is given, but these rules have no dummy.
records-unused-call = call is given, but the dealer does not call this deal’s pass.
records-unused-passes = passes is given, but this deal has no pass. If it had one, name it, as in pass = "left".
records-unused-received = received is given, but this deal’s pass is not a mix.
records-unused-bids = bids is given, but these rules have no auction.
records-unused-charges = charges is given, but these rules have no charging.
records-unused-discards = discards is given, but these rules have no kitty exchange.
records-unused-moon = moon is given, but these rules leave the shooter no choice.
records-no-exchange = discards is given, but no one took the kitty while they still had cards.
records-no-moon = moon is given, but no one shot the moon.
records-extra-plays = plays goes on for { $count ->
    [one] one card
   *[other] { $count } cards
} after the last trick: { $given }.
records-after-the-end = Deal { $deal } comes after the end: the match was over after deal { $last }.

## Actions

records-illegal-play = { $who } cannot play { $card } ({ $code }){ $dummy ->
    [yes] {" "}from the dummy
   *[no] {""}
}. { $cause }
records-illegal-choice = { $key } gives { $given } for { $who }. { $cause }
records-with-rule = { $cause } (Rule: { $rule })
records-no-received = received is missing. After a mix, it lists the cards that each seat drew.
records-received-size = received gives { $who } { $count ->
    [one] one card
   *[other] { $count } cards
}, and each seat draws { $size }.
records-received-stray = { $who } cannot have received { $card } ({ $code }): it was not in the mix, or was already drawn.
records-too-early = { $key } is given, but { $due }
records-out-of-turn = { $key } has a choice for a seat whose turn comes after a "?": { $due }
records-unfinished = Deal { $next } follows, but this one is not finished: { $due }
records-due-call = { $who } has yet to call the pass (call).
records-due-pass = { $who } has yet to pass (passes). If the passes were not written down, give the hands as they were afterwards, with passes = "unknown".
records-due-bid = { $who } has yet to bid (bids).
records-due-charge = { $who } has yet to say what they charge (charges).
records-due-play = { $who } has yet to play (plays).
records-due-discard = { $who } has yet to put cards down for the kitty (discards).
records-due-moon = { $who } has yet to choose "add" or "subtract" for the moon (moon).

## A deal with only its plays

records-no-leader = leader is missing. With no hands, it names the seat that played the first card, as in leader = 2.
records-no-bids = bids is missing, or lacks a seat’s bid. Who won the dummy decides the order of play, so the plays alone do not give the hands.
records-no-call = call is missing. It says where the passed cards went.
records-no-kitty = kitty is missing. It was exchanged, so the plays do not show which cards it held.
records-kitty-not-had = The kitty is given as { $given }, but it must be { $size } of the cards that its taker played or put down: { $cards }.
records-too-few-plays = hands is missing, and plays has { $count } of the deal’s { $size } cards, so it does not give them.{ $few ->
    [yes] {" "}It lacks { $missing }.
   *[no] {""}
} Give the rest of the plays, or hands. For what only one player saw, put seat at the top and give hand.
records-played-too-often = { $most ->
    [0] { $card } ({ $code }) is card { $places } of plays, but these rules take it out of the pack.
   *[other] { $card } ({ $code }) comes too often in plays: as cards { $places }.
}{ $few ->
    [yes] {" "}No one plays { $missing }.
   *[no] {""}
}
records-wrong-leader = leader is { $who }, but { $rule }, and that is { $leader }.{ $tie ->
    [yes] {" "}Of two who hold it, the first after the dealer leads, so check dealer too.
   *[no] {""}
}
records-some-passes = Not every seat’s pass is given. Give them all, or leave out passes and received. For one player’s own, put seat at the top and give passed and received.
records-never-played = { $who } received { $card } ({ $code }), but by the plays did not hold it.

## From one seat

records-needs-seat = { $key } belongs to a record from one seat. Say whose at the top, as in seat = 0.
records-not-with-seat = { $key } is given, but a record with seat holds only what that seat saw{ $key ->
    [hands] : give its own hand.
    [passes] : give what it passed and received.
   *[seed] .
}
records-no-hand = hand is missing. It lists the seat’s own cards, which the plays give only for a whole deal.
records-pass-and-received = passed and received must have as many cards as each other.
records-never-asked = { $key } gives { $given }, but this deal has no place for that.
records-comes-first = { $key } is given, but the record lacks what comes before: { $wanted } ({ $missing }).{ $missing ->
    [passed] {" "}If the pass was not written down, give the hand as it was afterwards, with passed = "unknown".
   *[other] {""}
}
records-earlier-first = Only a record’s first deal can have earlier.
records-branch = branch { $number }
records-bad-parent = of must be the number of an earlier branch of this deal, not { $given }.
records-no-after = after is missing. It names the last move that the branch shares, such as "QS", "hand" or "start".
records-no-such-move = This line has no move { $given }. Name a card that it plays, or a step such as "start", "hand", "pass" or "bid 2".
records-not-a-move = { $given } is not a move. Write cards played as "2C 5C", and anything else as in "pass: QS KS AS" or "bid 2: 5".

## Links

records-too-long-for-a-link = This study is too long for a link: it needs { $count } characters, and a link holds { $most }. Shorten its notes, or share it as a file.
records-link-too-long = This link is too long: its study has { $count } characters, and the limit is { $most }.
records-link-too-large = This link unpacks to more than any study of one deal can hold.
records-link-broken = It is damaged, or was cut short. Ask for it again, and copy all of it.
