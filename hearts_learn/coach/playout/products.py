"""Matrix products, by the quickest way that this build of NumPy has."""

import sys
from collections.abc import Callable
from functools import partial

import numpy as np

from hearts_learn.coach.playout.masks import Array

# In a browser NumPy has no BLAS, and `matmul` is a plain loop that takes up to three times as long as this.
without_blas = partial(np.einsum, "ij,jk->ik")
product: Callable[..., Array] = without_blas if sys.platform == "emscripten" else np.matmul
