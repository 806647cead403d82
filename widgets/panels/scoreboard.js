// hl.Scoreboard

import { h } from "../core/dom.js";
import { button, buttonRow } from "../pieces/controls.js";
import { drawing } from "../pieces/drawing.js";
import { sheetTable } from "../pieces/sheet.js";
import { confirming, menu, pane, textField } from "./pane.js";

function entry({ form, words, is_over }, ui) {
  const field = ({ name, label, value, choices }) =>
    menu(ui, name, label, choices, value, (chosen) => ui.tell("set", { name, value: chosen }));
  const group = ({ title, fields }) =>
    h(
      "div",
      { role: "group", "aria-label": title ?? words.more },
      h("p.hl-pane-aside", { "aria-hidden": true }, title ?? words.more),
      h(".hl-sheet-fields", null, fields.map(field)),
    );
  const add = button(words.score, () => ui.send("add"), { kind: "primary", "data-do": "add" });
  return (
    !is_over &&
    h(".hl-pane-well", null, h("strong", null, form.title), form.groups.map(group), ui.noticeBox(), buttonRow(add))
  );
}

function setUp({ form, words, sheet }, ui) {
  const name = ({ label, value }, seat) =>
    textField(ui, `name-${seat}`, label, value, (typed) => ui.tell("name", { seat, name: typed }), { maxlength: 60 });
  const start = (rules) => ui.send("start", { rules });
  const clear = {
    name: "new",
    label: words.new,
    question: words["new-question"],
    yes: words["new-yes"],
    no: words["new-no"],
  };
  return [
    sheet.rows.length
      ? buttonRow(
          button(words.undo, () => ui.send("undo"), { "data-do": "undo" }),
          confirming(ui, clear, () => start("")),
        )
      : menu(ui, "rules", words.rules, form.variants, form.variant, start),
    h("details", null, h("summary", null, words.players), h(".hl-pane-fields", null, form.names.map(name))),
  ];
}

function draw(picture, ui) {
  const { words, sheet, ledger, form } = picture;
  const told = ({ name, lines }) =>
    lines.length > 0 && h("li", null, h("bdi", null, h("b", null, name)), ": ", lines.join(" · "));
  return h(
    ".hl-pane.hl-scoreboard",
    { role: "group", "aria-label": words.label },
    h(".hl-pane-title", null, picture.title),
    h(picture.is_over ? "p.hl-pane-heading" : "p.hl-pane-aside", { role: "status" }, picture.standing),
    h(".hl-pane-scroller", { tabindex: 0, role: "group", "aria-label": words.scores }, sheetTable(sheet)),
    ledger.length > 0 && h("details", null, h("summary", null, words.last), h("ul", null, ledger.map(told))),
    form && entry(picture, ui),
    picture.chart && drawing(picture.chart),
    form && setUp(picture, ui),
  );
}

export default pane(draw);
