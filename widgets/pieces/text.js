// Small shapes of text and layout that many widgets use.
import { h } from "../core/dom.js";

export const aside = (text) => h("p.hl-pane-aside", text);
export const paragraphs = (lines) => lines.map((line) => h("p", line));
export const items = (lines) => lines.map((line) => h("li", line));
export const fold = (title, ...content) => h("details", h("summary", title), content);
export const spread = (...content) => h(".hl-pane-row.hl-pane-spread", ...content);
