// Rules in words, from Python's `rules_picture`.

import { h } from "../core/dom.js";
import { aside } from "./text.js";

export function rulesInWords({ intro, sections, ruling, ruling_help }) {
  const sentence = (each) =>
    h("li", { class: { "hl-change": each.change } }, each.text, each.ruling && h("em", ` (${ruling})`));
  const hasRuling = sections.some(({ sentences }) => sentences.some((each) => each.ruling));
  return [
    h("p", intro),
    sections.map(({ heading, sentences }) => [h("strong", heading), h("ul", sentences.map(sentence))]),
    hasRuling && aside(ruling_help),
  ];
}
