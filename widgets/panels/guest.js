// Another widget, shown in this one's place with a way back. See hearts_learn/screens/guests.py.

import { h } from "../core/dom.js";
import { button } from "../pieces/controls.js";

export function guest({ id, back }, ui, { widget_manager: manager }) {
  async function seat(element) {
    if (element.isSeated) return;
    element.isSeated = true;
    const view = await manager.create_view(await manager.get_model(id));
    element.append(view.el);
    const watcher = new MutationObserver(() => element.isConnected || leave());
    function leave() {
      watcher.disconnect();
      view.remove();
    }
    if (!element.isConnected || ui.signal.aborted) return leave();
    watcher.observe(ui.root, { childList: true });
    ui.signal.addEventListener("abort", leave);
  }
  // The button that was pressed may have been far down a long widget.
  function reveal(element) {
    if (!element.isRevealed && ui.root.matches(":focus-within, :hover")) element.scrollIntoView({ block: "nearest" });
    element.isRevealed = true;
  }
  return h(
    ".hl-guest",
    { key: id },
    button(back, () => ui.tell("leave"), { "data-do": "leave", "data-focus": true, after: reveal }),
    h(".hl-guest-seat", { opaque: true, after: seat }),
  );
}
