// The player's cards. One that is clicked goes to the felt at once, before the kernel has answered.

import { h } from "../core/dom.js";
import { hand } from "../pieces/hand.js";
import { flyIn } from "../pieces/motion.js";

const DEALING_MS = 300;

/** The felt with the card that is on its way already in its place. */
export function feltWithPending({ felt, hand }, { pending }) {
  if (!pending) return felt;
  const seats = felt.seats.map((seat) => ({ ...seat, takes: false, cards: felt.finished ? [] : seat.cards }));
  const copies = seats.flatMap((seat) => seat.cards).filter(({ card }) => card === pending.card).length;
  const mine = seats.find((seat) => seat.key === hand.holder);
  mine.cards = [...mine.cards, { id: pending.card + "+".repeat(copies), card: pending.card, name: pending.name }];
  return { ...felt, seats, trick: felt.next_trick };
}

/** Cards that are new to the hand come from where they were: the giver, the other hand, or the middle of the felt. */
function welcome(element, { hand, giver }, { local, root }) {
  const arrivals = [...element.querySelectorAll(".hl-face")].filter((face) => !face.hasArrived);
  const isSwap = local.holder !== undefined && local.holder !== hand.holder;
  local.holder = hand.holder;
  arrivals.forEach((face, at) => {
    face.hasArrived = true;
    const home = isSwap ? ".hl-other-hand" : face.dataset.glow === "new" && `[data-seat="${giver}"] .hl-plate`;
    const from = (home && root.querySelector(home)) || root.querySelector(".hl-seats");
    flyIn(face, from.getBoundingClientRect(), true, isSwap ? 0 : (at * DEALING_MS) / arrivals.length);
  });
}

export function mainHand(picture, ui) {
  const { decision, words, other_hand } = picture;
  const { local } = ui;

  function onPlay(card, element) {
    if (decision?.kind !== "play") return ui.notify(decision?.prompt ?? words["not-yet"], "info");
    const from = element.querySelector(".hl-face").getBoundingClientRect();
    if (ui.send("act", { action: card.card })) local.pending = { ...card, from };
  }

  function onSelect(ids) {
    local.selected = ids;
    ui.notify(null);
  }

  function numbered(card) {
    const text = decision?.numbers?.[local.selected.indexOf(card.id)];
    return text ? { ...card, mark: { text, label: text } } : card;
  }

  const cards = picture.hand.cards.filter(({ id }) => id !== local.pending?.id).map(numbered);
  const choosing =
    decision?.kind === "cards" ? { onSelect, selected: local.selected, most: decision.most } : { onPlay };
  const usesCards = !["choice", "menus"].includes(decision?.kind);
  return h(
    ".hl-main-hand",
    { after: (element) => welcome(element, picture, ui) },
    other_hand && h(".hl-caption", { "aria-hidden": true }, picture.hand.label),
    (usesCards || cards.length > 0) &&
      hand({ ...picture.hand, cards }, ui, { ...choosing, room: picture.hand.room, focus: usesCards }),
  );
}

export function otherHand({ other_hand }, ui) {
  if (!other_hand) return null;
  const caption = h(".hl-caption", { "aria-hidden": true }, other_hand.label);
  return h(".hl-other-hand", caption, hand(other_hand, ui, { name: "other" }));
}
