// Another widget, shown in this one's place with a way back. See hearts_learn/screens/guests.py.

import { h } from "../core/dom.js";
import { bringIntoView } from "../core/reveal.js";
import { widget } from "../core/widget.js";
import { button } from "../pieces/controls.js";

/** Like `widget`, but a picture with `guest` shows that widget instead. */
export const hosting =
  (draw, { onPicture }) =>
  (view) => {
    const drawEither = (picture, ui) => (picture.guest ? guest(picture.guest, ui, view) : draw(picture, ui));
    widget(drawEither, { onPicture: (picture, ui) => picture.guest || onPicture(picture, ui) })(view);
  };

function guest({ id, back }, ui, { showGuest }) {
  async function seat(el) {
    if (el.isSeated) return;
    el.isSeated = true;
    const stay = new AbortController();
    const watcher = new MutationObserver(() => el.isConnected || stay.abort());
    watcher.observe(ui.root, { childList: true });
    stay.signal.addEventListener("abort", () => watcher.disconnect());
    ui.signal.addEventListener("abort", () => stay.abort());
    await showGuest(id, { el, signal: stay.signal });
    // The button that was pressed may have been far down a long widget. If not all fits, the cards come first.
    bringIntoView(el.parentNode, { block: "start", atOnce: true });
    bringIntoView(el.querySelector("[data-main]"), { atOnce: true });
  }
  return h(
    ".hl-guest.hl-stack",
    { key: id },
    button(back, () => ui.tell("leave"), { "data-do": "leave", "data-focus": true }),
    h(".hl-guest-seat", { opaque: true, after: seat }),
  );
}
