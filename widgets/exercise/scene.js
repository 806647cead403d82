// The cards of an exercise or a figure, on one piece of baize: earlier tricks, the felt, rows, totals and a hand.

import { h } from "../core/dom.js";
import { card } from "../pieces/card.js";
import { felt } from "../pieces/felt.js";
import { hand } from "../pieces/hand.js";

export function row({ label, cards, names }, words) {
  const place = (picture, at) =>
    h(
      ".hl-scene-place",
      { key: picture.id },
      card(picture, { class: { "hl-winning": picture.winning } }),
      names && h("span", { "aria-hidden": true }, names[at]),
    );
  return h(
    ".hl-scene-row",
    { role: "group", "aria-label": label },
    label && h(".hl-scene-label", { "aria-hidden": true }, label),
    h(".hl-scene-cards", cards.length ? cards.map(place) : h(".hl-scene-nothing", words.nothing)),
  );
}

function totals(seats, label) {
  const seat = ({ name, total }) => h("div", h("dt", name), h("dd", total));
  return h(".hl-scene-row", h(".hl-scene-label", label), h("dl.hl-scene-totals", seats.map(seat)));
}

/** `onCard` makes the trick's cards buttons; `handOptions` are those of `hand`. */
export function scene(picture, ui, { onCard, handOptions } = {}) {
  const rows = (name, list) => list.length > 0 && h(name, ...list.map((each) => row(each, picture.words)));
  const parts = [
    picture.totals.length > 0 && totals(picture.totals, picture.words.totals),
    rows(".hl-scene-rows.hl-scene-history", picture.history),
    rows(".hl-scene-rows", picture.rows),
    picture.felt && felt(picture.felt, { onCard }),
    picture.hand && hand(picture.hand, ui, handOptions),
  ];
  return parts.some(Boolean) && h(".hl-scene.hl-stack", { "data-felt": Boolean(picture.felt) }, parts);
}
