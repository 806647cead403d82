import json
import struct

import pytest
from jupyter_server.services.kernels.connection.base import serialize_binary_message, serialize_msg_to_ws_v1

from hearts_learn.server import messages
from hearts_learn.server.messages import Throttle, read_message

HEADER = '{"msg_type": "comm_msg"}'


def in_each_form(content):
    """What is read of a message with this JSON for its content: as text, as the old binary form, and as version 1."""
    text = f'{{"header": {HEADER}, "content": {content}}}'
    v1 = serialize_msg_to_ws_v1([part.encode() for part in (HEADER, "{}", "{}", content)], "shell")
    forms = [(text, False), (struct.pack("!II", 1, 8) + text.encode(), False), (v1, True)]
    return [read_message(message, is_v1=is_v1) for message, is_v1 in forms]


@pytest.mark.parametrize("text", ["", "ژیلا", '[{"a": [1, 2]},' * 3000, '\\"[,' * 3000, "\\"])
def test_whatever_a_string_holds_it_is_one_value(text):
    content = {"text": text, "more": "[," * 3000}
    assert in_each_form(json.dumps(content, ensure_ascii=False)) == [("comm_msg", content)] * 3


@pytest.mark.parametrize(
    "value",
    ["[" + "[]," * 300 + "[]]", "[" * 300 + "]" * 300, "[" + "0," * 3000 + "0]", '["\\\\",' + '"",' * 3000 + "0]"],
    ids=["lists", "depth", "numbers", "strings"],
)
def test_too_many_elements_are_refused_unparsed(value, monkeypatch):
    parsed, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda text: parsed.append(text) or loads(text))
    assert in_each_form(f'{{"data": {value}}}') == [None] * 3
    assert not any(value in text for text in parsed)


@pytest.mark.parametrize("is_v1", [False, True])
@pytest.mark.parametrize("message", ["", "[]", '{"header": 1}', b"", b"\x00" * 8, b"\x7f" * 8, b"\xff" * 64])
def test_rubbish_and_a_false_count_of_parts_are_refused(message, is_v1):
    assert read_message(message, is_v1=is_v1) is None


def test_parts_may_follow_the_content_but_not_overlap():
    message = serialize_binary_message({"header": json.loads(HEADER), "content": {}, "buffers": [b"a", b"b"]})
    assert read_message(message, is_v1=False) == ("comm_msg", {})
    assert read_message(message[:12] + bytes(4) + message[16:], is_v1=False) is None


@pytest.mark.parametrize(("size", "a_second"), [(0, 50), (messages.BYTES_A_SECOND // 4, 1 / 0.27)])
def test_after_a_burst_a_page_is_read_at_a_steady_pace_until_it_rests(size, a_second):
    pace, now, read = Throttle(), 0, 0
    while now < 100:
        now += pace.seconds_to_wait(size, now)
        read += 1
    assert read == pytest.approx(a_second * (100 + messages.BURST_SECONDS), abs=2)
    assert pace.seconds_to_wait(size, now + 1) == 0
