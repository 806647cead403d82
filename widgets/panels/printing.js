// Printing one description of the rules, on a page of its own.

import { patch } from "../core/dom.js";

const STYLE = `
  @page { margin: 12mm; }
  body { margin: 0; font: 9.5pt / 1.35 system-ui, "Noto Sans", "Noto Sans Arabic", Tahoma, sans-serif; }
  .hl-rules-text { columns: 2; column-gap: 8mm; }
  .hl-pane-title { column-span: all; font-size: 17pt; font-weight: 700; margin-block-end: 3mm; }
  strong { display: block; margin-block-start: 2.5mm; break-after: avoid; }
  p, ul { margin: 1mm 0; }
  ul { padding-inline-start: 4mm; }
`;

export function printSheet(content, { lang, dir }) {
  document.querySelector("iframe.hl-print")?.remove();
  const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { className: "hl-print" }));
  frame.style.cssText = "position: fixed; inline-size: 0; block-size: 0; border: 0; visibility: hidden";
  const page = frame.contentDocument;
  Object.assign(page.documentElement, { lang, dir });
  page.head.append(Object.assign(page.createElement("style"), { textContent: STYLE }));
  patch(page.body, content);
  frame.contentWindow.print();
}
