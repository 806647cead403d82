lesson12-judge = A splendid hand, with two losers. Which of them must you pass, to have a moon?
lesson12-judge-hint = Which loser would give somebody else a point?
lesson12-judge-why = 2♣ goes on the first trick, which seldom holds a point. 5♥ would hand one over.

lesson12-lose-early = You have every point so far. Take the rest.
lesson12-lose-early-hint = When can 2♣ lose without a heart falling on it?
lesson12-lose-early-why = A loser does no harm if its trick holds no points.

lesson12-give-up = You were going for the moon, but Ben has kept his king guarded. Escape as cheaply as you can.
lesson12-give-up-why = When the moon is lost, it is an ordinary ending again.

lesson12-spot = Who could still shoot the moon?
lesson12-spot-1 = Ben
lesson12-spot-2 = Cleo
lesson12-spot-3 = Dan
lesson12-spot-hint = Who won the tricks that hold points?
lesson12-spot-wrong = Someone else has taken a penalty card already, so this player cannot have them all.
lesson12-spot-why = And she is leading her hearts from the top.

lesson12-stopper = Cleo has every point so far. Stop her.
lesson12-stopper-hint = Which of her cards can you beat, and with what?
lesson12-stopper-why = Two points, instead of 26.

lesson12-check = Ben has every point so far, and you have no stopper. Stop him anyway.
lesson12-check-hint = It need not be you who takes a point.
lesson12-check-why = A heart for Dan spoils the moon just as well, and costs you nothing.
