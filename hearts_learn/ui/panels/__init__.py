"""What the Replay, the Scoreboard, the RuleBuilder and the PositionEditor share."""
