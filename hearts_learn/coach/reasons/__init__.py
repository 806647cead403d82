"""Why one choice is better than another, in words. `order` holds the order in which the explainers are tried."""
