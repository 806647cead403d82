"""The examples in the package's docstrings run. Each may use `hl` without importing it."""

import doctest
import importlib
from pathlib import Path

import pytest

import hearts_learn as hl

PACKAGE = Path(hl.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_give_what_they_show(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testmod(importlib.import_module(module), extraglobs={"hl": hl}, optionflags=doctest.ELLIPSIS)
    assert result.attempted and not result.failed
