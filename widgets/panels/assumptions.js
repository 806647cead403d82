// What the coach had to assume of a typed position, and whether that matters.

import { h } from "../core/dom.js";

export const caution = (text) => h("p.hl-pane-well.hl-caution", h("span", text));

/** Above the advice goes the verdict, if the advice may be wrong; the rest goes below. */
export const verdictFirst = (assumed) => assumed?.matters && caution(assumed.verdict);

export function assumptions({ title, verdict, matters, each }) {
  const item = (one) => h("li", { "data-matters": one.matters }, one.text);
  return h(
    ".hl-pane-well.hl-assumptions",
    h(".hl-pane-title", title),
    h("ul", each.map(item)),
    !matters && verdict && h("p", verdict),
  );
}
