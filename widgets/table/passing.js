// The pass on the felt: an arrow to whoever gets the cards, and each one face down in their place as it is chosen.

import { h } from "../core/dom.js";
import { back } from "../pieces/card.js";
import { icon } from "../pieces/controls.js";
import { sweep } from "../pieces/motion.js";

const ARROW = "M3 12h17M13 5l7 7-7 7";

function arrowTo(taker, ui) {
  function aim(arrow) {
    const from = arrow.parentNode.getBoundingClientRect();
    const to = ui.root.querySelector(`[data-seat="${taker}"] .hl-slot`).getBoundingClientRect();
    arrow.style.rotate = `${Math.atan2(to.top - from.top, to.left - from.left)}rad`;
  }
  return icon(ARROW, { class: "hl-pass-arrow", after: aim });
}

/** For the felt's `inSlot`. */
export function passSlot({ decision, hand }, ui) {
  const takers = decision?.takers ?? [];
  return ({ key }) => {
    if (key === hand.holder) return new Set(takers).size === 1 && arrowTo(takers[0], ui);
    if (!takers.includes(key)) return null;
    const places = takers.map((_, at) => at).filter((at) => takers[at] === key);
    const chosen = places.filter((at) => at < ui.local.selected.length);
    return h(
      ".hl-pass-pile",
      { "aria-hidden": true },
      places
        .map((at) => decision.numbers[at])
        .join(" ")
        .trim(),
      chosen.map((at, depth) => back({ key: at, style: { "--hl-depth": depth - (places.length - 1) / 2 } })),
    );
  };
}

/** Call before drawing a new step: the cards that were passed go to their takers. */
export function sendPassedCards({ decision }, { root }) {
  if (decision?.takers) return;
  for (const pile of root.querySelectorAll(".hl-pass-pile")) {
    const plate = pile.closest(".hl-seat").querySelector(".hl-plate");
    sweep(pile.querySelectorAll(".hl-card"), plate, root.querySelector(".hl-stage"));
  }
}
