// Scores deal by deal, from Python's `sheet_picture`.

import { h } from "../core/dom.js";
import "./ledger.js";

export function sheetTable({ columns, rows, totals }) {
  const row = ({ label, cells }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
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
