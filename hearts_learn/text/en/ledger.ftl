ledger-line = { $label }: { $points }
ledger-hearts = { $count ->
    [one] { $count } heart
   *[other] { $count } hearts
}{ $charged ->
    [yes] , doubled by the charged A♥
   *[no] {""}
}
ledger-hearts-listed = { ledger-hearts } ({ $cards })
ledger-card = { $charged ->
    [yes] { $card }, doubled by its charge
   *[no] { $card }
}
ledger-moon-wipe = Shot the moon, so those points do not count
ledger-moon-wins = Shot the moon, which wipes those points and wins the match
ledger-moon-subtract = { $sun ->
    [yes] The reward, doubled for winning every trick
   *[no] The reward for the moon
}
ledger-moon-add = { $sun ->
    [yes] Another player shot the moon and won every trick
   *[no] Another player shot the moon
}
ledger-reverse-wipe = Took every heart, so { $queen ->
    [yes] the hearts and Q♠
   *[no] the hearts
} cost nothing
ledger-reverse-gain = Their points are taken off instead
ledger-bonus = { $charged ->
    [yes] The bonus card { $card }, doubled by its charge
   *[no] The bonus card { $card }
}
ledger-doubler = { $charged ->
    [yes] The charged { $card } turns { $before } into { $after }, four times as much
   *[no] { $card } doubles { $before } to { $after }
}
ledger-lone-doubler = { $charged ->
    [yes] { $card } with no other scoring card, doubled by its charge
   *[no] { $card } with no other scoring card
}
ledger-no-tricks = The bonus for winning no trick
ledger-bid = The bid for the dummy
ledger-exact-target = A total of exactly { $target } drops to { $after }
