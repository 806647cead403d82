// A key for each card. It is one tab stop: left and right move along a suit, and up and down between the suits.

import { h } from "../core/dom.js";
import { isOnItsWay, pressCard, taps } from "./taps.js";

const RANKS = 13;
const MOST_SLIDE = 12;
const touches = new Map();

/** Two thumbs overlap, and a browser makes no click of a touch that began before the last one ended. */
function byTouch(act) {
  return {
    ontouchstart({ changedTouches }) {
      for (const { identifier, screenX, screenY } of changedTouches) touches.set(identifier, [screenX, screenY]);
    },
    ontouchend(event) {
      const own = [...event.changedTouches].find(({ target }) => event.currentTarget.contains(target));
      const [x, y] = touches.get(own?.identifier) ?? [];
      if (!event.cancelable || !(Math.hypot(own?.screenX - x, own?.screenY - y) < MOST_SLIDE)) return;
      event.preventDefault();
      act();
    },
  };
}

function onkeydown(event) {
  const keys = [...event.currentTarget.querySelectorAll("button")];
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS, ArrowDown: RANKS }[event.key];
  if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  keys.at((keys.indexOf(event.target) + stride) % keys.length).focus();
}

/** One that is `unseen` only keeps its room. */
export function pad({ suits }, words, ui, { unseen }) {
  const stop = !unseen && (ui.local.padStop ?? suits[0].keys[0].card);
  function key({ card, rank, suit, name, place, can, picked, is_next, mark }) {
    const act = () => pressCard(ui, card);
    function onfocus() {
      ui.local.padStop = card;
      queueMicrotask(ui.redraw);
    }
    return h(
      "button.hl-pad-key",
      {
        type: "button",
        tabindex: card === stop ? 0 : -1,
        "data-key": card,
        "data-held": place,
        "data-can": can,
        "data-next": is_next,
        "data-sent": isOnItsWay(ui, card),
        "data-refused": card === taps(ui).stopped?.refused,
        "data-focus": card === stop,
        "aria-label": name,
        "aria-pressed": picked > 0 || undefined,
        onclick: act,
        onfocus,
        ...byTouch(act),
      },
      h("b", rank),
      h("span", suit),
      picked > 1 && h("sup", "×2"),
      mark && h("span.hl-mark", { "data-tone": mark.tone, class: { "hl-faint": mark.faint } }, mark.text),
    );
  }
  return h(
    ".hl-pad",
    { key: unseen, role: "group", "aria-label": words.pad, "data-unseen": unseen, onkeydown },
    suits.map(({ label, keys }) => h(".hl-pad-suit", { role: "group", "aria-label": label }, keys.map(key))),
  );
}
