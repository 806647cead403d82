// The table's clock. A picture says when its next step is due, and this asks the kernel for it then.

const RETRY_MS = 2000;

export function keepPace({ step, delay }, ui) {
  const clock = ui.local.clock ?? startClock(ui);
  const due = delay === null ? null : `${step}/${delay}`;
  if (due === clock.due && (clock.timer || ui.waiting)) return;
  clearTimeout(clock.timer);
  // Still the same step after an answer: the request was lost with a connection.
  const wait = due === clock.due ? RETRY_MS : delay;
  clock.due = due;
  clock.advance = () => {
    clearTimeout(clock.timer);
    clock.timer = null;
    ui.ask("advance", { step });
  };
  clock.timer = due && setTimeout(clock.advance, wait);
}

/** Take the next step now, for a player who has seen enough. */
export function hurry(ui) {
  if (ui.local.clock.timer) ui.local.clock.advance();
}

function startClock(ui) {
  ui.local.clock = {};
  ui.signal.addEventListener("abort", () => clearTimeout(ui.local.clock.timer));
  return ui.local.clock;
}
