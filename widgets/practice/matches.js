// A learner's past matches, each with the buttons that `actions(id)` gives.

import { h } from "../core/dom.js";

const SHOWN_AT_FIRST = 5;

export function pastMatches(matches, actions) {
  const row = ({ id, text, day }) =>
    h(
      ".hl-pane-row.hl-pane-spread",
      { key: id },
      h("div", null, h("div", null, text), h(".hl-pane-aside", null, day)),
      h(".hl-buttons", null, actions(id)),
    );
  const many = matches.length > SHOWN_AT_FIRST;
  return h(".hl-past", { class: { "hl-many": many } }, matches.map(row));
}
