"""The app inside a Jupyter server, at …/hearts/, wherever jupyter-server-proxy is installed: JupyterHub and Binder."""

import sys

from hearts_learn.paths import WIDGETS


def proxy_settings() -> dict[str, object]:
    # A socket in the user's own folder, and not a port, which the machine's other users could reach.
    serve = ["serve", "--no-browser", "--socket", "{unix_socket}", "--base-url", "{base_url}hearts/"]
    return {
        "command": [sys.executable, "-P", "-m", "hearts_learn.cli", *serve],
        "unix_socket": True,
        "absolute_url": True,
        "timeout": 120,
        "launcher_entry": {"title": "Learn Hearts", "icon_path": str(WIDGETS / "template/static/icon.svg")},
    }
