// Where the cards of a hand go. They overlap, and take another row before they get too narrow for a thumb.

const THUMB = 33;
// Cards that cannot be pressed need show only their corners.
const CORNER = 0.34;
const WIDEST_STEP = 0.68;
const WIDEST_STEP_IN_ROWS = 0.88;
const ROW_STEP = 0.6;
const HEADROOM = 22;
const TALLNESS = 7 / 5;
const MARGIN = 7;
const DEGREES_AT_ENDS = 4;
const DROOP = 7;

// A hand is watched even while it is off the page: JupyterLab draws a cell before it puts it there.
const watched = new WeakSet();
const resizes = new ResizeObserver((entries) => {
  // Not at once: changing a height inside the observer's own round is reported as an error.
  requestAnimationFrame(() => {
    for (const { target } of entries) arrange(target);
  });
});

/** How many cards each row has: about as many, but two rows part between suits if they can. */
function rowLengths(cards, rows, fitting) {
  const count = cards.length;
  const even = Math.ceil(count / rows);
  const suit = (at) => cards[at].dataset.card[1];
  const fits = (at) => at > 0 && at < count && Math.max(at, count - at) <= fitting && suit(at - 1) !== suit(at);
  const first = rows === 2 && [0, -1, 1].map((shift) => even + shift).find(fits);
  if (first) return [first, count - first];
  return Array.from({ length: rows }, (_, row) => Math.max(0, Math.min(even, count - row * even)));
}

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
  const lengths = rowLengths(cards, rows, fitting);
  const perRow = Math.max(...lengths);
  const step = Math.min(
    width * (rows > 1 ? WIDEST_STEP_IN_ROWS : WIDEST_STEP),
    (space - width) / Math.max(1, perRow - 1),
  );
  const rowStep = height * ROW_STEP;
  hand.style.height = `${HEADROOM + (rowsKept - 1) * rowStep + height + DROOP + MARGIN}px`;

  const places = lengths.flatMap((inRow, row) => Array.from({ length: inRow }, (_, column) => [row, column, inRow]));
  cards.forEach((card, at) => {
    const [row, column, inRow] = places[at];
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
