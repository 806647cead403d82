// hl.PositionEditor

import { h } from "../core/dom.js";
import { scene } from "../exercise/scene.js";
import { button, buttonRow } from "../pieces/controls.js";
import { fold, spread } from "../pieces/text.js";
import { advice } from "./advice.js";
import { assumptions, caution, verdictFirst } from "./assumptions.js";
import { menu, pane, setLocal, textField, toggle } from "./pane.js";

function pack({ suits }, place, ui) {
  const key = ({ card, text, name, places }) =>
    h(
      "button.hl-key",
      {
        type: "button",
        "data-key": card,
        "data-place": places[0],
        "aria-label": name,
        onclick: () => ui.tell("put", { place, card }),
      },
      text,
      places.length > 1 && h("sup", "×2"),
    );
  const suit = ({ label, keys }) => h(".hl-keys", { role: "group", "aria-label": label }, keys.map(key));
  return h(".hl-pack", { dir: "ltr" }, suits.map(suit));
}

function draw(picture, ui) {
  const { words, places, broken, totals } = picture;
  const place = places.some(({ name }) => name === ui.local.place) ? ui.local.place : "hand";
  const tab = ({ name, label }) =>
    button([h("span.hl-swatch", { "data-place": name }), label], () => setLocal(ui, { place: name }), {
      "aria-pressed": name === place,
      "data-do": name,
    });
  const typed = ({ name, label, text }) =>
    textField(ui, name, label, text, (value) => ui.tell("type", { place: name, text: value }), { dir: "ltr" });
  const ask = { kind: "primary", "data-do": "ask", off: Boolean(picture.problem) };
  return h(
    ".hl-pane",
    { role: "group", "aria-label": words.label },
    spread(
      h(".hl-pane-title", picture.title),
      menu(ui, "rules", words.rules, picture.variants, picture.variant, (name) => ui.tell("rules", { name })),
    ),
    h(".hl-buttons", { role: "group", "aria-label": words["put-in"] }, places.map(tab)),
    pack(picture, place, ui),
    picture.asks_broken && toggle(ui, "broken", words.broken, broken, (on) => ui.tell("facts", { broken: on, totals })),
    fold(
      words.type,
      h(
        ".hl-pane-fields",
        places.map(typed),
        textField(ui, "totals", words.totals, totals, (value) => ui.tell("facts", { broken, totals: value }), {
          dir: "ltr",
        }),
      ),
    ),
    ui.noticeBox(),
    picture.scene && h(".hl-pane-scene", scene(picture.scene, ui)),
    h(
      "div",
      { role: "status" },
      picture.problem && h("p.hl-pane-well", picture.problem),
      picture.warning && caution(picture.warning),
    ),
    buttonRow(
      button(words.ask, () => ui.tell("ask"), ask),
      button(words.analyse, () => ui.send("analyse"), {
        "data-do": "analyse",
        off: Boolean(picture.problem || picture.warning),
      }),
      button(words.clear, () => ui.tell("clear"), { "data-do": "clear" }),
    ),
    h(
      ".hl-stack",
      { role: "status" },
      verdictFirst(picture.assumptions),
      picture.advice && h(".hl-pane-well", advice(picture.advice)),
      picture.assumptions && assumptions(picture.assumptions),
    ),
  );
}

export default pane(draw);
