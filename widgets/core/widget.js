// Turns a drawing function into a widget: `export default widget((picture, ui) => h(…))`.

import { followAddress, showAddress } from "./address.js";
import { openChannel } from "./channel.js";
import { h, patch } from "./dom.js";
import { saveFile } from "./download.js";
import { usePack } from "./pack.js";
import { recallPreferences } from "./preferences.js";
import { reveal } from "./reveal.js";

const SPOKEN_LINES = 12;

/**
 * `draw(picture, ui)` describes the widget, given what Python's `_draw` returned. Each view has its own `ui`:
 *
 *   send(type, data)   call Python's `_on_<type>`, unless it is a double click or a reply is awaited; true if sent
 *   tell(type, data)   the same for a repeatable handler, always sent
 *   ask(type, data)    the same when a timer sends it and not the reader, so the notice stays
 *   local, redraw()    state that only this view knows, and drawing again after changing it
 *   notify(text, tone), announce(text)   a message for the eye and the ear, or for the ear alone
 *   noticeBox()        where the message shows; it goes underneath unless `draw` places it
 *   waiting, revision, words, root, signal
 *
 * `onPicture(picture, ui)` runs before a new picture is drawn.
 *
 * A host calls the result with the `model`, an `el` to draw in, a `signal` that ends the view, the `pack`'s art, its
 * own `words` for when Python does not answer, and `showGuest(id, { el, signal })`.
 */
export function widget(draw, { onPicture } = {}) {
  return ({ model, el, signal, pack, words }) => {
    usePack(pack);
    recallPreferences();
    const root = el.appendChild(document.createElement("div"));
    const channel = openChannel(model, signal, () => ui.notify(ui.words["no-answer"]));
    let picture = model.get("picture");
    let notice = picture.ticket ? null : picture.notice;
    let spoken = [];
    let serial = 0;
    let isNoticePlaced = false;
    let isDoubleClick = false;

    const ui = {
      root,
      signal,
      local: {},
      get waiting() {
        return channel.waiting;
      },
      get revision() {
        return picture.revision;
      },
      get words() {
        return { ...picture.words, ...words };
      },
      send(type, data = {}) {
        const refusal = (isDoubleClick && "double-click") || (channel.blocked && "one-moment");
        if (refusal) ui.notify(ui.words[refusal], "info");
        else post(type, data, { blocks: true });
        return !refusal;
      },
      tell: (type, data = {}) => post(type, data, {}),
      ask: (type, data = {}) => post(type, data, { keepsNotice: true }),
      notify(text, tone = "warning") {
        notice = text ? { text, tone, serial: ++serial } : null;
        ui.redraw();
      },
      announce(text) {
        spoken = [...spoken, { text, serial: ++serial }].slice(-SPOKEN_LINES);
        queueMicrotask(ui.redraw);
      },
      noticeBox() {
        isNoticePlaced = true;
        const dismiss = { type: "button", "aria-label": ui.words.close, onclick: () => ui.notify(null) };
        return h(
          ".hl-notices",
          { role: "status" },
          notice &&
            h(
              ".hl-notice",
              { key: notice.serial, "data-tone": notice.tone, after: reveal(true) },
              h("span", notice.text),
              h("button.hl-dismiss", dismiss, "×"),
            ),
        );
      },
      redraw() {
        if (signal.aborted || !picture.body) return;
        const focused = root.contains(document.activeElement) ? document.activeElement : null;
        isNoticePlaced = false;
        const body = draw(picture.body, ui);
        const log = spoken.map(({ text, serial }) => h("p", { key: serial }, text));
        patch(root, body, isNoticePlaced || ui.noticeBox(), h(".hl-unseen", { role: "log" }, log));
        Object.assign(root, { className: "hl", lang: picture.lang, dir: picture.dir, tabIndex: -1 });
        root.style.setProperty("--hl-numbering", picture.numbering);
        root.dataset.revision = picture.revision;
        root.toggleAttribute("data-waiting", channel.waiting);
        if (focused) keepFocus(root, focused);
      },
    };

    function post(type, data, { blocks = false, keepsNotice = false }) {
      if (!keepsNotice) notice = null;
      channel.send(type, data, picture.revision, blocks);
      queueMicrotask(ui.redraw);
    }

    function show() {
      showAddress(picture.address);
      if (picture.body) onPicture?.(picture.body, ui);
      ui.redraw();
    }

    model.on("change:picture", () => {
      picture = model.get("picture");
      const isForUs = channel.receive(picture.ticket);
      if ([ui.words["no-answer"], ui.words["one-moment"]].includes(notice?.text)) notice = null;
      if (isForUs && picture.notice) notice = { ...picture.notice, serial: ++serial };
      if (isForUs && picture.file) saveFile(picture.file);
      show();
    });

    function noteClick(event) {
      isDoubleClick = event.detail > 1;
      setTimeout(() => {
        isDoubleClick = false;
      });
    }
    root.addEventListener("click", noteClick, { capture: true, signal });
    // JupyterLab would take arrows and letters as commands for the notebook.
    root.dataset.lmSuppressShortcuts = "true";
    followAddress(picture.address, ui);
    show();
  };
}

/** When the focused element has gone, the focus goes to the one marked `data-focus`, and never to the page's top. */
function keepFocus(root, focused) {
  if (root.contains(document.activeElement) && document.activeElement !== root) return;
  const isUsable = focused.isConnected && focused !== root && !focused.disabled;
  const heir = isUsable ? focused : (root.querySelector("[data-focus]") ?? root.querySelector('[tabindex="0"]'));
  (heir ?? root).focus({ preventScroll: true });
}
