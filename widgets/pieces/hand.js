// A fanned hand, from Python's `hand_picture`. It is one tab stop: left and right move along it, and up and down
// skip the dimmed cards.

import { h } from "../core/dom.js";
import { card } from "./card.js";
import { arrange } from "./fan.js";

/**
 * With no options the cards are only shown. Otherwise:
 *   onPlay(cardPicture, element)       a press on a card that is not dimmed, or
 *   selected, most, onSelect(ids)      raising up to `most` cards
 *   room   keep the height that this many cards need;   name   tells two hands of one widget apart
 *   focus  this is where the focus goes when its element has gone
 */
export function hand({ label, cards }, ui, options = {}) {
  const { onPlay, onSelect, selected = [], most = 1, room, name = "hand", focus = false } = options;
  const isLive = Boolean(onPlay || onSelect);
  const memory = `${name}-stop`;
  const stop = tabStop(cards, ui.local[memory]);

  function press(picture, element) {
    if (picture.why) return ui.notify(picture.why);
    if (!onSelect) return onPlay(picture, element);
    if (selected.includes(picture.id)) return onSelect(selected.filter((id) => id !== picture.id));
    if (most === 1) return onSelect([picture.id]);
    return selected.length < most ? onSelect([...selected, picture.id]) : ui.notify(ui.words["too-many"], "info");
  }

  function propsOf(picture, at) {
    const raised = { "hl-raised": selected.includes(picture.id) };
    if (!isLive) return { class: raised };
    return {
      class: raised,
      tabindex: at === stop ? 0 : -1,
      "data-focus": focus && at === stop,
      "aria-pressed": onSelect ? selected.includes(picture.id) : undefined,
      "aria-disabled": picture.why ? true : undefined,
      onclick: (event) => press(picture, event.currentTarget),
      onfocus: () => {
        ui.local[memory] = { id: picture.id, at };
        queueMicrotask(ui.redraw);
      },
    };
  }

  return h(
    ".hl-hand",
    { key: name, role: "group", "aria-label": label, "data-hand": name, "data-room": room, onkeydown, after: arrange },
    h("span.hl-gauge"),
    cards.map((picture, at) => card(picture, propsOf(picture, at))),
  );
}

/** The card that last had the focus, or the one now in its place, or the first that can be played. */
function tabStop(cards, last) {
  const at = cards.findIndex((picture) => (last ? picture.id === last.id : !picture.why));
  return at >= 0 ? at : Math.min(last?.at ?? 0, cards.length - 1);
}

function onkeydown(event) {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const at = cards.indexOf(event.target);
  const free = cards.flatMap((card, place) => (card.hasAttribute("aria-disabled") ? [] : [place]));
  const ArrowUp = free.findLast((place) => place < at) ?? free.at(-1) ?? at - 1;
  const ArrowDown = free.find((place) => place > at) ?? free[0] ?? at + 1;
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp, ArrowDown, Home: 0, End: -1 }[event.key];
  if (to === undefined || at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  cards.at(to % cards.length).focus();
}
