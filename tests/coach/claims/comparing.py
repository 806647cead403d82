"""What the checks of several kinds of reason ask about a card."""


def is_higher(card, other):
    return card.suit == other.suit and card.rank > other.rank


def is_one_of_a_kind(c, card):
    return all(c.below(other) != c.below(card) for other in c.left_by(card).of_suit(card.suit))


def wins(c, said, card):
    """Whether "must win the trick", "may win the trick" or "wins the trick so often" is right for the card."""
    if said.how == "often":
        return said.chance(c.wins(card))
    return c.must_win(card) if said.how == "sure" else c.tops(card)


def has_few_exits(c, v):
    return c.is_exit(v.bad) and len(c.sure_exits(after=v.good)) <= 3
