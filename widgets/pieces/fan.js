// Where the cards of a hand go. They overlap, and take another row before they get too narrow for a thumb.

const THUMB = 33;
// Cards that cannot be pressed need show only their corners.
const CORNER = 0.34;
const WIDEST_STEP = 0.68;
const WIDEST_STEP_IN_ROWS = 0.88;
const ROW_STEP = 0.56;
const HEADROOM = 22;
const TALLNESS = 7 / 5;
const MARGIN = 7;
const DEGREES_AT_ENDS = 4;
const DROOP = 7;

const watched = new WeakSet();
const resizes = new ResizeObserver((entries) => {
  // Not at once: changing a height inside the observer's own round is reported as an error.
  requestAnimationFrame(() => {
    for (const { target } of entries) {
      if (target.isConnected) arrange(target);
      else resizes.unobserve(target);
    }
  });
});

/** Lay out a `.hl-hand`. It stays tall enough for `data-room` cards, so the page does not jump as they go. */
export function arrange(hand) {
  if (!watched.has(hand)) resizes.observe(hand);
  watched.add(hand);
  const cards = [...hand.querySelectorAll(".hl-card")];
  const width = hand.querySelector(".hl-gauge").offsetWidth;
  const margin = Math.max(MARGIN, (hand.clientWidth - 400) / 16);
  const space = hand.clientWidth - 2 * margin;
  if (!width || space <= 0) return;

  const height = width * TALLNESS;
  const narrowest = hand.querySelector("span.hl-card") ? width * CORNER : Math.min(THUMB, width * WIDEST_STEP);
  const fitting = Math.max(1, Math.floor((space - width) / narrowest) + 1);
  const rowsFor = (count) => Math.max(1, Math.ceil(count / fitting));
  const rows = rowsFor(cards.length);
  const rowsKept = Math.max(rows, rowsFor(Number(hand.dataset.room ?? 0)));
  const perRow = Math.ceil(cards.length / rows);
  const step = Math.min(
    width * (rows > 1 ? WIDEST_STEP_IN_ROWS : WIDEST_STEP),
    (space - width) / Math.max(1, perRow - 1),
  );
  const rowStep = height * ROW_STEP;
  hand.style.height = `${HEADROOM + (rowsKept - 1) * rowStep + height + DROOP + MARGIN}px`;

  cards.forEach((card, at) => {
    const [row, column] = [Math.floor(at / perRow), at % perRow];
    const inRow = Math.min(perRow, cards.length - row * perRow);
    const fromMiddle = column - (inRow - 1) / 2;
    const bend = rows > 1 ? 0 : fromMiddle / Math.max(6, (inRow - 1) / 2);
    const top = HEADROOM + (row + (rowsKept - rows) / 2) * rowStep + bend * bend * (DROOP - 2);
    // The button is the strip that shows, so that its middle is a place where the card can be hit.
    card.style.left = `${margin + (space - width) / 2 + fromMiddle * step}px`;
    card.style.top = `${top}px`;
    card.style.width = `${column === inRow - 1 ? width : step}px`;
    card.style.height = `${row === rows - 1 ? height : rowStep}px`;
    card.style.setProperty("--hl-tilt", `${bend * DEGREES_AT_ENDS}deg`);
  });
}
