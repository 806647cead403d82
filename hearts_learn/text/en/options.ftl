options-unknown = There is no option { $given }. Did you mean { $near }?
options-unknown-variant = There is no variant { $given }. Did you mean { $near }?
options-twice = The option { $option } is given twice.
options-bad-choice = { $option } cannot be { $given }. Did you mean { $near }? It takes { $known }.
options-bad-number = { $option } must be a whole number from { $least } to { $most }, not { $given }.
options-bad-switch = { $option } must be true or false, not { $given }.
options-bad-card = { $option }: { $cause }
options-card-twice = { $option } gives { $card } a value twice.

options-conflict = { $cause } (See { $options }.)
options-teams-need-four = Teams need four players, and there are { $players }.
options-dummy-players = { $dummy ->
    [shared] A shared dummy
   *[auction] The auction for a dummy
} needs { $needed } players, and there are { $players }.
options-removed-too-often = { $card } is removed too often: { $packs ->
    [one] the pack holds only one.
   *[other] the packs hold only { $packs }.
}
options-too-few-cards = The pack of { $cards } is too small for { $hands } hands of { $each }.
options-no-direction = { $way ->
    [across] No one sits across from you at a table of { $players }.
   *[other] At a table of { $players }, a pass two seats along ({ $way }) would come back to you.
}
options-uneven-scatter = A scatter cannot share a pass of { $size } equally among { $others } other players.
options-pass-too-big = A hand of { $each } is too small for a pass of { $size }.
options-too-many-unpassable = So many cards may not be passed that a hand of { $each } could have too few left for a pass of { $size }.
options-no-penalty-card = At least one card in play must cost points.
options-also-a-penalty = { $card } is a penalty card, so it cannot be the bonus card or the doubler.
options-bonus-is-doubler = { $card } cannot be both the bonus card and the doubler.
options-needs-one-pack = { $option ->
    [charging] Charging
    [doubler] The doubler
   *[moon] The reverse moon
} needs a single pack.
