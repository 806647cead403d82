// Keeping the answer to a tap in sight. Only the widget that the reader is using may move the page.

import { prefersStillness } from "./preferences.js";

let used = [];
for (const type of ["click", "keydown", "change", "wheel", "touchmove"]) {
  function note(event) {
    const isScrolling = type === "wheel" || type === "touchmove";
    used = isScrolling ? [] : event.composedPath().filter((node) => node.classList?.contains("hl"));
  }
  addEventListener(type, note, { capture: true, passive: true });
}

export function bringIntoView(element, { block = "nearest", atOnce = prefersStillness() } = {}) {
  if (!used.some((root) => root.contains(element))) return;
  element.scrollIntoView({ block, behavior: atOnce ? "instant" : "smooth" });
}

/** For `after`: scroll just enough to show an element, each time that `version` changes to something truthy. */
export const reveal = (version) => (element) => {
  if (version && element.revealed !== version) bringIntoView(element);
  element.revealed = version;
};
