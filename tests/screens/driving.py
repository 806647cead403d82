"""Driving a widget as the browser does, without one."""

import base64
import json

import hearts_learn as hl

PIECE_BYTES = 180_000


def picture(widget):
    """What the browser would be given to draw, after a trip through JSON."""
    return json.loads(json.dumps(widget.picture["body"], allow_nan=False))


def revision(widget):
    return widget.picture["revision"]


def deliver(widget, content):
    """Hand the widget any message, and return the text of the notice in its reply, if there is one."""
    widget.receive(content)
    notice = widget.picture["notice"]
    return notice and notice["text"]


def send(widget, kind, /, **data):
    return deliver(widget, {"type": kind, "data": data, "revision": revision(widget), "ticket": "test-1"})


def upload(widget, kind, file):
    """Send a file in pieces, and return the first notice that comes back."""
    data = file.encode() if isinstance(file, str) else file
    for at in range(0, len(data) or 1, PIECE_BYTES):
        piece = base64.b64encode(data[at : at + PIECE_BYTES]).decode()
        if notice := send(widget, kind, piece=piece, at=at, size=len(data)):
            return notice
    return None


def wait(table):
    while (drawn := picture(table))["delay"] is not None:
        assert send(table, "advance", step=drawn["step"]) is None


def move(table):
    wait(table)
    if table.match.deal.phase == "over":
        assert send(table, "deal") is None
    else:
        assert send(table, "act", action=str(hl.bot("beginner")(table.match.view(table.seat)))) is None
    wait(table)


def write_down(sheet, **fields):
    for name, value in fields.items():
        assert send(sheet, "set", name=name.replace("_", "-"), value=str(value)) is None
    return send(sheet, "add")


def graded(review):
    while picture(review)["thinking"]:
        assert send(review, "think") is None
    return picture(review)
