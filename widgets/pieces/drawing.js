// An SVG that Python's `draw` made, in which every user's text is already escaped.

import { h } from "../core/dom.js";

export function drawing(svg) {
  function paint(element) {
    if (element.painted !== svg) element.innerHTML = svg;
    element.painted = svg;
  }
  return h(".hl-drawing", { opaque: true, after: paint });
}
