// What the play shows of the unseen cards, from Python's `clues_picture`.

import { h } from "../core/dom.js";
import { fold } from "../pieces/text.js";

const clue = ({ text, certain, tag }) =>
  h(".hl-clue", { role: "listitem" }, h("span.hl-clue-tag", { "data-certain": certain }, tag), " ", text);

export function clues({ title, first, rest, more }, { titled = false } = {}) {
  const list = (some) => h("div", { role: "list", "aria-label": title }, some.map(clue));
  return h(".hl-clues", titled && h("strong", title), list(first), rest.length > 0 && fold(more, list(rest)));
}
