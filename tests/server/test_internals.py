"""What server/internals.py relies on is still so, and nothing else reaches into a library."""

import ast
import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from comm.base_comm import CommManager

import hearts_learn
from hearts_learn.server import internals

PACKAGE = Path(hearts_learn.__file__).parent
# Named with an underscore, but documented.
DOCUMENTED = {"_exit", "_esm", "_css", "_repr_mimebundle_", "_repr_html_"}


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in DOCUMENTED


def private_reach(tree, module):
    """Private names that are imported from a library, read from another object, or inherited from a library's class."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and not node.module.startswith("hearts_learn"):
            yield from filter(is_private, [*node.module.split("."), *(each.name for each in node.names)])
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "cls", "super()"):
            yield from filter(is_private, [node.attr])
        elif isinstance(node, ast.ClassDef) and node in tree.body:
            bases = [base for base in getattr(module, node.name).__mro__ if not base.__module__.startswith("hearts_")]
            used = {getattr(each, "attr", None) or getattr(each, "name", None) or "" for each in ast.walk(node)}
            yield from (name for name in used if is_private(name) and any(hasattr(base, name) for base in bases))


def test_no_host_reaches_into_a_library():
    found = {}
    for path in (path for part in ("cli", "server", "jupyter") for path in (PACKAGE / part).rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        has_classes = any(isinstance(node, ast.ClassDef) for node in tree.body)
        found[name] = list(private_reach(tree, import_module(name) if has_classes else None))
    assert {name: reach for name, reach in found.items() if reach} == {}


def test_that_check_sees_each_kind_of_reach():
    source = "from a._b import _c\nx._d\nclass PageKernels:\n def f(self): self._kernel_connections, self._ending"
    found = private_reach(ast.parse(source), import_module("hearts_learn.server.kernels"))
    assert set(found) == {"_b", "_c", "_d", "_kernel_connections"}


def run(script):
    script = f"import sys\nfrom hearts_learn.server.internals import *\n{script}"
    return subprocess.run([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("names", "importer"),
    [
        (internals.SLOW_IN_A_SERVER, "jsonschema"),
        (internals.SLOW_IN_A_KERNEL, "ipykernel.debugger, IPython.core.completer"),
    ],
)
def test_the_slow_imports_are_optional(names, importer):
    assert run(f"skip_imports({names})\nimport {importer}\nprint(any(map(sys.modules.get, {names})))") == "False\n"


def test_the_harmless_warning_still_has_those_words():
    assert internals.HARMLESS_WARNING in inspect.getsource(CommManager.get_comm)


@pytest.mark.skipif(sys.platform != "linux", reason="kernels are forked only on Linux")
def test_a_forkserver_listens_in_that_folder_and_is_replaced_once_killed():
    script = """
import multiprocessing
for _ in range(2):
    child = multiprocessing.get_context("forkserver").Process(target=int)
    child.start()
    child.join()
    print(child.exitcode, len(list(forkserver_folder().iterdir())))
    kill_forkserver()
"""
    assert run(script) == "0 1\n0 2\n"
