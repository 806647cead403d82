// Describing elements, and bringing the page into line with a description. Elements are kept and never rebuilt,
// so that focus, selection and a screen reader's place survive a redraw. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked"]);
const described = new WeakMap();

/**
 * h("button.hl-button", { onclick, "aria-label": "…" }, "text", [more], condition && child)
 *
 * The object may be left out. Besides attributes, it has: `key`, which names a child among its siblings; `class`, which
 * may be { name: isOn }; `style`, an object; `after(element)`, run after each redraw; and `opaque`, which leaves the
 * element's children to `after`.
 */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object && !children[0].selector ? children.shift() : {};
  const [tag, ...classes] = selector.split(".");
  const { class: more, ...rest } = props;
  classes.push(...(typeof more === "string" ? [more] : Object.keys(more ?? {}).filter((name) => more[name])));
  if (classes.length) rest.class = classes.join(" ");
  return { tag: tag || "div", selector, props: rest, children: tidy(children) };
}

function tidy(children) {
  return children
    .flat(Number.POSITIVE_INFINITY)
    .filter((child) => child === 0 || (child && child !== true))
    .map((child) => (typeof child === "object" ? child : { selector: "#text", props: {}, text: String(child) }));
}

/** Make `parent`'s children match. */
export function patch(parent, ...children) {
  const afterwards = [];
  patchChildren(parent, tidy(children), afterwards);
  for (const run of afterwards) run();
}

const identity = ({ selector, props }) => `${selector} ${props.key ?? ""}`;

function patchChildren(parent, children, afterwards) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const at = spare.findIndex((node) => described.has(node) && identity(described.get(node)) === identity(child));
    return at < 0 ? create(child, parent) : spare.splice(at, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    update(node, children[at], afterwards);
  });
}

function create({ tag }, parent) {
  if (!tag) return document.createTextNode("");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, description, afterwards) {
  const before = described.get(node)?.props ?? {};
  const { tag, props, children, text } = description;
  described.set(node, description);
  if (!tag) {
    if (node.data !== text) node.data = text;
    return;
  }
  // Children first: a <select> can only take a value that one of its options has.
  if (!props.opaque) patchChildren(node, children, afterwards);
  for (const name of Object.keys({ ...before, ...props })) setProp(node, name, props[name], before[name]);
  if (props.after) afterwards.push(() => props.after(node));
}

function setProp(node, name, value, before) {
  if (name === "key" || name === "after" || name === "opaque") return;
  if (name === "style") {
    for (const key of Object.keys({ ...before, ...value })) node.style.setProperty(key, value?.[key] ?? "");
  } else if (name.startsWith("on")) {
    // Wrapped, since a handler that happens to return false would cancel the event.
    node[name] = value ? (event) => void value(event) : null;
  } else if (LIVE_PROPERTIES.has(name)) {
    // What someone is in the middle of typing stays, unless the value itself has changed.
    const isTyping = name === "value" && node === document.activeElement && node.tagName !== "SELECT";
    if (value !== before || !isTyping) node[name] = value ?? "";
  } else if (value !== before) {
    const isWord = name.startsWith("aria-");
    if (value === undefined || value === null || (value === false && !isWord)) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !isWord ? "" : value);
  }
}
