"""The app: Voila, its kernels, and the learners of a class."""
