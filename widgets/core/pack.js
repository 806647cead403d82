// The cards' artwork, each parsed when first shown and copied from then on.

let sources;
const parsed = new Map();

export function usePack(json) {
  sources ??= JSON.parse(json);
}

/** A card's face by its code, or "back". */
export function artwork(code) {
  if (!parsed.has(code)) {
    const template = document.createElement("template");
    template.innerHTML = sources[code];
    template.content.firstElementChild.setAttribute("aria-hidden", "true");
    parsed.set(code, template.content.firstElementChild);
  }
  return parsed.get(code).cloneNode(true);
}
