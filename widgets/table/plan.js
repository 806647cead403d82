// The plan: one line under the hand, with the key to the cards' badges, and its sentences among the coach's.

import { h } from "../core/dom.js";
import { bringIntoView } from "../core/reveal.js";
import { badge } from "../pieces/card.js";

export function planLine({ label, aim, is_new, key }, ui) {
  const read = () => bringIntoView(ui.root.querySelector(".hl-plan, .hl-hints"));
  return h(
    "button.hl-plan-line",
    { type: "button", "data-new": is_new, "data-do": "plan", onclick: read },
    h("span.hl-plan-aim", { "aria-live": "polite", "aria-atomic": true }, `${label}: `, h("strong", aim)),
    key.map((each) => h("span.hl-plan-key", { "aria-hidden": true }, badge(each), each.label)),
  );
}

export const planBox = ({ title, text, is_new }) =>
  h(".hl-box.hl-plan", { "data-new": is_new, "aria-live": "off" }, h("strong", title), h("p", text));
