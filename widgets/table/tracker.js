// The card tracker.

import { h } from "../core/dom.js";
import { clues } from "../panels/clues.js";

function suitRow({ suit, symbol, label, count, cells }) {
  return h(
    ".hl-tracked-suit",
    { key: suit, role: "img", "aria-label": label },
    h("span.hl-suit", { "data-suit": suit }, symbol),
    cells.map(({ rank, place, twice }) => h("span.hl-rank", { "data-place": place, "data-twice": twice }, rank)),
    h("span.hl-out-count", { dir: "auto" }, count),
  );
}

export function tracker({ title, suits, key, lines, clues: shown }) {
  const legend = Object.entries(key).map(([place, text]) => h("span.hl-rank", { "data-place": place }, text));
  return h(
    ".hl-box.hl-tracker",
    { role: "group", "aria-label": title },
    h(".hl-box-head", h("strong", title), h(".hl-tracker-key", { "aria-hidden": true }, legend)),
    suits.map(suitRow),
    lines.length > 0 && h("p", lines.join(" ")),
    shown && clues(shown),
  );
}
