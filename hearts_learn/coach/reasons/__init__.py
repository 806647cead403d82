"""Why one choice is better than another, in words. `explaining` holds the order in which the rules are tried."""
