"""A study as a short text that can stand in an address: its record, compressed, in URL-safe base 64."""

import base64
import binascii
import zlib

from hearts_learn.records.faults import fault
from hearts_learn.records.keys import tables_in
from hearts_learn.records.reading import read_record, read_top
from hearts_learn.records.writing import short_record
from hearts_learn.study import Study

LONGEST_LINK = 1800  # characters, which leaves room for the rest of a page's query
_MOST_BYTES = 100_000  # of the record inside: more than the largest study of one deal takes


def link_text(study: Study) -> str:
    """Of its last deal."""
    packed = zlib.compress(short_record(study.only()).encode(errors="replace"), 9)
    text = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if len(text) > LONGEST_LINK:
        raise fault("too-long-for-a-link", count=len(text), most=LONGEST_LINK)
    return text


def study_in_link(text: str) -> Study:
    if len(text) > LONGEST_LINK:
        raise fault("link-too-long", count=len(text), most=LONGEST_LINK)
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(base64.urlsafe_b64decode(text.encode(errors="replace") + b"=="), _MOST_BYTES)
    except (binascii.Error, zlib.error) as error:
        raise fault("link-broken") from error
    if not unpacker.eof:
        raise fault("link-too-large" if len(record) >= _MOST_BYTES else "link-broken")
    top = read_top(record)
    study = read_record(top) if "seat" in top and len(tables_in(top.get("deal"))) == 1 else None
    if not isinstance(study, Study):
        raise fault("link-broken")
    return study
