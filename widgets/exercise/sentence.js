// A sentence in which the cards stand out, in their own colours.

import { h } from "../core/dom.js";

const CARD = /((?:10|[2-9JQKA])[♣♦♥♠])/;

export const sentence = (text) =>
  text.split(CARD).map((part, at) => (at % 2 ? h("b.hl-said-card", { "data-suit": part.at(-1) }, part) : part));
