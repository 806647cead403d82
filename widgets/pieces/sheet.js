// Scores deal by deal, from Python's `sheet_picture`. `heading(label, at)` may make more of a deal's number.

import { h } from "../core/dom.js";
import "./ledger.js";

export function sheetTable({ columns, rows, totals }, heading = (label) => label) {
  const row = ({ label, cells }, at) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, at === undefined ? label : heading(label, at)),
      cells.map((cell) => h("td", null, cell)),
    );
  const headings = columns.map((name) => h("th", { scope: "col" }, h("bdi", null, name)));
  return h(
    "table.hl-ledger.hl-sheet",
    null,
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, rows.map(row)),
    h("tfoot", null, row(totals)),
  );
}
