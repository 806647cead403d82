// A learner's past matches or deals, each with the buttons that `actions(id)` gives.

import { h } from "../core/dom.js";
import { setLocal } from "../panels/pane.js";
import { button, buttonRow, checkbox } from "../pieces/controls.js";

const SHOWN_AT_FIRST = 5;
const SHOWN_MORE = 20;

/** `name` tells this list from any other on the page. */
export function pastGames(name, games, actions, words, ui) {
  const { most = SHOWN_AT_FIRST, only = false } = ui.local[name] ?? {};
  const waiting = games.filter((game) => game.is_waiting);
  const canFilter = games.length > SHOWN_AT_FIRST && waiting.length > 0 && waiting.length < games.length;
  const listed = only && canFilter ? waiting : games;
  const show = (changes) => setLocal(ui, { [name]: { most, only, ...changes } });
  const row = ({ id, text, day, status, is_waiting }) =>
    h(
      ".hl-past-game",
      { key: id },
      h(
        "div",
        h("div", text),
        h(".hl-pane-row.hl-pane-aside", h("span", day), h("span", { class: { "hl-waiting": is_waiting } }, status)),
      ),
      buttonRow(actions(id)),
    );
  return h(
    ".hl-past",
    { key: name },
    canFilter && checkbox(words["only-waiting"], only, (on) => show({ only: on }), { name: `waiting-${name}` }),
    listed.slice(0, most).map(row),
    listed.length > most &&
      buttonRow(button(words.more, () => show({ most: most + SHOWN_MORE }), { kind: "quiet", "data-do": "more" })),
  );
}
