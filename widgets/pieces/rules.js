// Rules in words, from Python's `rules_picture`.

import { h } from "../core/dom.js";

export function rulesInWords({ intro, sections, ruling, ruling_help }) {
  const sentence = (each) =>
    h("li", { class: { "hl-change": each.change } }, each.text, each.ruling && h("em", null, ` (${ruling})`));
  const hasRuling = sections.some(({ sentences }) => sentences.some((each) => each.ruling));
  return [
    h("p", null, intro),
    sections.map(({ heading, sentences }) => [h("strong", null, heading), h("ul", null, sentences.map(sentence))]),
    hasRuling && h("p.hl-pane-aside", null, ruling_help),
  ];
}
