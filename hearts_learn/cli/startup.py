"""Starting a Jupyter server sooner."""

import sys


def skip_slow_imports() -> None:
    """jsonschema would compile a grammar of IRIs, which no Jupyter schema uses, for nearly half of the start-up."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
