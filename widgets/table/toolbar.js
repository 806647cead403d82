// The row of tools under the hand.

import { h } from "../core/dom.js";
import { button, icon } from "../pieces/controls.js";
import { askForHint } from "./coach.js";
import { PANELS, showPanel } from "./panels.js";

const ICONS = {
  hint: "M9.5 20.5h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  undo: "M8 5 3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  "last-trick": "M10 4h10v14H10zM7 7H4v14h10",
  scores: "M4 5h16v14H4zM4 10h16M10 5v14",
  rules: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  settings: "M4 7h16M4 12h16M4 17h16M9 4.5v5M16 9.5v5M8 14.5v5",
};

export function toolbar({ words, can, hints }, ui, isOn) {
  function tool(name, onclick, props) {
    return button([icon(ICONS[name]), h("span", words[name])], onclick, { key: name, "data-do": name, ...props });
  }
  const opener = (name) => {
    const isOpen = ui.local.panel === name;
    return tool(name, () => showPanel(ui, isOpen ? null : name), { "aria-expanded": isOpen });
  };
  return h(
    ".hl-toolbar",
    { role: "group", "aria-label": words.tools },
    isOn.hints && tool("hint", () => askForHint(ui), { off: !can.hint || hints?.complete }),
    isOn.undo && tool("undo", () => ui.send("undo"), { off: !can.undo }),
    Object.keys(PANELS).map(opener),
  );
}
