// At the end of a guided deal: what followed from each choice, on these cards and on average.

import { h } from "../core/dom.js";
import { sentence } from "./sentence.js";

function tricksOf({ names, tricks }, words) {
  const cell = ({ cards, leads, takes }) =>
    h("td", { "data-leads": leads }, h(takes ? "mark" : "span", sentence(cards)));
  return h(
    "table.hl-choice-tricks",
    h("caption", words["lead-key"]),
    h("thead", h("tr", ...[words.trick, ...names].map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", ...tricks.map(({ number, plays }) => h("tr", h("th", { scope: "row" }, number), plays.map(cell)))),
  );
}

function outcomeOf(outcome, words) {
  const figure = (name, value) => h("div", h("dt", name), h("dd", value));
  return h(
    ".hl-choice",
    { "data-sound": outcome.is_sound },
    h(".hl-choice-head", h("b", sentence(outcome.choice)), h("span", outcome.role)),
    h("dl", figure(words.here, outcome.score), figure(words.average, outcome.average)),
    h("p", sentence(outcome.told)),
    h("details", h("summary", words.tricks), tricksOf(outcome, words)),
  );
}

export function comparisons({ comparisons, words }) {
  const comparison = ({ title, outcomes, notes }) =>
    h(
      ".hl-comparison",
      { role: "group", "aria-label": title },
      h("b", title),
      h(".hl-choices", ...outcomes.map((outcome) => outcomeOf(outcome, words))),
      notes.map((note) => h("p", sentence(note))),
    );
  return h(
    ".hl-comparisons",
    h("p.hl-exercise-question", words.followed),
    comparisons.map(comparison),
    h("p.hl-comparisons-key", words.key),
  );
}
