// Buttons and form fields, with real labels.

import { h } from "../core/dom.js";

/** `kind` is "primary", "quiet" or left out. A button that is `off` keeps the focus, which `disabled` would drop. */
export function button(label, onclick, { kind, off = false, ...props } = {}) {
  const state = { "data-kind": kind, "aria-disabled": off || undefined, onclick: off ? null : onclick };
  return h("button.hl-button", { type: "button", ...state, ...props }, label);
}

/** A line drawing on a grid of 24. */
export const icon = (d, props) =>
  h("svg.hl-icon", { viewBox: "0 0 24 24", "aria-hidden": true, ...props }, h("path", { d }));

export const buttonRow = (...buttons) => h(".hl-buttons", buttons);

export function checkbox(label, checked, onchange, props = {}) {
  const input = { type: "checkbox", checked, onchange: (event) => onchange(event.target.checked), ...props };
  return h("label.hl-check", { key: props.name }, h("input", input), h("span", label));
}

/** `options` is a list of { value, label }. */
export function dropdown(label, options, value, onchange, props = {}) {
  return h(
    "label.hl-field",
    { key: props.name },
    h("span", label),
    h(
      "select",
      { value, onchange: (event) => onchange(event.target.value), ...props },
      options.map((option) => h("option", { key: option.value, value: option.value }, option.label)),
    ),
  );
}
