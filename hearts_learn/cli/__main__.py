"""`python -m hearts_learn.cli` is `hearts-learn`, for where the script is not on the PATH."""

import sys

from hearts_learn.cli.main import main

sys.exit(main())
