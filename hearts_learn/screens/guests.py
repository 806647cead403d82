"""A screen that gives its place to another for a while."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hearts_learn.errors import HeartsError
from hearts_learn.screens.address import GUEST, Address, Pairs
from hearts_learn.screens.messages import handles
from hearts_learn.screens.screen import Screen
from hearts_learn.text import Message, whole_number


class OpensGuests(Screen):
    """A subclass writes `_make_guest`, and calls `_open`. `widgets/panels/guest.js` draws the guest."""

    guest: Any = None
    _guest_kind = _guest_key = ""

    def _make_guest(self, kind: str, key: str) -> Any:
        """The guest that an address calls "kind-key". Raises `gone()` if there is no such thing."""
        raise NotImplementedError

    def _screen(self, name: str, /, *arguments: Any, **options: Any) -> Any:
        context = replace(self._context, address=Address())
        return self._context.screen_class(name)(*arguments, **options, context=context)

    def _open(self, kind: str, key: object = "") -> None:
        guest = self._make_guest(kind, str(key))
        self._on_leave()
        self.guest, self._guest_kind, self._guest_key = guest, kind, str(key)
        # Before the guest's first picture, which would otherwise show the browser half of this step.
        self._note_place()
        guest.start_at(self._address.of_guest(kind))

    @property
    def _guest_name(self) -> str | None:
        return f"{self._guest_kind}-{self._guest_key}".rstrip("-") if self.guest else None

    def _note_place(self) -> None:
        self._address.write({**self._place(), GUEST: self._guest_name})

    def _arrive(self, place: Pairs) -> None:
        wanted, before = dict(place).get(GUEST), self._place()
        self._go_to([(name, value) for name, value in place if name != GUEST])
        if wanted and (wanted, before) == (self._guest_name, self._place()):
            self.guest.start_at(self._address.of_guest(self._guest_kind))
            return
        self._close_guest()
        if wanted:
            kind, _, key = wanted.partition("-")
            try:
                self._open(kind, key)
            except HeartsError as error:
                self._address.of_guest(kind).forget()
                self._notify(Message("ui-bad-link", cause=error.message))

    def _body(self) -> Mapping[str, object]:
        if not self.guest:
            return self._draw()
        return {"guest": {"id": self.guest.handle, "back": self._say(f"{self._area}-back")}}

    def _close_guest(self) -> None:
        if self.guest:
            self.guest.close()
        self.guest = None

    @handles(repeatable=True)
    def _on_leave(self) -> None:
        if self.guest:
            self._address.of_guest(self._guest_kind).forget()
        self._close_guest()

    def close(self) -> None:
        self._close_guest()
        super().close()


def gone() -> HeartsError:
    return HeartsError(Message("ui-gone"))


def number_in(key: str, allowed: range) -> int:
    """A number that an address gives, which has to be one of these."""
    number = whole_number(key)
    if number is None or number not in allowed:
        raise gone()
    return number
