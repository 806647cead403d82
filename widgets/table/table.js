// hl.Table

import { h } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
import { pane } from "../panels/pane.js";
import { button } from "../pieces/controls.js";
import { felt, sweepTrick } from "../pieces/felt.js";
import { ledger } from "../pieces/ledger.js";
import { paragraphs } from "../pieces/text.js";
import { coach } from "./coach.js";
import { prompt } from "./decision.js";
import { feltWithPending, mainHand, otherHand } from "./hands.js";
import { hurry, keepPace } from "./pacing.js";
import { offers, panel, showPanel, standingScores } from "./panels.js";
import { passSlot, sendPassedCards } from "./passing.js";
import { planLine } from "./plan.js";
import { toolbar } from "./toolbar.js";
import { tracker } from "./tracker.js";

export function onPicture(picture, ui) {
  const { local } = ui;
  const { step, decision, summary } = picture;
  if (step !== local.step) {
    if (local.step !== undefined) speak(picture, ui);
    sendPassedCards(picture, ui);
    Object.assign(local, { step, selected: [], menus: [], suggested: "", isAskingCoach: false });
  }
  if (decision?.kind === "cards" && decision.suggested.join() !== local.suggested) {
    local.suggested = decision.suggested.join();
    if (local.suggested) local.selected = decision.suggested;
  }
  if (!ui.waiting || ui.revision !== local.revision) local.pending = null;
  local.revision = ui.revision;
  if (!summary && !local.pending) sweepTrick(ui.root, picture.felt);
  keepPace(picture, ui);
}

function speak({ events, prompt, notes, decision, felt, summary }, ui) {
  const lines = [...events];
  if (summary) lines.push(summary.title, summary.moon, ...summary.notes);
  else if (felt.finished) lines.push(prompt, ...notes);
  else if (decision) lines.push(...notes, prompt);
  if (lines.length) ui.announce(lines.join(" "));
}

function summaryOf(picture, ui) {
  const { summary } = picture;
  const goOn = () => ui.send(summary.final ? "restart" : "deal");
  return h(
    ".hl-summary",
    { class: { "hl-final": summary.final } },
    h(
      ".hl-box-head",
      h("strong", summary.title),
      button(summary.button, goOn, { kind: "primary", "data-do": "go-on", "data-focus": true }),
    ),
    ui.noticeBox(),
    summary.moon && h(".hl-moon", summary.moon),
    ledger(summary),
    paragraphs(summary.notes),
    offers(picture, ui, "summary"),
  );
}

export function draw(picture, ui) {
  const { pending } = ui.local;
  const isOn = Object.fromEntries(picture.settings.switches.map(({ name, on }) => [name, on]));
  const origin = ({ card }) => (card === pending?.card ? pending.from : null);
  function onkeydown(event) {
    if (event.key === "Escape" && ui.local.panel) showPanel(ui, null);
  }
  // What opens under the table may scroll it away, so it comes back when that closes.
  const isClear = !(picture.hints || picture.tutor || ui.local.panel);
  const title = h(".hl-title", h("strong", picture.rules.title), h("span", picture.subtitle));
  return h(
    ".hl-table",
    { "data-step": picture.step, "data-due": picture.delay !== null, onkeydown },
    picture.guessed && h("p.hl-guessed", { role: "note" }, picture.guessed),
    h(
      ".hl-cloth",
      {
        class: { "hl-is-over": picture.summary, "hl-has-plan": picture.plan },
        "data-main": true,
        after: reveal(isClear),
      },
      h(
        ".hl-far",
        { onclick: !picture.summary && (() => hurry(ui)) },
        title,
        picture.summary
          ? summaryOf(picture, ui)
          : felt(feltWithPending(picture, ui.local), { origin, inSlot: passSlot(picture, ui) }),
      ),
      h(
        ".hl-near",
        !picture.summary && [otherHand(picture, ui), prompt(picture, ui), mainHand(picture, ui)],
        h(".hl-under-hand", picture.plan && planLine(picture.plan, ui), toolbar(picture, ui, isOn)),
      ),
    ),
    h(
      ".hl-extras",
      panel(picture, ui),
      coach(picture, ui, isOn.hints),
      picture.tracker && tracker(picture.tracker),
      !ui.local.panel && standingScores(picture, ui),
    ),
  );
}

export default pane(draw, { onPicture });
