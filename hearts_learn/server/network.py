"""Where the server listens, and which requests it takes for its own."""

import errno
import ipaddress
import re
import socket
from urllib.parse import urlsplit

from tornado.netutil import bind_sockets

from hearts_learn.errors import HeartsError
from hearts_learn.text import Message, quoted, tidy, whole_number

LOOPBACK = "127.0.0.1"
APP_PORTS = range(8866, 8886)
LAB_PORTS = range(8888, 8908)
LAST_PORT = 65535
_BASE_URL = re.compile(r"(?P<origin>https?://[\w.:\[\]-]+)?(?P<path>[\w.~@%+/-]*)", re.ASCII | re.IGNORECASE)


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


def read_base_url(text: str) -> tuple[str, str]:
    """The origin, which is empty unless a whole address was given, and the path, between slashes."""
    typed = _BASE_URL.fullmatch(tidy(text))
    if not typed or {".", ".."} & set(typed["path"].split("/")):
        raise HeartsError(Message("app-bad-base-url", given=quoted(text)))
    origin = re.sub(r"^(http:.*):80$|^(https:.*):443$", r"\1\2", (typed["origin"] or "").lower())
    return origin, "".join(f"/{part}" for part in typed["path"].split("/") if part) + "/"


def listen_on_path(path: str) -> list[socket.socket]:
    try:
        from tornado.netutil import bind_unix_socket

        return [bind_unix_socket(path)]
    except (ImportError, OSError, ValueError) as error:
        raise HeartsError(Message("app-bad-socket", given=quoted(path), cause=str(error))) from None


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


def class_addresses(host: str, port: int) -> list[str]:
    """Where others on the network find the server, the likeliest first."""
    import psutil

    if host not in ("0.0.0.0", "::"):
        return [address(host, port)]
    working = [name for name, state in psutil.net_if_stats().items() if state.isup]
    family = socket.AF_INET6 if host == "::" else socket.AF_INET
    found = [each.address for name in working for each in psutil.net_if_addrs().get(name, ()) if each.family == family]
    usable = [ip for ip in map(ipaddress.ip_address, found) if not (ip.is_loopback or ip.is_link_local)]
    # Home and school networks mostly use these two; 172… is more often a virtual machine's.
    usable.sort(key=lambda ip: (not str(ip).startswith("192.168."), not str(ip).startswith("10.")))
    return [address(str(ip), port) for ip in usable]


def is_own_host(host_header: str, listening_on: str, public_origin: str = "") -> bool:
    """On loopback, any other name may be a stranger's, pointed at this computer so that their page can read ours.

    On a network every name is taken, since such a page would only be a new learner. So it is on a Unix socket, which
    no page can reach but through the proxy.
    """
    try:
        name = urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return False
    return bool(name) and (
        not is_loopback(listening_on) or is_loopback(name) or name == urlsplit(public_origin).hostname
    )


def is_own_origin(origin: str | None, host_header: str, public_origin: str = "") -> bool:
    if origin is None or (public_origin and origin.lower() == public_origin):
        return True
    return origin.lower().partition("://")[2] == host_header.lower()
