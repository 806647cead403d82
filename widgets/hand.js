// hl.Hand

import { widget } from "./core/widget.js";
import { hand } from "./pieces/hand.js";

function draw(picture, ui) {
  // A click shows at once; the kernel's word counts as soon as it has caught up.
  if (!ui.waiting) ui.local.selected = picture.selected;

  function onSelect(ids) {
    ui.local.selected = ids;
    ui.tell("select", { ids });
  }

  return hand(picture.hand, ui, {
    selected: ui.local.selected,
    most: picture.most,
    onSelect: picture.most > 0 && onSelect,
    onPlay: picture.plays && (({ id }) => ui.send("play", { id })),
  });
}

export default widget(draw);
