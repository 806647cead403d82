"""What may pass between a page and its kernel."""

import json
import struct
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_binary_message, deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

_FROM_A_PAGE = ("comm_msg", "comm_info_request", "kernel_info_request")
_WIDGET_CONTROL = "jupyter.widget.control"


class DiscreetConnection(ZMQChannelsWebsocketConnection):
    """A page can only talk to the widgets that are there. Tracebacks go to the server's log, and code nowhere."""

    @classmethod
    def hang_up(cls, kernel_id: str) -> None:
        """Or the page would not learn that its kernel has gone."""
        for connection in list(cls._open_sockets):
            if connection.kernel_id == kernel_id:
                connection.websocket_handler.close(code=4000)

    def handle_incoming_message(self, incoming_msg: Any) -> None:
        try:
            kind, content = self._read(incoming_msg)
            # Any other target would let a visitor make widgets of their own in the kernel.
            is_allowed = kind in _FROM_A_PAGE or (kind == "comm_open" and content["target_name"] == _WIDGET_CONTROL)
        except (ValueError, LookupError, TypeError, RecursionError, struct.error):
            return
        if is_allowed:
            super().handle_incoming_message(incoming_msg)

    def _read(self, message: Any) -> tuple[str, Any]:
        if self.subprotocol == "v1.kernel.websocket.jupyter.org":
            _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(message)
            kind = json.loads(header)["msg_type"]
            return kind, json.loads(content) if kind == "comm_open" else None
        whole = deserialize_binary_message(message) if isinstance(message, bytes) else json.loads(message)
        return whole["header"]["msg_type"], whole.get("content")

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, (_, header, _, _, content, *_) = self.session.feed_identities(outgoing_msg)
        kind = self.session.unpack(header)["msg_type"]
        if kind in ("error", "stream"):
            said = self.session.unpack(content)
            if said.get("text", "").startswith("No such comm:"):
                return  # ipykernel says so when a message overtakes the opening of its comm, and then handles both
            if said.get("name") != "stdout":
                self.log.error("A page's kernel said:\n%s", said.get("text") or "\n".join(said.get("traceback", ())))
                return
        if kind not in ("execute_input", "execute_reply"):
            super().handle_outgoing_message(stream, outgoing_msg)
