import { h } from "../core/dom.js";

const STAR = "M12 1.8l3.1 6.6 7.1.9-5.2 5 1.3 7.1L12 17.9l-6.3 3.5 1.3-7.1-5.2-5 7.1-.9z";

export function stars({ earned, most, label }) {
  const star = (_, at) =>
    h(
      "svg.hl-star",
      { viewBox: "0 0 24 24", "aria-hidden": true, "data-earned": at < earned, style: { "--hl-turn": at } },
      h("path", { d: STAR }),
    );
  return h("span.hl-stars", { role: "img", "aria-label": label }, Array.from({ length: most }, star));
}
