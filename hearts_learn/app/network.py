"""Where the server listens, and which requests it takes for its own."""

import errno
import ipaddress
import socket
from urllib.parse import urlsplit

from tornado.netutil import bind_sockets

from hearts_learn.errors import HeartsError
from hearts_learn.text import Message, quoted, tidy, whole_number

LOOPBACK = "127.0.0.1"
APP_PORTS = range(8866, 8886)
LAB_PORTS = range(8888, 8908)
LAST_PORT = 65535


def read_port(text: str | None) -> int | None:
    if text is None:
        return None
    port = whole_number(text)
    if port is None or not 0 <= port <= LAST_PORT:
        raise HeartsError(Message("app-bad-port", given=quoted(text), last=LAST_PORT))
    return port


def read_host(text: str) -> str:
    host = tidy(text).strip("[]").lower()
    # To the socket library, an empty host means every network.
    if not host:
        raise HeartsError(Message("app-bad-host", given=quoted(text)))
    return host


def listen(host: str, port: int | None, usual: range = APP_PORTS) -> list[socket.socket]:
    """Sockets on the port that was asked for, or else on the first usual one that is free."""
    for candidate in [*usual, 0] if port is None else [port]:
        try:
            return bind_sockets(candidate, host)
        except (socket.gaierror, UnicodeError):
            break
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
            if port is not None:
                problem = "app-port-busy" if error.errno == errno.EADDRINUSE else "app-port-forbidden"
                raise HeartsError(Message(problem, port=str(port))) from None
    raise HeartsError(Message("app-bad-host", given=quoted(host)))


def free_port(port: int | None, usual: range) -> int:
    """The port that `listen` would take, for a server that opens its own socket."""
    with listen(LOOPBACK, port, usual)[0] as probe:
        return int(probe.getsockname()[1])


def _as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = _as_ip(host)
    return ip.is_loopback if ip else host == "localhost"


def address(host: str, port: int) -> str:
    """Where a browser on this computer finds the server."""
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_own_host(host_header: str, listening_on: str) -> bool:
    """Any other name may be a stranger's, pointed at this computer so that their page can read ours."""
    try:
        name = urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return False
    if is_loopback(name) or is_loopback(listening_on):
        return is_loopback(name)
    machine = socket.gethostname().lower()
    return _as_ip(name) is not None or name in (listening_on, machine, f"{machine}.local")


def is_own_origin(origin: str | None, host_header: str) -> bool:
    return origin is None or origin.lower().partition("://")[2] == host_header.lower()
