// Taps go to Python in order, one batch at a time, however fast they come. Each is entered, or else reported.

const TYPED = "=";
const MOST_IN_A_BATCH = 200;
const MOST_TRIES = 3;
// Someone who taps faster than this cannot have read a refusal in between.
const BURST_MS = 450;

export const taps = (ui) => {
  ui.local.taps ??= { queue: [], sent: null, tries: 0, at: Number.NEGATIVE_INFINITY, isBurst: false, stopped: null };
  return ui.local.taps;
};

export const isTapping = (ui) => taps(ui).queue.length > 0 || Boolean(taps(ui).sent);

export function press(ui, key) {
  Object.assign(taps(ui), { stopped: null, at: performance.now() }).queue.push(key);
  sendSoon(ui);
  ui.redraw();
}

/** The rest of a burst in which a card was refused would go to the wrong players, so it is only listed. */
export function pressCard(ui, card) {
  const state = taps(ui);
  const isQuick = performance.now() - state.at < BURST_MS;
  if (state.stopped && state.isBurst && isQuick) {
    state.stopped.later.push(card);
    state.at = performance.now();
    ui.redraw();
  } else {
    state.isBurst = isQuick;
    press(ui, card);
  }
}

export const type = (ui, text) => press(ui, TYPED + text);

export const isOnItsWay = (ui, key) => taps(ui).queue.includes(key) || Boolean(taps(ui).sent?.keys.includes(key));

/** Not within the click, which would count as a double one if it is close to the last. */
const sendSoon = (ui) => setTimeout(() => ui.signal.aborted || send(ui));

function send(ui) {
  const state = taps(ui);
  if (ui.waiting || state.sent || state.queue.length === 0) return;
  const [batch, keys] = [Math.random().toString(36).slice(2), state.queue.slice(0, MOST_IN_A_BATCH)];
  state.sent = { batch, keys, revision: ui.revision };
  if (ui.send("press", { batch, keys })) state.queue.splice(0, keys.length);
  else state.sent = null;
}

/** Call for each new picture. It returns the typed texts that were not taken, to go back in their field. */
export function settle({ pressed }, ui) {
  if (ui.waiting) return [];
  const state = taps(ui);
  const { sent } = state;
  const isAnswered = sent && pressed?.batch === sent.batch;
  const wasLost = sent && !isAnswered && ui.revision === sent.revision && state.tries < MOST_TRIES;
  const left = isAnswered ? pressed.left : sent && !wasLost ? sent.keys : [];
  Object.assign(state, { sent: null, tries: wasLost ? state.tries + 1 : 0 });
  if (wasLost) state.queue.unshift(...sent.keys);
  sendSoon(ui);
  if (left.length === 0) return [];
  const keys = [...left, ...state.queue.splice(0)];
  const [refused, ...later] = isAnswered ? keys : [null, ...keys];
  state.stopped = { refused, later, blames: isAnswered ? pressed.blames : null };
  state.isBurst ||= later.length > 0;
  return keys.filter((key) => key.startsWith(TYPED)).map((key) => key.slice(TYPED.length));
}
