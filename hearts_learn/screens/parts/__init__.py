"""Parts of pictures, and of state, that several screens share."""
