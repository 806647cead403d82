"""Safari 16.0 is the oldest browser that the app is written for. These are the newer things most easily reached for."""

import re

import pytest

from hearts_learn.paths import WIDGETS

TOO_NEW = {
    "*.css": (
        r"light-dark\(|color-mix\(|:dir\(|@scope|@starting-style|\d+r?lh\b|^\s*&|@media[^{]*[<>]"
        r"|(?<!-webkit-user-select: none;\n)^  user-select"
    ),
    "*.js": r"\(\?<[=!]|withResolvers|groupBy|fromAsync|checkVisibility|requestIdleCallback|AbortSignal\.any\(|popover",
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_is_used_that_safari_16_lacks(kind):
    texts = {path: path.read_text(encoding="utf-8") for path in WIDGETS.rglob(kind)}
    assert len(texts) > 20
    assert [(name, found) for name, text in texts.items() for found in re.findall(TOO_NEW[kind], text, re.M)] == []
