// How a learner's function did. It has an exercise's frame, and code in its sentences.

import { h } from "../core/dom.js";
import { widget } from "../core/widget.js";
import { button, buttonRow } from "../pieces/controls.js";
import "./exercise.js"; // for its styles
import { scene } from "./scene.js";
import { sentence } from "./sentence.js";
import { stars } from "./stars.js";

const withCode = (text) =>
  text.split("`").flatMap((part, at) => (at % 2 ? h("code", { dir: "ltr" }, part) : sentence(part)));
const listing = (code) => h("pre", { dir: "ltr" }, code);

function verdict({ tone, title, lines }) {
  const said = lines.map((line) => h("p", withCode(line)));
  return h(".hl-verdict", { role: "status", "data-tone": tone }, title && h(".hl-verdict-title", h("b", title)), said);
}

function draw(picture, ui) {
  const { words, solution } = picture;
  const isSolved = picture.feedback.tone === "right";
  const hint = { key: "hint", "data-do": "hint", kind: "quiet", off: picture.hints_left === 0 };
  const fact = ({ label, code }) => [h("dt", label), h("dd", listing(code))];
  return h(
    ".hl-exercise.hl-function",
    { role: "group", "aria-label": picture.question, "data-exercise": picture.id, "data-solved": isSolved },
    h(
      ".hl-exercise-head",
      h(".hl-exercise-kicker", h("span", words["your-turn"]), stars(picture.stars)),
      h("p.hl-exercise-question", withCode(picture.question)),
      picture.note && h("p.hl-exercise-note", picture.note),
    ),
    h(
      ".hl-exercise-foot",
      verdict(picture.feedback),
      picture.because && [h("dl", picture.facts.flatMap(fact)), h("p", withCode(picture.because))],
    ),
    picture.scene && scene(picture.scene, ui),
    isSolved
      ? h("details.hl-exercise-foot", h("summary", words.compare), listing(solution))
      : h(
          ".hl-exercise-foot",
          buttonRow(button(words.hint, () => ui.send("hint"), hint)),
          h(
            "ol.hl-exercise-hints",
            { "aria-live": "polite" },
            picture.hints.map((text) => h("li", { key: text }, withCode(text))),
          ),
          solution && listing(solution),
        ),
    ui.noticeBox(),
  );
}

export default widget(draw);
