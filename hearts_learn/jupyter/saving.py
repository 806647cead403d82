"""A Jupyter Server extension that saves each of our widgets as its static picture.

A saved widget is only the id of a model in the kernel. JupyterLab prefers it to the picture beside it, and once that
kernel has gone it shows "model not found".
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_pictures(model: dict[str, Any], **_: object) -> None:
    if model.get("type") != "notebook" or not model.get("content"):
        return
    cells = [cell for cell in model["content"].get("cells", ()) if cell.get("cell_type") == "code"]
    # With "Save Widget State" on, the models are in the file too.
    if "widgets" in model["content"].get("metadata", ()):
        return
    if any("hearts_learn" in "".join(cell.get("source", "")) for cell in cells):
        for output in (output for cell in cells for output in cell.get("outputs", ())):
            if "text/html" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(keep_pictures)
