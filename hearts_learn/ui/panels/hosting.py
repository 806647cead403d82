"""A widget that gives its place to a Table for a while."""

from typing import Any

import traitlets

from hearts_learn.ui.base import Picture, Widget
from hearts_learn.ui.messages import handles


class Host(Widget):
    """`table` is the Table that is being played at, or None. `widgets/panels/guest.js` draws it."""

    table = traitlets.Any(None, read_only=True)

    def _open_table(self, **arguments: Any) -> None:
        from hearts_learn.ui.table import Table

        self.set_trait("table", Table(**arguments, lang=self.lang))

    def _guest_picture(self, back: str) -> Picture:
        return {"guest": {"id": self.table.model_id, "back": back}}

    @handles(repeatable=True)
    def _on_leave(self) -> None:
        self.set_trait("table", None)
