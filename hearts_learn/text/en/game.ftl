### A small game. Each sentence keeps to the rules that its step has reached.

game-name = A small game
game-ask = Take as few points as you can.
game-run-to-play = Run this cell to play.
game-dealt-cards = { $first ->
    [yes] First the spades, without the 2, so that you each have { $count } cards. Only the queen costs anything.
   *[no] Now the hearts, { $count } cards each. Every one costs a point, on top of any points from the spades.
}
game-dealt-tricks = You each have { $count } cards, from a short pack: only the nines and higher.
game-dealt-leads = You each have { $count } cards, from a short pack with no 6, 7, 8, 9 or 10.
game-dealt-passing = { game-dealt-leads }
game-dealt-moon = You each have { $count } cards, and yours are strong. Go for the moon.
game-your-turn = { $first ->
    [yes] You go first. Tap a card to play it.
   *[no] Your turn. Tap a card to play it.
}
game-collects = { $card } is the highest, so { $you ->
    [yes] you collect
   *[no] { $name } collects
} these four cards. { $points ->
    [0] They cost nothing.
   *[other] They cost { $points } points.
}
game-holds = { $points ->
    [0] It holds no points.
    [one] It holds { $points } point.
   *[other] It holds { $points } points.
}
game-moon-gone = So you cannot shoot the moon now. From here on, take as few points as you can.
game-see-scores = See the scores
game-moon = { $you ->
    [yes] You shot the moon, and chose to { $adds ->
        [yes] add { $points } to everyone else’s score.
       *[no] take { $points } off your score.
    }
   *[no] { $name } shot the moon, and chose to { $adds ->
        [yes] add { $points } to everyone else’s score.
       *[no] take { $points } off their own score.
    }
}
game-scored = { $name }: { $points ->
    [one] { $points } point
   *[other] { $points } points
}
game-over = { $won ->
    [yes] You win!
   *[no] Not this time.
}
game-lowest = { $you ->
    [yes] { $count ->
        [0] Yours is the lowest score
       *[other] You share the lowest score with { $names }
    }
   *[no] { $count ->
        [one] { $names } wins, with the lowest score
       *[other] { $names } win, with the lowest score
    }
}: { $points }.
game-again = Play again
