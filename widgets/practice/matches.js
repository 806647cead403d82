// A learner's past matches, each with the buttons that `actions(id)` gives.

import { h } from "../core/dom.js";
import { spread } from "../pieces/text.js";

const SHOWN_AT_FIRST = 5;

export function pastMatches(matches, actions) {
  const row = ({ id, text, day }) =>
    spread({ key: id }, h("div", h("div", text), h(".hl-pane-aside", day)), h(".hl-buttons", actions(id)));
  const many = matches.length > SHOWN_AT_FIRST;
  return h(".hl-past", { class: { "hl-many": many } }, matches.map(row));
}
