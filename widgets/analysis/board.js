// Where cards are entered. All that lies above the pad has a fixed height, so that no key moves under a thumb.

import { h } from "../core/dom.js";
import { sentence } from "../exercise/sentence.js";
import { caution } from "../panels/assumptions.js";
import { menu } from "../panels/pane.js";
import { button, buttonRow, icon } from "../pieces/controls.js";
import { felt } from "../pieces/felt.js";
import { hand } from "../pieces/hand.js";
import { pad } from "./pad.js";
import { isTapping, press, pressCard, taps, type } from "./taps.js";

const ICONS = {
  start: "M6 6v12M17 6l-6 6 6 6",
  "turn-back": "M11.5 6l-6 6 6 6M18.5 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  on: "M9 6l6 6-6 6",
  "turn-on": "M5.5 6l6 6-6 6M12.5 6l6 6-6 6",
  end: "M18 6v12M7 6l6 6-6 6",
  undo: "M8 5 3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
};
const BEFORE_PLAY = ["hand", "pass", "received"];

function settings({ setup, words, is_posed }, ui) {
  const set = (name, options) =>
    options.length > (name === "rules" ? 0 : 1) &&
    menu(ui, name, words[name], options, setup[name], (value) => ui.tell("set", { name, value }), {
      disabled: is_posed,
    });
  return h(".hl-board-setup", set("rules", setup.variants), set("passing", setup.passes), set("dealer", setup.dealers));
}

/** Over the felt: why a tap was refused, which later ones went with it, and the answers that are not cards. */
function overlay({ board, words, record }, ui) {
  const { later = [], blames = null } = taps(ui).stopped ?? {};
  const names = Object.fromEntries(
    board.suits.flatMap(({ keys }) => keys.map((key) => [key.card, key.rank + key.suit])),
  );
  const cards = later.map((key) => names[key]).filter(Boolean);
  const option = ({ key, label, hint, is_on }) =>
    button([label, hint && h("small", hint)], () => press(ui, key), {
      key,
      "data-option": key,
      "aria-pressed": is_on || undefined,
    });
  function goToBlamed() {
    taps(ui).stopped = null;
    ui.send("go", { line: record.moves.line, step: blames });
  }
  return h(
    ".hl-board-over",
    h(
      ".hl-board-refusal",
      ui.noticeBox(),
      h(
        ".hl-board-dropped",
        { role: "status" },
        cards.length > 0 && h("p", words["not-entered"], " ", h("bdi", { dir: "ltr" }, cards.join(" "))),
        blames !== null && button(words.blamed, goToBlamed, { kind: "quiet", "data-do": "blamed" }),
      ),
    ),
    board.options.length > 0 &&
      h(
        ".hl-board-options",
        { role: "group", "aria-label": board.prompt, "data-many": board.options.length > 10 },
        board.options.map(option),
      ),
  );
}

function transport({ board, words, can_undo, is_posed }, ui) {
  function control(name, off) {
    const label = words[name === "back" ? "back-one" : name];
    const props = { key: name, "data-do": name, "aria-label": label, title: label, off: off || is_posed };
    return button(icon(ICONS[name]), () => press(ui, name), props);
  }
  return h(
    ".hl-board-transport",
    { role: "group", "aria-label": words.controls },
    ["start", "turn-back", "back"].map((name) => control(name, board.step === 0)),
    ["on", "turn-on", "end"].map((name) => control(name, board.step === board.last)),
    button([icon(ICONS.undo), words.undo], () => press(ui, "undo"), {
      "data-do": "undo",
      off: !(can_undo || isTapping(ui)),
    }),
  );
}

/** What can be done next with the study, if Python offers it. */
export function offer(name, { offers, words }, ui, props) {
  const act = {
    review: () => ui.send("guest", { kind: "review" }),
    quick: () => ui.send("guest", { kind: "quick" }),
    "play-on": () => ui.send("guest", { kind: "table" }),
    "next-deal": () => ui.send("next"),
  }[name];
  return offers.includes(name) && button(words[name], act, { key: name, "data-do": name, ...props });
}

function actions(picture, ui) {
  const { board, words, is_posed } = picture;
  function edit(how) {
    const kind = { "to-game": "primary", correct: "plain" }[how] ?? "quiet";
    const state = { kind: how === board.mode ? undefined : kind, "aria-pressed": how === board.mode || undefined };
    return button(words[`do-${how}`], () => ui.send("edit", { how }), { key: how, "data-do": how, ...state });
  }
  const answer = ({ key, label }) => button(label, () => press(ui, key), { key, "data-option": key });
  const buttons = [
    board.branch && !is_posed && edit("to-game"),
    is_posed && button(words.reveal, () => ui.send("reveal"), { "data-do": "reveal" }),
    ...board.other_answers.map(answer),
    ...board.edits.map(edit),
    offer("quick", picture, ui),
    hasEnded(picture) && offer("next-deal", picture, ui),
  ].filter(Boolean);
  return buttons.length > 0 && h(".hl-board-actions", buttonRow(buttons));
}

export const hasEnded = ({ board }) => board.kind === null && !board.branch;

export const typedField = (ui) => ui.root.querySelector('[name="cards"]');

function typing({ words }, ui) {
  function onsubmit(event) {
    event.preventDefault();
    const field = typedField(ui);
    if (field.value.trim()) type(ui, field.value.trim());
    field.value = "";
  }
  const plain = { type: "text", autocomplete: "off", autocapitalize: "characters", spellcheck: "false", dir: "ltr" };
  const field = { name: "cards", maxlength: 2000, placeholder: words["type-example"], enterkeyhint: "send", ...plain };
  return h(
    "form.hl-board-typing",
    { onsubmit },
    h("label.hl-field", h("span", words.type), h("input", field)),
    button(words.enter, null, { type: "submit", "data-do": "enter" }),
  );
}

export function board(picture, ui) {
  const { board, words } = picture;
  const review = hasEnded(picture) && offer("review", picture, ui, { kind: "primary", "data-focus": true });
  const kicker = [board.place, board.branch, board.count].filter(Boolean);
  return h(
    ".hl-board.hl-stack",
    settings(picture, ui),
    h(
      ".hl-board-cloth",
      { "data-main": true, "data-branch": Boolean(board.branch) },
      h(
        ".hl-board-top",
        { "data-early": BEFORE_PLAY.includes(board.kind), "data-rows": board.felt.seats.length > 5 },
        felt(board.felt),
        hand(board.hand, ui, { onPlay: ({ card }) => pressCard(ui, card), room: board.hand.room }),
        overlay(picture, ui),
      ),
      h(
        ".hl-board-prompt",
        { "data-mode": board.mode },
        h(
          ".hl-board-kicker",
          kicker.map((text) => h("span", text)),
        ),
        h("p", board.prompt),
      ),
      h(".hl-board-keys", pad(board, words, ui, { unseen: Boolean(review) }), review),
      transport(picture, ui),
    ),
    board.waiting && caution(sentence(board.waiting)),
    actions(picture, ui),
    typing(picture, ui),
  );
}
