// Taking a file or pasted text from the reader, and giving them text to copy.

import { h } from "../core/dom.js";
import { button } from "./controls.js";

/** Sends at most one byte more than `most`, which is enough for Python to refuse a larger file. */
export function sendBlob(ui, type, blob, most) {
  const reader = new FileReader();
  reader.onload = () => ui.send(type, { file: reader.result.split(",")[1] ?? "" });
  reader.readAsDataURL(blob.slice(0, most + 1, "application/octet-stream"));
}

export function fileButton(label, ui, type, most) {
  function onchange({ target }) {
    if (target.files[0]) sendBlob(ui, type, target.files[0], most);
    target.value = "";
  }
  return h(
    "label.hl-button.hl-file",
    { key: type },
    label,
    h("input.hl-unseen", { type: "file", name: type, onchange }),
  );
}

/** Over plain HTTP there is no `navigator.clipboard`, so the text is selected and copied the old way. */
export function copyBox(name, text, ui, words) {
  function copy({ currentTarget }) {
    currentTarget.parentElement.querySelector("textarea").select();
    if (document.execCommand("copy")) ui.notify(words.copied, "good");
  }
  const box = { readonly: true, dir: "ltr", rows: 2, name, value: text, "aria-label": words[name] };
  return h(".hl-copy", null, h("textarea", box), button(words.copy, copy, { "data-do": `copy-${name}` }));
}
