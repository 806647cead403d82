## A line: the coach’s guess at how a deal might go on.

line-label = One possibility, made up by the coach. The unseen cards are a guess.
line-title = One possibility, after { $action }
line-next = Next comes the choice: { $action }.
line-guesses = The coach has guessed the unseen cards, and plays on for everyone.
line-unknown-tricks = The earlier tricks are not known, so their points are left out.
line-result = { $you ->
    [yes] Your
   *[no] { $name }’s
} score for the deal is { $score } here{ $compared ->
    [yes] , and { $average } on average.
   *[no] .
}
line-guessed = { $cards } (a guess)

## Refusals

line-none = The coach found no deal that leads up to this position, so it has no line to show.
line-no-record = This line depends on earlier play that is not known, so it cannot be written as a record. hl.Replay shows it.
line-not-played = This is a line that the coach made up, and not a game that was played. hl.Replay shows it.
