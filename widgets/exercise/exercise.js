// An exercise of any kind. Its `control` says how it is answered, and is empty once it is solved.

import { h } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
import { widget } from "../core/widget.js";
import { button, buttonRow } from "../pieces/controls.js";
import { scene } from "./scene.js";
import { sentence } from "./sentence.js";
import { stars } from "./stars.js";

function draw(picture, ui) {
  const { control, words } = picture;
  const chosen = ui.local.chosen ?? [];
  const answer = (...values) => ui.send("answer", { answer: values });

  function choose(ids) {
    ui.local.chosen = ids;
    ui.notify(null);
  }

  function check() {
    const isReady = picture.size ? chosen.length === picture.size : chosen.length > 0;
    if (isReady) answer(...chosen);
    else ui.notify(words["choose-first"], "info");
  }

  function option({ id, label, refused }) {
    const named = { key: id, "data-option": id, "data-focus": picture.options.length === 1 };
    if (control !== "options") {
      const kind = picture.options.length === 1 && control === "option" ? "primary" : undefined;
      return button(h("span", sentence(label)), () => answer(id), { ...named, kind, off: refused });
    }
    const others = chosen.filter((other) => other !== id && other !== "nobody" && id !== "nobody");
    const toggle = () => choose(chosen.includes(id) ? others : [...others, id]);
    return button(label, toggle, { ...named, "aria-pressed": chosen.includes(id) });
  }

  const handOptions = {
    card: { onPlay: ({ id }) => answer(id), focus: true },
    cards: { onSelect: choose, selected: chosen, most: picture.size ?? Number.POSITIVE_INFINITY },
  }[control];
  const onCard = control === "trick" ? ({ id }) => answer(id) : undefined;
  const hint = { key: "hint", "data-do": "hint", kind: "quiet", off: picture.hints_left === 0 };
  const restart = { key: "restart", "data-do": "restart", kind: "quiet", "data-focus": true };

  return h(
    ".hl-exercise",
    { role: "group", "aria-label": picture.question, "data-exercise": picture.id, "data-solved": !control },
    h(
      ".hl-exercise-head",
      h(".hl-exercise-kicker", h("span", words["your-turn"]), stars(picture.stars)),
      h("p.hl-exercise-question", sentence(picture.question)),
      picture.note && h("p.hl-exercise-note", picture.note),
    ),
    scene(picture.scene, ui, { onCard, handOptions }),
    h(
      ".hl-exercise-foot",
      { after: reveal((picture.feedback || picture.hints.length > 0) && ui.revision) },
      h(".hl-exercise-feedback", { role: "status" }, picture.feedback && verdict(picture)),
      buttonRow(
        picture.options.map(option),
        control === "number" && numberForm(words, answer),
        ["cards", "options"].includes(control) &&
          button(words.check, check, { key: "check", "data-do": "check", kind: "primary" }),
        control
          ? button(words.hint, () => ui.send("hint"), hint)
          : button(words.restart, () => ui.send("restart"), restart),
      ),
      ui.noticeBox(),
      h(
        "ol.hl-exercise-hints",
        { "aria-live": "polite" },
        picture.hints.map((text) => h("li", { key: text }, sentence(text))),
      ),
    ),
  );
}

function verdict({ feedback: { tone, title, lines, key }, stars: earned }) {
  return h(
    ".hl-verdict",
    { key: `${tone} ${key}`, "data-tone": tone },
    title && h(".hl-verdict-title", tone === "right" && stars(earned), h("b", title)),
    lines.map((line) => h("p", sentence(line))),
  );
}

function numberForm(words, answer) {
  function onsubmit(event) {
    event.preventDefault();
    answer(event.target.elements.number.value);
  }

  // Text, since a number field refuses Persian digits, and a phone's number pad may have no minus sign.
  const field = { name: "number", type: "text", dir: "ltr", autocomplete: "off", maxlength: 20, enterkeyhint: "done" };
  return h(
    "form.hl-exercise-number",
    { onsubmit },
    h("label.hl-field", h("span", words.number), h("input", field)),
    button(words.check, null, { type: "submit", "data-do": "check", kind: "primary" }),
  );
}

function onPicture(picture, ui) {
  if (!picture.control) ui.local.chosen = [];
}

export default widget(draw, { onPicture });
