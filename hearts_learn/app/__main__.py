"""`python -m hearts_learn.app` is `hearts-learn`, for where the script is not on the PATH."""

import sys

from hearts_learn.app.cli import main

sys.exit(main())
