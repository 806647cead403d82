// One step of a deal that is being played through: the cards falling, what is said of them, and what can be looked up.

import { h } from "../core/dom.js";
import { bringIntoView } from "../core/reveal.js";
import { sweepTrick } from "../pieces/felt.js";
import { comparisons } from "./comparisons.js";
import { row } from "./scene.js";
import { sentence } from "./sentence.js";

const CARD_MS = 420;

/** For each new picture. A view that has just opened shows no lead-in. */
export function showLeadIn({ stage, scene, thinking }, ui) {
  const { local } = ui;
  local.room = Math.max(local.room ?? 0, scene.hand?.cards.length ?? 0);
  if (thinking || stage.key === local.stageKey) return;
  const scenes = local.stageKey === undefined ? [] : stage.lead_in;
  local.stageKey = stage.key;

  local.showFrame = (at) => {
    clearTimeout(local.frameTimer);
    local.frame = at < scenes.length ? at : null;
    const { felt } = scenes[at] ?? scene;
    if (felt) sweepTrick(ui.root, felt);
    if (local.frame === null) return;
    local.frameTimer = setTimeout(() => {
      local.showFrame(at + 1);
      ui.redraw();
    }, CARD_MS);
  };
  local.showFrame(0);
  // A long answer may have pushed the table off a small screen.
  if (scenes.length) bringIntoView(ui.root.querySelector(".hl-scene"));
}

/** While the cards are still falling: the scene to show, and a way to have done with it. */
export function leadIn({ stage }, ui) {
  const scene = stage?.lead_in[ui.local.frame];
  function hurry() {
    ui.local.showFrame(stage.lead_in.length);
    ui.redraw();
  }
  return scene && { scene, hurry };
}

export function prompt({ stage, control, thinking }) {
  // The focus waits here, since a key that is still down must not answer the question.
  const holdsFocus = !stage.is_pause && control !== "card";
  const told = thinking ? stage.words.resuming : stage.told;
  return h(
    ".hl-stage-prompt",
    { role: "status" },
    told && h("p", sentence(told)),
    stage.question && h("p.hl-stage-question", { tabindex: -1, "data-focus": holdsFocus }, sentence(stage.question)),
  );
}

/** What comes under the buttons. */
export function afterwards({ stage, scene }, ui) {
  function ontoggle({ target }) {
    ui.local.isRecalling = target.open;
    ui.redraw();
  }
  const rows = () => h(".hl-scene", h(".hl-scene-rows", ...stage.recall.rows.map((each) => row(each, scene.words))));
  return [
    stage.recall &&
      h(
        "details.hl-stage-recall",
        { ontoggle, open: ui.local.isRecalling },
        h("summary", stage.recall.title),
        ui.local.isRecalling && rows(),
      ),
    stage.comparisons.length > 0 && comparisons(stage),
  ];
}
