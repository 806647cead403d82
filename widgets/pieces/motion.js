// Cards in flight. With reduced motion, nothing here moves.

import { prefersStillness } from "../core/preferences.js";

const FLIGHT = { duration: 240, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const SWEEP = { duration: 320, easing: "ease-in", fill: "forwards" };

function offset(from, to) {
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `${x}px ${y}px`;
}

/** Bring an element to where it is from a rectangle on the screen; a `hidden` card grows out of it. */
export function flyIn(element, from, hidden, delay = 0) {
  if (prefersStillness()) return;
  const here = element.getBoundingClientRect();
  const start = hidden ? { scale: 0.4, opacity: 0 } : { scale: from.width / here.width || 1 };
  element.animate([{ translate: offset(here, from), offset: 0, ...start }], { ...FLIGHT, delay, fill: "backwards" });
}

/** Send copies of some cards, which are about to be removed, to the element that takes them. */
export function sweep(cards, taker, stage) {
  if (prefersStillness()) return;
  const [origin, target] = [stage.getBoundingClientRect(), taker.getBoundingClientRect()];
  for (const card of cards) {
    const here = card.getBoundingClientRect();
    const ghost = stage.appendChild(card.querySelector(".hl-face").cloneNode(true));
    const [left, top] = [here.left - origin.left, here.top - origin.top];
    ghost.style.cssText = `position: absolute; left: ${left}px; top: ${top}px; width: ${here.width}px`;
    const flight = ghost.animate([{ translate: offset(here, target), scale: 0.3, opacity: 0 }], SWEEP);
    flight.onfinish = flight.oncancel = () => ghost.remove();
  }
}
