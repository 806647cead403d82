"""The bots that go by rules of thumb. They search nothing and need no NumPy."""
