// A finished deal, from Python's `summary_picture`: each player's score, the lines it adds up from, and the total.

import { h } from "../core/dom.js";
import { items } from "./text.js";

function row({ name, you, wins, lines, score, total }) {
  return h(
    "tr",
    { class: { "hl-you": you } },
    h("th", { scope: "row" }, h("bdi", name), wins && h("span.hl-winner", wins), h("ul", items(lines))),
    h("td", score),
    h("td", total),
  );
}

export function ledger({ columns, rows }) {
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  return h("table.hl-ledger", h("thead", h("tr", headings)), h("tbody", rows.map(row)));
}
