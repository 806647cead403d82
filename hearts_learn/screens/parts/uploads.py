"""A file from the browser. `widgets/pieces/files.js` sends it in pieces, so that no one message is large."""

import base64

from hearts_learn.errors import HeartsError
from hearts_learn.screens.messages import Piece, malformed
from hearts_learn.text import Message


class Upload:
    def __init__(self, most_bytes: int, too_large: Message) -> None:
        self._most_bytes, self._too_large = most_bytes, too_large
        self._so_far = bytearray()

    def add(self, piece: Piece, at: int, size: int) -> bytes | None:
        """Take the piece that starts `at` bytes into a file of `size`. Returns the file once it is whole."""
        so_far, self._so_far = self._so_far if at else bytearray(), bytearray()
        if size > self._most_bytes:
            raise HeartsError(self._too_large)
        if at != len(so_far):
            raise HeartsError(Message("ui-upload-broken"))
        try:
            so_far += base64.b64decode(piece, validate=True)
        except ValueError:
            raise malformed() from None
        if len(so_far) > size:
            raise malformed()
        if len(so_far) == size:
            return bytes(so_far)
        self._so_far = so_far
        return None
