// A line's entries, with a row for each trick and a column for each player. Each leads to the moment before it.

import { h } from "../core/dom.js";
import { bringIntoView } from "../core/reveal.js";
import { sentence } from "../exercise/sentence.js";

/** On a phone the board is above whatever was pressed. */
export function go(ui, line, step) {
  if (ui.send("go", { line, step })) showBoard(ui);
}

export const showBoard = (ui) => bringIntoView(ui.root.querySelector(".hl-board-cloth"));

/** It is one tab stop, since the arrow keys move through the line. */
export function movesTable({ line, names, before, tricks, after }, picture, ui, { brief = false } = {}) {
  const { board, record, words, is_posed } = picture;
  const all = [...before, ...tricks.flatMap(({ cells }) => cells.flat()), ...after];
  const current = line === record.moves.line ? board.step : null;
  const stop = all.some(({ step }) => step === current) ? current : Math.max(...all.map(({ step }) => step));
  function keepFocus(element) {
    const table = element.closest(".hl-moves");
    if (table.contains(document.activeElement)) element.focus({ preventScroll: true });
  }
  const move = ({ step, text, label, sign, tone, has_note, forks, leads, takes }) =>
    h(
      "button.hl-move",
      {
        key: step,
        type: "button",
        tabindex: step === stop ? 0 : -1,
        disabled: is_posed,
        "aria-label": label,
        "aria-current": step === current ? "step" : undefined,
        "data-step": step,
        "data-tone": tone,
        "data-leads": leads,
        "data-takes": takes,
        "data-noted": has_note || forks,
        onclick: () => go(ui, line, step),
        after: step === stop && keepFocus,
      },
      h("span", sentence(text), sign && h("i", sign)),
    );
  const row = ({ number, cells, points }) =>
    h(
      "tr",
      { key: number },
      h("th", { scope: "row" }, number),
      cells.map((moves) => h("td", { dir: "ltr" }, moves.map(move))),
      !brief && h("td.hl-moves-points", points),
    );
  const heading = (text) => h("th", { scope: "col" }, h("span.hl-unseen", text));
  const head = [
    heading(words.trick),
    names.map((name) => h("th", { scope: "col", title: name }, h("bdi", name))),
    !brief && heading(words.points),
  ];
  return h(
    ".hl-moves",
    { "data-many": names.length > 5 },
    before.length > 0 && h(".hl-moves-facts", before.map(move)),
    tricks.length > 0 && h(".hl-pane-scroller", h("table", h("thead", h("tr", head)), h("tbody", tricks.map(row)))),
    after.length > 0 && h(".hl-moves-facts", after.map(move)),
  );
}
