"""One module to a subcommand, named as it is typed.

A module's docstring is its help. It has `add_arguments(parser)` and `run(args)`, and raises a `HeartsError` for bad
input. `--help` imports them all, so each imports what is slow inside `run`.
"""
