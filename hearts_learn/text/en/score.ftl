score-by-seat = The cards taken must be a list of { $players }, one for each seat, not { $given }.
score-rest-twice = Only one seat can take the “rest”.
score-missing = No one has { $cards }. Give every scoring card to the seat that took it, or write “rest” for the seat that took all the others.
score-choose = Seat { $seat } shot the moon and must choose: “add” to everyone else’s score, or “subtract” from their own.
score-no-choice = Under these rules the shooter does not choose: the moon is scored as { $moon }.
score-no-sun = A sun needs a shooter who won every trick, and these cards do not show one.
score-who-has-no-trick = These rules reward winning no trick, and an empty pile may only lack scoring cards. List every card, or give the seats that won no trick as no_tricks.
score-has-a-trick = Seat { $seat } took cards, and so won a trick.
