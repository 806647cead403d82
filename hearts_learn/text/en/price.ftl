### The obvious cost of the coach's own card, and why it is worth paying.

price-left = { $count ->
    [0] That leaves { $card } with no guard beneath it
   *[other] That leaves { $card } with only { $left } beneath it
}
price-bares-safer = { price-left }, and yet it is the safer way: the chance that { $card } { $own ->
    [yes] wins a trick
   *[no] captures { $prey }
} is { $risk }%, against { $otherwise }% after { $bad }.
price-bares-anyway = { price-left }, but one more guard would hardly help: the chance that it { $own ->
    [yes] wins a trick
   *[no] captures { $prey }
} is { $risk }% this way and { $otherwise }% after { $bad }.
price-bares = { price-left }, which raises the chance that it { $own ->
    [yes] wins a trick
   *[no] captures { $prey }
} from { $otherwise }% to { $risk }%. That is a real risk, but { $instead ->
    [dear] leading { $bad } would cost you about { $cost } in this very trick, on average.
    [other] leading { $bad } costs at least as much in other ways.
   *[needed] { $bad } is needed more.
}
price-bares-to-duck = { price-left }, but that is the price of waiting for a safer moment.
price-allows-moon = It does raise the chance of an opponent’s moon from { $otherwise }% to { $risk }%, but guarding against that with { $bad } would cost you as much in points.
price-cannot-stop = No card that you could play here does much more to stop the moon{ $hope ->
    [yes] , so wait for a trick where one does.
   *[no] .
}
price-may-end = With this trick { $who } would reach { $target }, but that player takes it { $chance }, and the risk is worth running.
price-loses-bonus = You would have a better chance of { $card } after { $bad }, but not by enough to pay for the extra points.
price-keeps-queen = You pass up a chance to be rid of { $card }{ $why ->
    [match] , since its points could end the match while you are behind. It later wins a trick { $risk }.
    [guarded] , but it has guards enough to wait for another, and later wins a trick { $risk }.
   *[other] , which later wins a trick { $risk }.
}
price-keeps-catcher = You could be rid of { $card } instead, but it is less urgent than it looks: it goes on to capture { $prey } { $risk }.
price-takes-points = This trick will probably cost you about { $cost }, and that is worth paying.
price-invites-queen = { $prey } is thrown on you here { $risk }, and that risk is worth taking.
