// What belongs to the reader and not to a game: the four-colour pack, and less motion.

const KEY = "hearts-learn.four-colours";
const PAGE = document.documentElement;

export const hasFourColours = () => PAGE.classList.contains("hl-four-colour");

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function setFourColours(isOn) {
  PAGE.classList.toggle("hl-four-colour", isOn);
  try {
    localStorage.setItem(KEY, isOn ? "yes" : "no");
  } catch {
    // Storage is blocked, so the choice lasts only as long as the page.
  }
}

export function recallPreferences() {
  try {
    if (localStorage.getItem(KEY) === "yes") PAGE.classList.add("hl-four-colour");
  } catch {
    // Storage is blocked, so there is nothing to recall.
  }
}
