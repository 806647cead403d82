"""A screen that gives its place to another for a while."""

from typing import Any

from hearts_learn.screens.messages import handles
from hearts_learn.screens.screen import Picture, Screen


class OpensGuests(Screen):
    """`widgets/panels/guest.js` draws the guest."""

    guest: Any = None

    def _open(self, name: str, /, *arguments: Any, **options: Any) -> None:
        guest = self._context.screen_class(name)(*arguments, **options, context=self._context)
        self._on_leave()
        self.guest = guest

    def _guest_picture(self, back: str) -> Picture:
        return {"guest": {"id": self.guest.handle, "back": back}}

    @handles(repeatable=True)
    def _on_leave(self) -> None:
        if self.guest:
            self.guest.close()
        self.guest = None

    def close(self) -> None:
        self._on_leave()
        super().close()
