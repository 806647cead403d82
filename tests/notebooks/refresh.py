"""Run notebooks in every language, and save them with the outputs that a reader sees before running them.

python -m tests.notebooks.refresh 02-tricks 03     notebooks whose names start like this
python -m tests.notebooks.refresh                  every lesson
"""

import os
import sys
import tempfile

import nbformat
from nbclient import NotebookClient

from tests.notebooks.course import LESSONS, NOTEBOOKS

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(notebook):
    content, where = notebook.content, {"metadata": {"path": notebook.path.parent}}
    metadata = dict(content.metadata)
    NotebookClient(content, resources=where, record_timing=False, store_widget_state=False).execute()
    content.metadata = metadata  # without this machine's version of Python
    for cell in notebook.cells("code"):
        for output in cell.outputs:
            # With no kernel behind it, a saved widget would hide its own static picture behind an error.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(content, notebook.path)


def main(names):
    chosen = [notebook for notebook in NOTEBOOKS if notebook.name.startswith(tuple(names))] if names else LESSONS
    if not chosen:
        sys.exit(f"No notebook's name starts with {' or '.join(names)}.")
    for notebook in chosen:
        with tempfile.TemporaryDirectory() as home:
            os.environ["HEARTS_LEARN_HOME"] = home
            refresh(notebook)
        print(notebook)


if __name__ == "__main__":
    main(sys.argv[1:])
