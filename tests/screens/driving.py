"""Driving a widget as the browser does, without one."""

import json


def picture(widget):
    """What the browser would be given to draw, after a trip through JSON."""
    return json.loads(json.dumps(widget.get_state()["picture"]["body"], allow_nan=False))


def revision(widget):
    return widget.get_state()["picture"]["revision"]


def deliver(widget, content):
    """Hand the widget any message, and return the text of the notice in its reply, if there is one."""
    widget._handle_msg({"content": {"data": {"method": "custom", "content": content}}, "buffers": []})
    notice = widget.get_state()["picture"]["notice"]
    return notice and notice["text"]


def send(widget, kind, /, **data):
    return deliver(widget, {"type": kind, "data": data, "revision": revision(widget), "ticket": "test-1"})
