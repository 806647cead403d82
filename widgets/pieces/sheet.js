// Scores deal by deal, from Python's `sheet_picture`. `heading(label, at)` may make more of a deal's number.

import { h } from "../core/dom.js";
import "./ledger.js";

export function sheetTable({ columns, rows, totals }, heading = (label) => label) {
  const row = ({ label, cells }, at) =>
    h(
      "tr",
      h("th", { scope: "row" }, at === undefined ? label : heading(label, at)),
      cells.map((cell) => h("td", cell)),
    );
  const headings = columns.map((name) => h("th", { scope: "col" }, h("bdi", name)));
  return h(
    "table.hl-ledger.hl-sheet",
    h("thead", h("tr", headings)),
    h("tbody", rows.map(row)),
    h("tfoot", row(totals)),
  );
}
