cards-rank-2 = two
cards-rank-3 = three
cards-rank-4 = four
cards-rank-5 = five
cards-rank-6 = six
cards-rank-7 = seven
cards-rank-8 = eight
cards-rank-9 = nine
cards-rank-10 = ten
cards-rank-11 = jack
cards-rank-12 = queen
cards-rank-13 = king
cards-rank-14 = ace

cards-suit-C = clubs
cards-suit-D = diamonds
cards-suit-H = hearts
cards-suit-S = spades
cards-name = { $rank } of { $suit }

cards-not-a-card = { $text } is not a card. Write a rank and a suit, such as QS, 10♥ or “queen of spades”.
cards-not-a-suit = { $text } is not a suit. Write S, H, D or C, a symbol or a name.
cards-two-readings = { $text } may have no { $first } or no { $last }: each suit could go with the ranks before it or after it. Join them, as in ♠AQ4.
cards-two-orders = { $text } can be read in two ways: a suit that stands alone may be empty, or go with the rank beside it. Join them, as in ♠AQ4, or write ♠-.
cards-not-one-card = One card is needed here, but { $count ->
    [0] none was given.
   *[other] { $text } is { $count } cards.
}
cards-too-often = { $card } ({ $code }) is given { $times } times, but { $packs ->
    [one] the pack holds only one.
   *[other] the packs hold only { $packs }.
}
