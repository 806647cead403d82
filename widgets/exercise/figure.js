// Cards with a caption. With several frames, a button steps through them.

import { h } from "../core/dom.js";
import { widget } from "../core/widget.js";
import { button } from "../pieces/controls.js";
import { scene } from "./scene.js";
import { sentence } from "./sentence.js";

function draw({ caption, frames, words }, ui) {
  const at = ui.local.at ?? 0;
  const isLast = at === frames.length - 1;

  function step() {
    ui.local.at = isLast ? 0 : at + 1;
    ui.redraw();
  }

  return h(
    "figure.hl-figure",
    scene(frames[at].scene, ui),
    frames.length > 1 &&
      h(
        ".hl-figure-steps",
        button(words[isLast ? "watch-again" : "next-card"], step, {
          kind: isLast ? null : "primary",
          "data-do": "step",
        }),
        h("p", { role: "status" }, sentence(frames[at].told)),
      ),
    h("figcaption", sentence(caption)),
  );
}

export default widget(draw);
