// The prompt, and the controls that answer it. Playing a card needs none: the hand is its control.

import { h } from "../core/dom.js";
import { button, buttonRow, dropdown } from "../pieces/controls.js";

function cardsControls({ decision, hand }, ui) {
  const { selected } = ui.local;
  const isReady = selected.length >= decision.least;
  const action = selected.map((id) => hand.cards.find((card) => card.id === id).card).join(" ");
  const confirm = () => (isReady ? ui.send("act", { action }) : ui.notify(decision.too_few, "info"));
  return [
    decision.decline && button(decision.decline, () => ui.send("act", { action: "" }), { "data-do": "decline" }),
    button(decision.confirm, confirm, { kind: "primary", "aria-disabled": !isReady, "data-do": "confirm" }),
  ];
}

function choiceControls({ decision }, ui) {
  return decision.options.map(({ label, action }) =>
    button(label, () => ui.send("act", { action }), { kind: "primary", "data-do": "choose", "data-focus": true }),
  );
}

function menusControls({ decision }, ui) {
  const { menus, confirm, other } = decision;
  const values = menus.map(({ options }, at) => ui.local.menus[at] ?? options[0].value);
  const choose = (at) => (value) => {
    ui.local.menus[at] = value;
    ui.redraw();
  };
  return [
    h(
      ".hl-menus",
      menus.map(({ label, options }, at) =>
        dropdown(label, options, values[at], choose(at), { name: `menu-${at}`, "data-focus": true }),
      ),
    ),
    button(other.label, () => ui.send("act", { action: other.action }), { "data-do": "decline" }),
    button(confirm, () => ui.send("act", { action: values.join(" ") }), { kind: "primary", "data-do": "confirm" }),
  ];
}

const CONTROLS = { cards: cardsControls, choice: choiceControls, menus: menusControls };

export function prompt(picture, ui) {
  const { decision, notes, can, words } = picture;
  const controls = CONTROLS[decision?.kind]?.(picture, ui) ?? [];
  if (can.finish) controls.push(button(words.finish, () => ui.send("finish"), { "data-do": "finish" }));
  return h(
    ".hl-prompt",
    { "data-decision": decision?.kind },
    h(".hl-prompt-text", h("strong", picture.prompt), notes.length > 0 && h("span", notes.join(" "))),
    controls.length > 0 && h(".hl-answers", { key: decision?.kind }, buttonRow(controls)),
    ui.noticeBox(),
  );
}
