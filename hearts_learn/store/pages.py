"""The rows in the bytes of a SQLite file, page by page, as https://www.sqlite.org/fileformat2.html lays them out.

SQL reaches a row only through the header, the schema and every page above it, so one bad page can hide a whole table.
SQLite's own recovery, which reads the pages as this does, is not in Python's module.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress

from hearts_learn.store.schema import PAGE_BYTES

Values = tuple[str | int | float | None, ...]

_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR = 13, 10, 2
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def rows_in(file: bytes) -> Iterator[tuple[int | None, Values]]:
    """Each with its rowid. An index, or a table without rowids, gives None."""
    free = _free_pages(file)
    for number in range(2, len(file) // PAGE_BYTES + 2):
        page = _page(file, number)
        if number in free or not page or page[0] not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
            continue
        first = 12 if page[0] == _INDEX_INTERIOR else 8
        for at in range(first, min(first + 2 * int.from_bytes(page[3:5]), PAGE_BYTES), 2):
            with suppress(IndexError, ValueError, struct.error):
                yield _cell(file, page, int.from_bytes(page[at : at + 2]))


def _page(file: bytes, number: int) -> bytes:
    return file[(number - 1) * PAGE_BYTES : number * PAGE_BYTES]


def _word(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 4])


def _free_pages(file: bytes) -> set[int]:
    """They may still hold rows that were deleted."""
    free: set[int] = set()
    trunk = _word(file, 32)
    while trunk not in free and (page := _page(file, trunk)) and page[0] == 0 and _word(page, 4) < PAGE_BYTES // 4:
        free |= {trunk, *(_word(page, 8 + 4 * leaf) for leaf in range(_word(page, 4)))}
        trunk = _word(page, 0)
    return free


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends. None in a store needs the ninth byte."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    raise ValueError


def _cell(file: bytes, page: bytes, at: int) -> tuple[int | None, Values]:
    size, at = _varint(page, at + (4 if page[0] == _INDEX_INTERIOR else 0))
    rowid, at = _varint(page, at) if page[0] == _TABLE_LEAF else (None, at)
    most = (PAGE_BYTES - 12) * 64 // 255 - 23 if rowid is None else PAGE_BYTES - 35
    least = (PAGE_BYTES - 12) * 32 // 255 - 23
    here = next(each for each in (size, least + (size - least) % (PAGE_BYTES - 4), least) if each <= most)
    payload, following = bytearray(page[at : at + here]), _word(page, at + here)
    while len(payload) < size <= len(file) and len(overflow := _page(file, following)) > 4:
        payload += overflow[4:]
        following = _word(overflow, 0)
    if len(payload) < size or (here < size and following):
        raise ValueError
    return rowid, _values(bytes(payload[:size]))


def _values(record: bytes) -> Values:
    header, at = _varint(record, 0)
    values: list[str | int | float | None] = []
    end = header
    while at < header:
        kind, at = _varint(record, at)
        start = end
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
        elif kind in _INTEGER_BYTES:
            end += _INTEGER_BYTES[kind]
            values.append(int.from_bytes(record[start:end], signed=True))
        elif kind == 7:
            end += 8
            values.extend(struct.unpack(">d", record[start:end]))
        elif kind >= 13 and kind % 2:
            end += (kind - 13) // 2
            values.append(record[start:end].decode())
        else:
            raise ValueError  # a store has no blobs
    if end != len(record):
        raise ValueError
    return tuple(values)
