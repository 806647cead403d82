// hl.Replay

import { h } from "../core/dom.js";
import { advice, spokenAdvice } from "../panels/advice.js";
import { menu, pane, toggle } from "../panels/pane.js";
import { button, buttonRow } from "../pieces/controls.js";
import { felt, sweepTrick } from "../pieces/felt.js";
import { hand } from "../pieces/hand.js";
import { ledger } from "../pieces/ledger.js";
import { aside, spread } from "../pieces/text.js";
import { go, keepMoving, keys, stop, transport } from "./transport.js";

function onPicture(picture, ui) {
  const { local } = ui;
  const graded = picture.coach?.advice.title ? spokenAdvice(picture.coach.advice) : null;
  if (picture.step === local.step + 1) sweepTrick(ui.root, picture.felt);
  if (local.step !== undefined && picture.step !== local.step) ui.announce(picture.caption.join(" "));
  if (graded && graded !== local.graded) ui.announce(graded);
  Object.assign(local, { step: picture.step, graded });
  keepMoving(picture, ui);
}

/** The felt never shrinks, so that the buttons under it stay beneath a thumb that taps again and again. */
function keepHeight(element) {
  const layout = `${element.clientWidth} ${innerHeight} ${element.dataset.seats}`;
  if (element.layout !== layout) element.style.minHeight = "";
  element.layout = layout;
  element.style.minHeight = `${element.offsetHeight}px`;
}

function header({ tools, words }, ui) {
  return h(
    ".hl-pane-row.hl-replay-head",
    h("span.hl-pane-title", tools.title),
    tools.deals.length > 1 && menu(ui, "deal", words.deal, tools.deals, tools.deal, (step) => go(ui, Number(step))),
    menu(ui, "seat", words.show, tools.seats, tools.seat, (seat) => ui.tell("look", { seat })),
  );
}

const possibility = ({ title, notes }) =>
  h(".hl-replay-line", { role: "note" }, h("strong", title), aside(notes.join(" ")));

function footer({ tools, words, coach }, ui) {
  function playOn() {
    stop(ui);
    ui.send("play");
  }
  return spread(
    toggle(ui, "grades", words.grades, Boolean(coach), (on) => ui.tell("grades", { on })),
    button(tools.play_on, playOn, { "data-do": "play-on", off: !tools.can_play_on }),
  );
}

function grades({ coach, range, step }, ui) {
  const slip = ({ at, tone, text }) =>
    button(text, () => go(ui, range[0] + at), { key: at, "data-tone": tone, "aria-current": range[0] + at === step });
  return h(
    ".hl-pane-well.hl-replay-grades",
    advice(coach.advice),
    h(".hl-replay-slips", aside(coach.status), buttonRow(coach.slips.map(slip))),
  );
}

function handsOf({ hands }, ui) {
  const held = (picture) =>
    h(
      ".hl-replay-hand",
      { key: picture.key, "data-guessed": picture.guessed },
      h("bdi", { "aria-hidden": true }, picture.label),
      hand(picture, ui, { name: picture.key, room: picture.room }),
    );
  return h(".hl-replay-hands", { "data-many": hands.length > 1 }, hands.map(held));
}

function summaryOf({ title, moon, notes, ...summary }) {
  const remarks = [moon, ...notes].filter(Boolean).join(" ");
  return h(".hl-replay-summary.hl-stack", h("strong", title), ledger(summary), aside(remarks));
}

function draw(picture, ui) {
  const { words, tools, caption, hands, summary, coach, line } = picture;
  return h(
    ".hl-pane.hl-replay",
    {
      role: "group",
      "aria-label": words.label,
      "data-step": picture.step,
      tabindex: -1,
      onkeydown: keys(picture, ui),
    },
    tools && header(picture, ui),
    line && possibility(line),
    h(
      ".hl-replay-body.hl-stack",
      { "data-beside": Boolean(tools) && hands.length > 1 && picture.felt.seats.length <= 5 },
      h(
        ".hl-replay-main.hl-stack",
        h(
          ".hl-replay-felt.hl-stack",
          { "data-seats": picture.felt.seats.length, after: keepHeight },
          felt(picture.felt),
        ),
        transport(picture, ui),
        h("p.hl-replay-caption", caption.join(" ")),
        ui.noticeBox(),
      ),
      summary ? summaryOf(summary) : hands.length > 0 && handsOf(picture, ui),
    ),
    tools && !line && footer(picture, ui),
    coach && grades(picture, ui),
    tools && h("p.hl-pane-aside.hl-replay-keys", words.keys),
  );
}

export default pane(draw, { onPicture });
