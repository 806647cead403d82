"""What every screen shares: Python holds the truth and gives a picture of it; the browser reports clicks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

import traitlets
from traitlets.log import get_logger

from hearts_learn.draw.markup import block_html
from hearts_learn.errors import HeartsError
from hearts_learn.languages import read_language
from hearts_learn.screens.address import Address, Pairs
from hearts_learn.screens.context import Context
from hearts_learn.screens.messages import Handler, handles, malformed
from hearts_learn.screens.pictures import FilePicture, NoticePicture, NoticeTone, Picture
from hearts_learn.text import Message, Sayable, direction
from hearts_learn.text.catalogue import numbering

T = TypeVar("T")
# What the browser has to say by itself, when Python is not asked.
_WORDS = ("close", "double-click", "one-moment", "too-many")
_LONGEST_TICKET = 64


class Checked(traitlets.TraitType[T, object]):
    """A trait that is assigned anything, None included, and holds the `T` that its validator makes of that."""

    default_value: Any = None


class Screen(traitlets.HasTraits):
    """A host observes `picture`, and hands each message from the browser to `receive`.

    A subclass names the `module` that draws it, writes `_draw`, and marks `_on_…` methods with `handles`.
    Its constructor calls this one first, then sets its state, and ends with `self._redraw()`.
    """

    module: ClassVar[str]  # under widgets/
    _area: ClassVar[str]  # of its messages: "review-label" names it, and "review-back" leaves its guest
    picture = traitlets.Dict()

    def __init__(self, lang: str | None, context: Context | None) -> None:
        context = context or self._usual_context()
        self._context = context if lang is None else replace(context, lang=read_language(lang))
        self._address = Address()
        self._revision = 0
        self._notice: NoticePicture | None = None
        self._file: FilePicture | None = None
        self._is_handling = False
        super().__init__()

    def _usual_context(self) -> Context:
        raise TypeError(f"{type(self).__name__} needs a context from its host")

    @property
    def lang(self) -> str:
        """The code of the language that it speaks."""
        return self._context.lang

    @property
    def handle(self) -> str:
        """What the browser asks its host for, to draw this screen as a guest."""
        return str(id(self))

    def close(self) -> None:
        """Let go of whatever the host holds for it."""

    def _draw(self) -> Mapping[str, object]:
        """All that the browser needs, as JSON, with every sentence already in the screen's language."""
        raise NotImplementedError

    def _body(self) -> Mapping[str, object]:
        return self._draw()

    def static_html(self) -> str:
        """What a saved notebook shows when it has no kernel: the screen's name, unless it has more to show."""
        return block_html(self.lang, self._say(f"{self._area}-label"), [], Message("panels-run-it"))

    def _place(self) -> Mapping[str, object]:
        """What the address should say now, so that `_go_to` could come back here."""
        return {}

    def _go_to(self, place: Pairs) -> None:
        """Be where an address says. It may be typed, or someone else's, so it is read like any input."""

    def _place_for(self, anchor: str) -> Pairs | None:
        """Where a link that ends in this anchor leads, if it is meant for this screen."""
        return None

    def start_at(self, address: Address) -> None:
        """Go where this address says, and keep it up to date from now on."""
        self._address = address
        self._follow_address()
        self._redraw()

    def _follow_address(self, anchor: str = "") -> None:
        was_handling, self._is_handling = self._is_handling, True
        with self._address.following():
            try:
                self._address.refuse_if_too_long()
                self._arrive((self._place_for(anchor) if anchor else None) or self._address.read())
            except HeartsError as error:
                self._notify(Message("ui-bad-link", cause=error.message))
                self._arrive([])
            finally:
                self._is_handling = was_handling
            self._note_place()

    def _note_place(self) -> None:
        self._address.write(self._place())

    def _arrive(self, place: Pairs) -> None:
        self._go_to(place)

    @handles(repeatable=True)
    def _on_visit(self, query: str, anchor: str) -> None:
        """The reader has gone Back or Forward, or the address has an anchor."""
        if self._address.page.is_shown:
            self._address.page.text = query
        self._revision += 1
        self._follow_address(anchor)

    def _say(self, message_id: str, /, **values: object) -> str:
        return Message(message_id, **values).say(self.lang)

    def _notify(self, message: Sayable, tone: NoticeTone = "warning") -> None:
        """Show a short message with the next picture."""
        self._notice = {"text": message.say(self.lang), "tone": tone}

    def _give_file(self, name: str, text: str) -> None:
        """From a handler: the view that sent the message saves this text as a download."""
        self._file = {"name": name, "text": text}

    def _redraw(self) -> None:
        """Show a change. A handler need not call this: the browser always gets a picture in reply."""
        if not self._is_handling:
            self._revision += 1
            self._send_picture(self._body())

    def _send_picture(self, body: Mapping[str, object], ticket: str | None = None) -> None:
        self._note_place()
        notice, self._notice = self._notice, None
        file, self._file = self._file, None
        picture: Picture = {
            "revision": self._revision,
            "ticket": ticket,
            "notice": notice,
            "file": file,
            "lang": self.lang,
            "dir": direction(self.lang),
            "numbering": numbering(self.lang),
            "words": {word: self._say(f"ui-{word}") for word in _WORDS},
            "address": self._address.picture(),
            "body": body,
        }
        self.picture = dict(picture)

    @handles(repeatable=True)
    def _on_hello(self) -> None:
        """The browser asks for the picture again when it may have missed one."""

    def receive(self, content: object) -> None:
        """Take any message from the browser, and answer it with a picture."""
        message = content if isinstance(content, dict) else {}
        ticket = message.get("ticket")
        if not (isinstance(ticket, str) and ticket.isascii() and len(ticket) <= _LONGEST_TICKET):
            ticket = None
        self._is_handling = True
        try:
            self._dispatch(message)
        except HeartsError as error:
            self._notify(error)
        except Exception:
            self._report_fault()
        finally:
            self._is_handling = False
        try:
            body = self._body()
        except Exception:
            self._report_fault()
            body = self.picture["body"]
        self._send_picture(body, ticket)

    def _dispatch(self, message: dict[str, Any]) -> None:
        kind = message.get("type")
        method: Any = getattr(self, f"_on_{kind}", None) if isinstance(kind, str) else None
        handler = getattr(method, "handler", None)
        if not isinstance(handler, Handler) or type(message.get("revision")) is not int:
            raise malformed()
        data = handler.check(message.get("data"))
        if self._catch_up() and self._body() != self.picture["body"]:
            self._revision += 1
            self._notify(Message("ui-caught-up"), "info")
            if not handler.repeatable:
                return
        if not handler.repeatable:
            if message["revision"] != self._revision:
                raise HeartsError(Message("ui-stale"))
            self._revision += 1
        method(**data)

    def _catch_up(self) -> bool:
        """Take up what another tab has done meanwhile, and say whether there was anything."""
        return False

    def _report_fault(self) -> None:
        # The kernel's own log reaches the server's terminal. Standard error would go to the browser instead.
        get_logger().exception("%s could not handle a message", type(self).__name__)
        self._notify(Message("ui-fault"))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"
