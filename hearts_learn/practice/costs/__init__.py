"""What costs a learner most: their own deals, what the coach found in each, and the sums of that."""
