// What the larger widgets share: a frame, fields that keep what was just chosen, and asking again while the coach
// thinks.

import { h } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
// Styles are added in the order of the imports, and those of the controls have to come after these.
import "../core/widget.js";
import { button, checkbox, dropdown } from "../pieces/controls.js";
import { hosting } from "./guest.js";

const THINKING_MS = 120;

/** Like `hosting`. A picture with `thinking` is asked for again, after `thinkAfter(ui)` milliseconds. */
export function pane(draw, { onPicture, thinkAfter = () => THINKING_MS } = {}) {
  function arrive(picture, ui) {
    clearTimeout(ui.local.thinkingTimer);
    if (picture.thinking) {
      ui.local.thinkingTimer = setTimeout(() => ui.signal.aborted || ui.waiting || ui.ask("think"), thinkAfter(ui));
    }
    if (!ui.waiting || !ui.local.chosen) ui.local.chosen = {};
    onPicture?.(picture, ui);
  }
  return hosting(draw, { onPicture: arrive });
}

/** A field's value and its handler. What was just chosen stays on show until the kernel has answered. */
export function pending(ui, name, value, onchange) {
  function change(chosen) {
    ui.local.chosen[name] = chosen;
    onchange(chosen);
  }
  return [ui.local.chosen[name] ?? value, change];
}

export const menu = (ui, name, label, options, value, onchange, props) =>
  dropdown(label, options, ...pending(ui, name, value, onchange), { name, ...props });

export const toggle = (ui, name, label, isOn, onchange, props) =>
  checkbox(label, ...pending(ui, name, isOn, onchange), { name, ...props });

/** A line of text, sent on Enter or on leaving it; if it is `live`, at every key, so that a reload cannot lose it. */
export function textField(ui, name, label, value, onchange, { live, ...props } = {}) {
  const [settled, change] = pending(ui, name, value, onchange);
  function oninput({ target }) {
    // Until the field is left, it shows what was typed and not Python's tidied copy.
    ui.local.typing = { name, text: target.value };
    change(target.value);
  }
  const sending = live
    ? { oninput, onblur: () => Object.assign(ui.local, { typing: null }) }
    : { onchange: (event) => change(event.target.value) };
  const shown = ui.local.typing?.name === name ? ui.local.typing.text : settled;
  const plain = { type: "text", autocomplete: "off", spellcheck: "false", maxlength: 400 };
  const input = { name, value: shown, ...sending, ...plain, ...props };
  return h("label.hl-field", { key: name }, h("span", label), h("input", input));
}

/** A button that asks before it acts. Its `words` are `name`, `name-question`, `name-yes` and `name-no`. */
export function confirming(ui, name, words, act) {
  const [label, question, yes, no] = ["", "-question", "-yes", "-no"].map((part) => words[name + part]);
  function ask(asking) {
    setLocal(ui, { asking });
    ui.root.querySelector(`[data-do="${asking ? `${name}-no` : name}"]`)?.focus({ preventScroll: true });
  }
  if (ui.local.asking !== name) return button(label, () => ask(name), { "data-do": name });
  function agree() {
    ask(null);
    act();
  }
  return h(
    ".hl-pane-row",
    { role: "group", "aria-label": question, after: reveal(true) },
    h("span", question),
    button(no, () => ask(null), { "data-do": `${name}-no` }),
    button(yes, agree, { "data-do": `${name}-yes` }),
  );
}

/** Change what only this view knows. */
export function setLocal(ui, changes) {
  Object.assign(ui.local, changes);
  ui.redraw();
}
