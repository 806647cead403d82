// A finished deal, from Python's `summary_picture`: each player's score, the lines it adds up from, and the total.

import { h } from "../core/dom.js";

function row({ name, you, wins, lines, score, total }) {
  return h(
    "tr",
    { class: { "hl-you": you } },
    h(
      "th",
      { scope: "row" },
      h("bdi", null, name),
      wins && h("span.hl-winner", null, wins),
      h(
        "ul",
        null,
        lines.map((line) => h("li", null, line)),
      ),
    ),
    h("td", null, score),
    h("td", null, total),
  );
}

export function ledger({ columns, rows }) {
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  return h("table.hl-ledger", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows.map(row)));
}
