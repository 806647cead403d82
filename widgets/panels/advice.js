// The coach's advice, from Python's `advice_picture`, or a remark in its place.

import { h } from "../core/dom.js";
import { cardRow } from "../pieces/card.js";
import { aside, paragraphs } from "../pieces/text.js";

export const gradeTag = ({ tone, text }) => h("span.hl-grade", { "data-tone": tone }, text);

export const planInWords = ({ label, text }) => h("p.hl-plan-words", h("b", label), " ", text);

export function advice({ remark, grade, fault, plan, title, reasons, options, key, footnote }) {
  if (remark) return h(".hl-advice.hl-stack", aside(remark));
  return h(
    ".hl-advice.hl-stack",
    { "data-ready": true },
    grade && h("p", gradeTag(grade), " ", fault),
    planInWords(plan),
    h("strong", title),
    paragraphs(reasons),
    options.length > 0 && cardRow(options),
    (key || footnote) && aside([key, footnote].filter(Boolean).join(" ")),
  );
}

/** For a screen reader. */
export const spokenAdvice = ({ remark, grade, fault, plan, title, reasons = [] }) =>
  [remark, grade?.text, fault, plan?.label, plan?.text, title, ...reasons].filter(Boolean).join(" ");
