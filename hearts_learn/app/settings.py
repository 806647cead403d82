"""How one run of the server is set up."""

from dataclasses import dataclass

from hearts_learn.paths import NOTEBOOKS


@dataclass(frozen=True)
class Settings:
    host: str
    lang: str
    open_browser: bool
    notebooks: str = str(NOTEBOOKS)
    base_url: str = "/"
    most_kernels: int = 60
    # How long an unused kernel lives: with no page attached (a locked phone may come back), and with one.
    detached_seconds: float = 10 * 60
    attached_seconds: float = 4 * 60 * 60
