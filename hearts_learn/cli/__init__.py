"""The `hearts-learn` command."""
