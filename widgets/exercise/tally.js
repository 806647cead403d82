// The stars of a whole lesson, with a way back to each exercise.

import { h } from "../core/dom.js";
import { widget } from "../core/widget.js";
import { button, buttonRow } from "../pieces/controls.js";
import { stars } from "./stars.js";

function goTo(id) {
  const exercise = document.querySelector(`[data-exercise="${CSS.escape(id)}"]`);
  exercise?.closest(".hl").focus({ preventScroll: true });
  exercise?.scrollIntoView();
}

function draw({ done, title, total, exercises }) {
  const link = ({ id, number, label, stars: earned }) =>
    button([number, stars(earned)], () => goTo(id), { key: id, "aria-label": label });
  return h(
    ".hl-tally",
    { "data-done": done },
    h(".hl-tally-title", title),
    h("div", total),
    buttonRow(exercises.map(link)),
  );
}

export default widget(draw);
