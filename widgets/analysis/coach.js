// What the coach says of one of your turns, where the unseen cards may be, and two lines side by side.

import { h } from "../core/dom.js";
import { sentence } from "../exercise/sentence.js";
import { advice, gradeTag } from "../panels/advice.js";
import { assumptions, verdictFirst } from "../panels/assumptions.js";
import { clues } from "../panels/clues.js";
import { menu } from "../panels/pane.js";
import { button, buttonRow } from "../pieces/controls.js";
import { aside, fold } from "../pieces/text.js";
import { movesTable, showBoard } from "./moves.js";

function choices({ step, choices: all, footnote }, words, ui) {
  const tryIt = (action) => ui.send("try", { step, action }) && showBoard(ui);
  const choice = ({ action, text, mark, is_chosen }) =>
    h(
      "button.hl-loss",
      {
        key: action,
        type: "button",
        "data-try": action,
        "aria-label": `${text}. ${mark.label}`,
        "aria-current": is_chosen || undefined,
        onclick: () => tryIt(action),
      },
      h("span", sentence(text)),
      h("span.hl-mark", { "data-tone": mark.tone, class: { "hl-faint": mark.faint } }, mark.text),
    );
  return [h(".hl-losses", all.map(choice)), aside([words.choices, footnote].filter(Boolean).join(" "))];
}

function chances({ names, first, rest, more }, words) {
  const cell = ({ text, share }) => h("td", { style: { background: `rgb(59 150 232 / ${share * 0.55})` } }, text);
  const row = ({ card, name, cells }) =>
    h("tr", h("th", { scope: "row", "aria-label": name }, h("bdi", { dir: "ltr" }, sentence(card))), cells.map(cell));
  const head = h("tr", h("td"), ...names.map((name) => h("th", { scope: "col" }, h("bdi", name))));
  const table = (rows) =>
    h("table.hl-chances", { "aria-label": words.where }, h("thead", head), h("tbody", rows.map(row)));
  return [table(first), rest.length > 0 && fold(more, table(rest))];
}

export function coach({ coach: said, words }, ui) {
  return [
    h(
      ".hl-pane-well.hl-analysis-advice",
      h(".hl-pane-heading", sentence(said.title)),
      verdictFirst(said.assumptions),
      advice(said.advice),
      said.in_game && h("p", sentence(said.in_game)),
      said.choices.length > 0 && choices(said, words, ui),
    ),
    said.assumptions && assumptions(said.assumptions),
    said.chances &&
      h(
        ".hl-pane-well",
        h(".hl-pane-heading", words.where),
        chances(said.chances, words),
        said.clues && clues(said.clues),
      ),
  ];
}

export function comparison(picture, ui) {
  const { compared, words } = picture;
  const side = ({ choice, source, is_guessed, result, grade, average, moves }) =>
    h(
      ".hl-line",
      { key: moves.line, role: "group", "aria-label": `${source}: ${choice}`, "data-guessed": is_guessed },
      h(
        ".hl-line-head",
        h("span.hl-pane-aside", source),
        h("p", h("strong", sentence(choice)), " ", grade && gradeTag(grade)),
        h("p", result),
        average && aside(average),
      ),
      movesTable(moves, picture, ui, { brief: true }),
    );
  const faults = compared.sides.filter(({ fault }) => fault);
  const other = (line) => ui.tell("beside", { line: Number(line) });
  return h(
    ".hl-pane-well.hl-compared",
    h(".hl-pane-heading", compared.title),
    compared.rivals.length > 1 && menu(ui, "beside", words.beside, compared.rivals, compared.beside, other),
    faults.map(({ fault }) => h("p", fault)),
    h(".hl-lines", { "data-many": compared.sides[0].moves.names.length > 4 }, compared.sides.map(side)),
    compared.notes.map(aside),
    buttonRow(
      button(words["drop-branch"], () => ui.send("edit", { how: "drop-branch" }), {
        kind: "quiet",
        "data-do": "drop-branch",
      }),
    ),
  );
}
