// What the coach has to say: the tutor's objection, the hints so far, the plan, and the guide.

import { h } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
import { button, buttonRow } from "../pieces/controls.js";
import { paragraphs } from "../pieces/text.js";
import { planBox } from "./plan.js";

export function askForHint(ui) {
  ui.local.isAskingCoach = true;
  ui.tell("hint");
}

function tutorBox({ tutor, words }, ui, hintsAreOn) {
  function arrive(element) {
    if (element.revealed !== ui.revision) element.querySelector('[data-do="rethink"]').focus({ preventScroll: true });
    reveal(ui.revision)(element);
  }
  return h(
    ".hl-box.hl-tutor",
    { role: "group", "aria-label": tutor.title, after: arrive },
    h("strong", tutor.title),
    h("p", tutor.text),
    buttonRow(
      button(words.rethink, () => ui.tell("rethink"), { kind: "primary", "data-do": "rethink" }),
      hintsAreOn && button(words.hint, () => askForHint(ui), { "data-do": "tutor-hint" }),
      button(words["play-anyway"], () => ui.send("insist"), { "data-do": "insist" }),
    ),
  );
}

function hintsBox({ title, steps, reasons }) {
  return h(
    ".hl-box.hl-hints",
    { after: reveal(steps.length) },
    h("strong", title),
    steps.map((step, at) => h("p", { class: { "hl-earlier": at < steps.length - 1 } }, step)),
    paragraphs(reasons),
  );
}

export function coach(picture, ui, hintsAreOn) {
  const { tutor, hints, guide, plan, words } = picture;
  const isThinking = ui.local.isAskingCoach && ui.waiting && !hints;
  return h(
    ".hl-coach",
    { role: "group", "aria-label": words.coach, "aria-live": "polite" },
    tutor && tutorBox(picture, ui, hintsAreOn),
    isThinking && h(".hl-box.hl-thinking", words.thinking),
    hints && hintsBox(hints),
    plan && !hints && planBox(plan),
    guide && !tutor && !hints && !isThinking && h(".hl-box.hl-guide", { key: guide }, guide),
    picture.hand.marked && h("p.hl-pane-aside", { "aria-live": "off" }, words["marks-key"]),
  );
}
