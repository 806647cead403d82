// One card. Its picture is { id, card, name }, and perhaps:
//   why    the reason that it may not be played: it is dimmed
//   glow   "hint", "good", "bad" or "new": a ring around it
//   mark   { text, label, tone, faint }: a small tag; `label` is what a screen reader hears
//   badge  { kind, label }: a sign on its edge, for the part that it has in the plan
//   note   more for a screen reader to say
// Its width is the CSS variable --hl-card-width.

import { h } from "../core/dom.js";
import { artwork } from "../core/pack.js";

const spokenName = ({ name, note, mark, badge, why }) =>
  [name, note, badge?.label, mark?.label, why].filter(Boolean).join(". ");

export const badge = ({ kind }) => h("span.hl-badge", { "data-kind": kind }, kind === "exit" ? "↓" : "!");

/** The drawing alone, for inside something that has the card's name. */
export function face({ card, why, glow, mark, badge: sign }) {
  const paint = (element) => element.firstChild ?? element.append(artwork(card));
  return h(
    "span.hl-face",
    { class: { "hl-dimmed": why }, "data-glow": glow, "aria-hidden": true },
    h("span.hl-art", { key: card, opaque: true, after: paint }),
    mark?.text && h("span.hl-mark", { "data-tone": mark.tone, class: { "hl-faint": mark.faint } }, mark.text),
    sign && badge(sign),
  );
}

/** A card to look at or, with `onclick`, to press. */
export function card(picture, props = {}) {
  const named = { key: picture.id, "data-card": picture.card, "aria-label": spokenName(picture), ...props };
  return props.onclick
    ? h("button.hl-card", { type: "button", ...named }, face(picture))
    : h("span.hl-card", { role: "img", ...named }, face(picture));
}

export const back = (props = {}) => h("span.hl-card", props, face({ card: "back" }));

/** Cards side by side, wrapping. `propsOf(picture)` gives each its `onclick` and so on. */
export function cardRow(pictures, propsOf = () => ({})) {
  return h(
    ".hl-card-row",
    pictures.map((picture) => card(picture, propsOf(picture))),
  );
}
