// An exercise of any kind. Its `control` says how it is answered, and is empty once it is solved.

import { h } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
import { hosting } from "../panels/guest.js";
import { button, buttonRow } from "../pieces/controls.js";
import { scene } from "./scene.js";
import { sentence } from "./sentence.js";
import { afterwards, leadIn, prompt, showLeadIn } from "./stage.js";
import { stars } from "./stars.js";

const LONG_OPTION = 24;

function draw(picture, ui) {
  const { control, stage, words } = picture;
  const coming = leadIn(picture, ui);
  const isListed = stage?.is_pause === false && picture.options.some(({ label }) => label.length > LONG_OPTION);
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

  function option({ id, label, refused }, at) {
    const isTheWayOn = stage ? stage.is_pause && at === 0 : picture.options.length === 1;
    const named = { key: id, "data-option": id, "data-focus": isTheWayOn };
    if (control !== "options") {
      const kind = isTheWayOn && control === "option" ? "primary" : stage?.is_pause ? "quiet" : undefined;
      const state = { kind, off: refused || picture.thinking, "data-long": isListed };
      return button(h("span", sentence(label)), () => answer(id), { ...named, ...state });
    }
    const others = chosen.filter((other) => other !== id && other !== "nobody" && id !== "nobody");
    const toggle = () => choose(chosen.includes(id) ? others : [...others, id]);
    return button(label, toggle, { ...named, "aria-pressed": chosen.includes(id) });
  }

  const asked = {
    card: { onPlay: ({ id }) => answer(id), focus: true },
    cards: { onSelect: choose, selected: chosen, most: picture.size ?? Number.POSITIVE_INFINITY },
  }[control];
  // Throughout a deal the cards can be pressed and keep their room, so that the page stays still.
  const idle = { onPlay: () => (coming ? coming.hurry() : ui.notify(stage.not_now, "info")) };
  const handOptions = stage ? { ...((!coming && asked) || idle), room: ui.local.room } : asked;
  const onCard = control === "trick" ? ({ id }) => answer(id) : undefined;
  const hint = { key: "hint", "data-do": "hint", kind: "quiet", off: picture.hints_left === 0 };
  const restart = { key: "restart", "data-do": "restart", kind: "quiet", "data-focus": true };

  return h(
    ".hl-exercise",
    {
      role: "group",
      "aria-label": picture.question,
      "data-exercise": picture.id,
      "data-solved": !control,
      "data-stage": stage && (stage.is_pause ? "pause" : "question"),
      "data-playing": Boolean(coming),
    },
    h(
      ".hl-exercise-head",
      h(".hl-exercise-kicker", h("span", stage?.heading ?? words["your-turn"]), picture.stars && stars(picture.stars)),
      h("p.hl-exercise-question", sentence(picture.question)),
      picture.note && h("p.hl-exercise-note", picture.note),
    ),
    scene(coming?.scene ?? picture.scene, ui, { onCard, handOptions }),
    h(
      ".hl-exercise-foot",
      { after: reveal((picture.feedback || picture.hints.length > 0 || (stage?.key > 0 && !coming)) && ui.revision) },
      stage && prompt(picture),
      h(
        ".hl-exercise-feedback",
        { role: "status" },
        picture.feedback && verdict(picture),
        stage?.result && h("p.hl-stage-result", stage.result),
      ),
      buttonRow(
        picture.options.map(option),
        control === "number" && numberForm(words, answer),
        ["cards", "options"].includes(control) &&
          button(words.check, check, { key: "check", "data-do": "check", kind: "primary" }),
        picture.analyse && button(picture.analyse, () => ui.send("analyse"), { key: "analyse", "data-do": "analyse" }),
        control
          ? (stage?.has_hints ?? true) && button(words.hint, () => ui.send("hint"), hint)
          : button(words.restart, () => ui.send("restart"), restart),
      ),
      ui.noticeBox(),
      h(
        "ol.hl-exercise-hints",
        { "aria-live": "polite" },
        picture.hints.map((text) => h("li", { key: text }, sentence(text))),
      ),
    ),
    stage && afterwards(picture, ui),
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
  if (!picture.control || picture.stage?.is_pause) ui.local.chosen = [];
  if (picture.stage) showLeadIn(picture, ui);
  if (picture.thinking && !ui.waiting) ui.ask("think");
}

export default hosting(draw, { onPicture });
