"""Getting the browser's modules, styles and card art there once, however many widgets a page has.

Files travel in parcels: widget models with no view, which every widget of the kernel shares. `widgets/loader.js`
links them. A module's stylesheet is the `.css` file of the same name.
"""

import json
import posixpath
import re
from functools import cache
from typing import Any

import ipywidgets
import traitlets

from hearts_learn.cards import PACK
from hearts_learn.paths import WIDGETS

_RELATIVE_IMPORT = re.compile(r'^((?:import|export|\})[^"\n]*?(?:from)? ?)"(\.\.?/[^"]+\.js)";$', re.MULTILINE)
_ART = "pack.json"


class Parcel(ipywidgets.Widget):
    files = traitlets.Dict().tag(sync=True)

    def set_state(self, sync_data: Any) -> None:
        """Nothing is taken from the browser, since what is here runs in the next page that opens."""


_sent: list[Parcel] = []


def parcels_for(module: str) -> list[str]:
    """The ids of the parcels that hold all that a module needs, sending what has not been sent."""
    needed = {_ART, *modules_of(module)}
    _sent[:] = [parcel for parcel in _sent if parcel.comm is not None]
    missing = needed.difference(*(parcel.files for parcel in _sent))
    if missing:
        _sent.append(Parcel(files={path: _file(path) for path in sorted(missing)}))
    return [parcel.model_id for parcel in _sent if not needed.isdisjoint(parcel.files)]


def modules_of(module: str, importers: tuple[str, ...] = ()) -> set[str]:
    """A module and all that it imports, as paths under `widgets/`."""
    if module in importers:
        raise ImportError(f"modules import each other: {' -> '.join((*importers, module))}")
    return {module}.union(*(modules_of(path, (*importers, module)) for path in _file(module)["imports"].values()))


@cache
def pack_art() -> str:
    from hearts_learn.draw import back_svg, card_svg

    return json.dumps({"back": back_svg(), **{card: card_svg(card) for card in PACK}})


@cache
def _file(path: str) -> dict[str, Any]:
    if path == _ART:
        return {"code": pack_art()}
    source = WIDGETS / path
    code, style = source.read_text(encoding="utf-8"), source.with_suffix(".css")
    folder = posixpath.dirname(path)
    return {
        "code": code,
        "imports": {name: posixpath.normpath(f"{folder or '.'}/{name}") for _, name in _RELATIVE_IMPORT.findall(code)},
        "style": style.read_text(encoding="utf-8") if style.is_file() else "",
    }
