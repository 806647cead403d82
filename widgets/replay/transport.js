// Moving through a replay: the buttons, the slider, the keys and autoplay. Like the felt, it is never mirrored.

import { h } from "../core/dom.js";
import { button, icon } from "../pieces/controls.js";

const CARD_MS = 900;
const TRICK_MS = 1900;
const ICONS = {
  "deal-back": "M5 6v12M12.5 6l-5 6 5 6M19 6l-5 6 5 6",
  "trick-back": "M11.5 6l-6 6 6 6M18.5 6l-6 6 6 6",
  "card-back": "M15 6l-6 6 6 6",
  "card-on": "M9 6l6 6-6 6",
  "trick-on": "M5.5 6l6 6-6 6M12.5 6l6 6-6 6",
  "deal-on": "M19 6v12M11.5 6l5 6-5 6M5 6l5 6-5 6",
  play: "M8.5 6l10 6-10 6z",
  pause: "M8 6h1.5v12H8zM14.5 6H16v12h-1.5z",
  again: "M5.5 9.5A7 7 0 1 1 5.2 14M5 4.5v5h5",
};

export function stop(ui) {
  clearTimeout(ui.local.playTimer);
  Object.assign(ui.local, { isPlaying: false, timedStep: null, slidTo: null });
}

function move(ui, unit, way) {
  stop(ui);
  ui.tell("move", { unit, way });
}

/** While a reply is due, only the latest place is kept, so that a long drag leaves no queue behind. */
export function go(ui, step) {
  stop(ui);
  ui.local.chosen.slider = step;
  if (ui.waiting) ui.local.slidTo = step;
  else ui.tell("go", { step });
}

/** Call for each new picture. */
export function keepMoving({ step, last, pauses }, ui) {
  const { local } = ui;
  if (ui.waiting) return;
  if (Number.isInteger(local.slidTo)) return go(ui, local.slidTo);
  if (!local.isPlaying || local.timedStep === step) return;
  if (step === last) return stop(ui);
  clearTimeout(local.playTimer);
  local.timedStep = step;
  local.playTimer = setTimeout(() => ui.signal.aborted || ui.ask("advance", { step }), pauses ? TRICK_MS : CARD_MS);
}

function playOrPause({ step, last }, ui) {
  const wasPlaying = ui.local.isPlaying;
  stop(ui);
  ui.local.isPlaying = !wasPlaying;
  if (wasPlaying) ui.redraw();
  else if (step === last) ui.tell("go", { step: 0 });
  else ui.tell("advance", { step });
}

export const keys = (picture, ui) => (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select")) return;
  const unit = event.shiftKey ? "trick" : "card";
  const action = {
    ArrowLeft: () => move(ui, unit, -1),
    ArrowRight: () => move(ui, unit, 1),
    PageUp: () => move(ui, "deal", -1),
    PageDown: () => move(ui, "deal", 1),
    Home: () => go(ui, picture.range[0]),
    End: () => go(ui, picture.range[1]),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
};

export function transport(picture, ui) {
  const { words, step, last, range, place, tools, by_trick, coach } = picture;
  function control(name, onclick, props) {
    const named = { key: name, "data-do": name, "aria-label": words[name], title: words[name] };
    return button(icon(ICONS[name]), onclick, { ...named, ...props });
  }
  const back = (unit) => control(`${unit}-back`, () => move(ui, unit, -1), { off: step === 0 });
  const on = (unit) => control(`${unit}-on`, () => move(ui, unit, 1), { off: step === last });
  const units = ["card", by_trick && "trick", tools && "deal"].filter(Boolean);
  const playing = ui.local.isPlaying ? "pause" : step === last && last > 0 ? "again" : "play";
  const slider = h("input", {
    type: "range",
    min: 0,
    max: range[1] - range[0],
    value: (ui.local.chosen.slider ?? step) - range[0],
    "aria-label": words.slider,
    "aria-valuetext": place,
    oninput: (event) => go(ui, range[0] + Number(event.target.value)),
  });
  const slips = coach?.slips.map(({ at, tone }) =>
    h("i", { "data-tone": tone, style: { left: `${(100 * at) / (range[1] - range[0])}%` } }),
  );
  return h(
    ".hl-transport",
    { role: "group", "aria-label": words.controls },
    h(
      ".hl-transport-track",
      h("bdi", { "aria-hidden": true }, place),
      h(".hl-transport-slider", slider, h(".hl-transport-slips", { "aria-hidden": true }, slips)),
    ),
    h(
      ".hl-transport-buttons",
      units.toReversed().map(back),
      control(playing, () => playOrPause(picture, ui), {
        key: "play",
        kind: "primary",
        off: !last,
        "data-focus": true,
      }),
      units.map(on),
    ),
  );
}
