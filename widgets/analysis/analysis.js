// hl.Analysis

import { h } from "../core/dom.js";
import { spokenAdvice } from "../panels/advice.js";
import { pane, toggle } from "../panels/pane.js";
import { button, buttonRow } from "../pieces/controls.js";
import { ledger } from "../pieces/ledger.js";
import { board, hasEnded, offer, typedField } from "./board.js";
import { coach, comparison } from "./coach.js";
import { showBoard } from "./moves.js";
import { keyboard, players, record, sharing, studies } from "./record.js";
import { isTapping, press, settle, taps } from "./taps.js";

// The coach waits for a pause in the tapping.
const PAUSE_MS = 400;
const THINKING_MS = 40;
const thinkAfter = (ui) => Math.max(THINKING_MS, taps(ui).at + PAUSE_MS - performance.now());

function onPicture(picture, ui) {
  const { local } = ui;
  const { told, prompt, count } = picture.board;
  const [refused, field] = [settle(picture, ui), typedField(ui)];
  if (field && refused.length > 0) field.value = [...refused, field.value].join(" ").trim();
  if (!ui.waiting && document.activeElement?.name !== local.typing?.field) local.typing = null;
  const said = [...told, prompt, count].filter(Boolean).join(" ");
  const advised =
    picture.coach?.advice.title && picture.coach.step === picture.board.step && spokenAdvice(picture.coach.advice);
  if (local.said && said !== local.said) ui.announce(told.length === 0 && prompt === local.prompt ? count : said);
  if (advised && advised !== local.advised) ui.announce(advised);
  Object.assign(local, { said, prompt, advised });
}

const keys = (ui) => (event) => {
  if (event.altKey || event.target.matches("input, textarea, select")) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const [ArrowLeft, ArrowRight] = event.shiftKey ? ["turn-back", "turn-on"] : ["back", "on"];
  const isUndo = !event.shiftKey && (event.key === "z" || event.key === "ظ"); // the same key, in Persian
  const key = isCommand ? isUndo && "undo" : { ArrowLeft, ArrowRight, Home: "start", End: "end" }[event.key];
  if (key) {
    event.preventDefault();
    event.stopPropagation();
    press(ui, key);
  } else if (!isCommand && /^[\p{L}\p{N}]$/u.test(event.key)) typedField(ui).focus();
};

const onward = (picture, ui) =>
  buttonRow(
    !hasEnded(picture) && offer("review", picture, ui),
    offer("play-on", picture, ui),
    button(picture.words.new, () => ui.send("new") && showBoard(ui), { "data-do": "new" }),
  );

function side(picture, ui) {
  const { words, summary, is_posed, board } = picture;
  const isEmpty = board.last === 0;
  return h(
    ".hl-analysis-side.hl-stack",
    isEmpty && h(".hl-pane-well", h("p", words.how)),
    isEmpty && studies(picture, ui),
    picture.compared && comparison(picture, ui),
    summary && !picture.compared && h(".hl-pane-well", summary.moon && h("strong", summary.moon), ledger(summary)),
    picture.coach && coach(picture, ui),
    !isEmpty && !is_posed && onward(picture, ui),
    !isEmpty && !is_posed && toggle(ui, "coach", words.coach, picture.is_coach_on, (on) => ui.tell("coach", { on })),
  );
}

function draw(picture, ui) {
  const { words, is_posed } = picture;
  return h(
    ".hl-pane.hl-analysis",
    {
      role: "group",
      "aria-label": words.label,
      "data-step": picture.board.step,
      "data-thinking": picture.thinking,
      "data-tapping": isTapping(ui),
      tabindex: -1,
      onkeydown: keys(ui),
    },
    board(picture, ui),
    side(picture, ui),
    record(picture, ui),
    h(
      ".hl-analysis-more",
      !is_posed && [players(picture, ui), sharing(picture, ui), keyboard(picture)],
      picture.board.last > 0 && !is_posed && studies(picture, ui),
    ),
  );
}

export default pane(draw, { onPicture, thinkAfter });
