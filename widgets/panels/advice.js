// The coach's advice, from Python's `advice_picture`, or a remark in its place.

import { h } from "../core/dom.js";
import { cardRow } from "../pieces/card.js";
import { aside, paragraphs } from "../pieces/text.js";

export const gradeTag = ({ tone, text }) => h("span.hl-grade", { "data-tone": tone }, text);

export function advice({ remark, grade, fault, title, reasons, options, key }) {
  if (remark) return h(".hl-advice.hl-stack", aside(remark));
  return h(
    ".hl-advice.hl-stack",
    { "data-ready": true },
    grade && h("p", gradeTag(grade), " ", fault),
    h("strong", title),
    paragraphs(reasons),
    options.length > 0 && cardRow(options),
    key && aside(key),
  );
}

/** For a screen reader. */
export const spokenAdvice = ({ remark, grade, fault, title, reasons = [] }) =>
  [remark, grade?.text, fault, title, ...reasons].filter(Boolean).join(" ");
