// The coach's advice, from Python's `advice_picture`, or a remark in its place.

import { h } from "../core/dom.js";
import { cardRow } from "../pieces/card.js";

export const gradeTag = ({ tone, text }) => h("span.hl-grade", { "data-tone": tone }, text);

export function advice({ remark, grade, fault, title, reasons, options, key }) {
  if (remark) return h(".hl-advice", null, h("p.hl-pane-aside", null, remark));
  return h(
    ".hl-advice",
    { "data-ready": true },
    grade && h("p", null, gradeTag(grade), " ", fault),
    h("strong", null, title),
    reasons.map((reason) => h("p", null, reason)),
    options.length > 0 && cardRow(options),
    key && h("p.hl-pane-aside", null, key),
  );
}

/** For a screen reader. */
export const spokenAdvice = ({ remark, grade, fault, title, reasons = [] }) =>
  [remark, grade?.text, fault, title, ...reasons].filter(Boolean).join(" ");
