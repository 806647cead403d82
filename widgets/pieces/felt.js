// The felt, from Python's `felt_picture`: the seats round a trick, and the state of play. It is never mirrored.

import { h } from "../core/dom.js";
import { back, card } from "./card.js";
import { flyIn, sweep } from "./motion.js";

const MOST_IN_A_CROSS = 5;
const tricksShown = new WeakMap();

/** Seats come in the order of play, starting with the one that sits at the bottom. */
function seating([me, ...others], clockwise) {
  const ring = clockwise ? others : others.reverse();
  if (ring.length >= MOST_IN_A_CROSS) {
    const beside = ring.length >= 8 ? 2 : 1;
    const bottom = [...ring.slice(0, beside).reverse(), me, ...ring.slice(-beside).reverse()];
    return { top: ring.slice(beside, -beside), bottom };
  }
  if (ring.length < 2) return { top: ring, bottom: [me] };
  return { top: ring.slice(1, -1), left: ring.slice(0, 1), right: ring.slice(-1), bottom: [me] };
}

/** A small label: { text, label, tone }, where `label` is the longer form for a screen reader or a pointer. */
export function tag({ text, label, tone }) {
  const named = label ? { role: "img", "aria-label": label, title: label } : {};
  return h("span.hl-tag", { "data-tone": tone, ...named }, text);
}

function plate(seat, dir) {
  return h(
    ".hl-plate",
    { dir, "data-team": seat.team },
    h("bdi.hl-name", { title: seat.name }, seat.name),
    seat.points && h("span.hl-points", { class: { "hl-some": seat.has_points } }, seat.points),
    seat.total && h("span.hl-total", seat.total),
    seat.tags.length > 0 && h("span.hl-tags", seat.tags.map(tag)),
    seat.backs > 0 && backs(seat.backs),
  );
}

/** The cards that a player still holds, fanned face down. */
function backs(count) {
  const turn = (at) => `${(at - (count - 1) / 2) * Math.min(8, 64 / count)}deg`;
  const cards = Array.from({ length: count }, (_, at) => back({ style: { rotate: turn(at) } }));
  return h("span.hl-backs", { "aria-hidden": true }, cards);
}

/**
 * Options: `onCard(cardPicture, seatPicture)` makes the trick's cards buttons; `origin(cardPicture)` may give the
 * rectangle that a card flies in from, in place of its player's seat; `inSlot(seatPicture)` may fill a place with no card.
 */
export function felt(picture, { onCard, origin, inSlot } = {}) {
  function arrive(element, played) {
    if (element.hasArrived) return;
    element.hasArrived = true;
    if (!tricksShown.has(element.closest(".hl-felt"))) return;
    const from = origin?.(played);
    flyIn(element, from ?? element.closest(".hl-seat").querySelector(".hl-plate").getBoundingClientRect(), !from);
  }

  function seatOf(seat) {
    const cards = seat.cards.map((played) =>
      card(played, {
        key: `${picture.trick} ${played.id}`,
        class: { "hl-cancelled": played.cancelled, "hl-winning": played.winning },
        onclick: onCard && (() => onCard(played, seat)),
        after: (element) => arrive(element, played),
      }),
    );
    const state = { "data-seat": seat.key, "data-turn": seat.turn, "data-takes": seat.takes };
    return h(
      ".hl-seat",
      { key: seat.key, role: "group", "aria-label": seat.label, ...state },
      plate(seat, picture.dir),
      h(".hl-slot", { class: { "hl-two": cards.length > 1 } }, cards.length > 0 ? cards : inSlot?.(seat)),
    );
  }

  const sides = Object.entries(seating(picture.seats, picture.clockwise));
  const shape = picture.seats.length > MOST_IN_A_CROSS ? "rows" : "cross";
  return h(
    ".hl-felt",
    { role: "group", "aria-label": picture.label, after: (element) => tricksShown.set(element, picture.trick) },
    h(".hl-facts", picture.facts.map(tag)),
    h(
      ".hl-seats",
      { "data-shape": shape, "data-count": picture.seats.length },
      sides.map(([side, seats]) => h(".hl-side", { key: side, "data-side": side }, seats.map(seatOf))),
    ),
    h(".hl-stage", { opaque: true, "aria-hidden": true }),
  );
}

/** Call before drawing `picture`: a finished trick that is leaving the felt slides to whoever took it. */
export function sweepTrick(root, picture) {
  const element = root.querySelector(".hl-felt");
  const taker = element?.querySelector("[data-takes] .hl-plate");
  if (!taker || tricksShown.get(element) === picture.trick) return;
  sweep(element.querySelectorAll(".hl-slot .hl-card"), taker, element.querySelector(".hl-stage"));
}
