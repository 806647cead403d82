// A decision from a real deal. The earlier tricks come apart from it, and can be folded, so that the question stays in sight.

import { h } from "../core/dom.js";
import { scene } from "../exercise/scene.js";

export function situation(picture, ui, { handOptions, earlier, open }) {
  const { history, known } = picture;
  const past = { ...picture, felt: null, hand: null, totals: [], rows: known };
  return [
    h(".hl-pane-scene", scene({ ...picture, history: [] }, ui, { handOptions })),
    history.length + known.length > 0 &&
      h("details", { open }, h("summary", earlier), h(".hl-pane-scene", scene(past, ui))),
  ];
}
