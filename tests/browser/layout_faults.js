// Evaluated in the page by playing.py.
() => {
  const faults = [];
  const table = document.querySelector(".hl-table");
  const all = (selector) => [...table.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className} "${element.ariaLabel ?? element.textContent}"`;
  const shared = (a, b) =>
    Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const parts = all(".hl-plate, .hl-slot, .hl-facts > *, .hl-title > *, .hl-prompt-text, .hl-button, .hl-field, .hl-hand");
  parts.forEach((part, at) => {
    for (const other of parts.slice(at + 1)) {
      if (shared(box(part), box(other)) > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  const within = (parent, children) => {
    for (const child of parent.querySelectorAll(children)) {
      if (!child.checkVisibility()) continue;
      const [inner, outer] = [box(child), box(parent)];
      const beyond = Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
      if (beyond > 1) faults.push(`${name(child)} sticks out of ${parent.className}`);
    }
  };
  within(table.querySelector(".hl-cloth"), ".hl-face, .hl-mark, .hl-plate, .hl-tag, .hl-button, .hl-field, td, th");
  for (const plate of all(".hl-plate, .hl-button")) within(plate, ":scope > :not(.hl-backs), .hl-tag");
  for (const part of all(".hl-box, .hl-summary, .hl-name")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is cut off`);
  }

  const [felt, hand] = [table.querySelector(".hl-seats"), table.querySelector("[data-hand=hand]")];
  if (felt && hand) {
    const height = Math.max(box(felt).bottom, box(hand).bottom) - Math.min(box(felt).top, box(hand).top);
    if (height > innerHeight) faults.push(`the trick and the hand need ${height}px`);
    hand.scrollIntoView({ block: "center", behavior: "instant" });
    for (const card of hand.querySelectorAll("button")) {
      const { left, top, width, height } = box(card);
      if (width < 32 || height < 44) faults.push(`${name(card)} is ${width} by ${height}px`);
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!card.contains(hit)) faults.push(`${name(card)} is covered`);
    }
  }
  return faults;
};
