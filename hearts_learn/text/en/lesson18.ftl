lesson18-kitty = The first trick, for five. Which card wins it, and the kitty with it?
lesson18-kitty-why = The first trick is no longer free. The queen may be lying in the middle.

lesson18-removed = Five players, with both those twos removed. The first lead is yours.

lesson18-third-of-three = You, Ben and Cleo are playing. Who gets your cards on the third deal?

lesson18-third-of-five = And on the third deal with five?

lesson18-short = It is only the second round of clubs. Mark the clubs that you have not seen.
lesson18-short-why = They are shared among four players and the kitty. One of the three still to play may well have none, so your ace is a gamble.

lesson18-check = Ben won every point in play. But Cleo won the first trick, and the kitty was 7♥. What does Ben score?
lesson18-check-why = A moon needs the kitty’s points too, so a shooter should win the first trick.
