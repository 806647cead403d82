"""A widget that gives its place to another for a while."""

from typing import Any

import traitlets

from hearts_learn.screens.base import Picture, Widget
from hearts_learn.screens.messages import handles


class Host(Widget):
    """`widgets/panels/guest.js` draws the guest. `table` is the guest while that is a Table, and else None."""

    table = traitlets.Any(None, read_only=True)
    _guest: Widget | None = None

    def _open(self, guest: Widget | None) -> None:
        if self._guest is not None:
            self._guest.close()
        self._guest = guest
        self.set_trait("table", None)

    def _open_table(self, **arguments: Any) -> None:
        from hearts_learn.screens.table import Table

        self._open(Table(**arguments, lang=self.lang))
        self.set_trait("table", self._guest)

    def _guest_picture(self, back: str) -> Picture:
        assert self._guest is not None
        return {"guest": {"id": self._guest.model_id, "back": back}}

    @handles(repeatable=True)
    def _on_leave(self) -> None:
        self._open(None)

    def close(self) -> None:
        if self._guest is not None:
            self._guest.close()
        super().close()
