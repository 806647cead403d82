"""The course's maxims, held against the coach. See docs/maxims.md."""
