// A double tap counts once. Only the key that was just used is held back, so a dealer's next key is never slowed.

import { toast } from "../kit/index.js";

// A thumb that bounces is back within this. A player's turn takes longer.
const DOUBLE_TAP = 300;

/** @typedef {{key: Element, box: DOMRect}} Spot */

/** @type {Spot | null} */
let tapped = null;
/** @type {Spot | null} */
let heldBack = null;
let sending = false;
let sheetsThen = 0;
let timer = 0;

const sheetsOpen = () => document.querySelectorAll("dialog").length;

/** While the kiosk asks a question, it is the dealer who is waited for. */
function markBusy() {
  const waiting = sending && sheetsOpen() <= sheetsThen;
  document.body.setAttribute("aria-busy", String(waiting || heldBack !== null));
}

/** @param {boolean} now Whether a command is on its way. The tap that sent it is held back from then. */
export function noteSending(now) {
  [sending, sheetsThen] = [now, sheetsOpen()];
  document.body.classList.toggle("sending", now);
  if (now) holdBack();
  markBusy();
}

function holdBack() {
  if (!tapped) return;
  [heldBack, tapped] = [tapped, null];
  clearTimeout(timer);
  timer = setTimeout(() => {
    heldBack = null;
    markBusy();
  }, DOUBLE_TAP);
}

/**
 * By the second tap another key may lie there, so the place counts as well as the key.
 * @param {Spot} spot
 * @param {MouseEvent} event
 */
function landsOn({ key, box }, { target, clientX: x, clientY: y }) {
  return key.contains(/** @type {Node} */ (target)) || (box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
}

/** @param {MouseEvent} event */
function screen(event) {
  const key = /** @type {Element} */ (event.target).closest("button");
  if (!key) return;
  if (heldBack && !key.closest("dialog") && landsOn(heldBack, event)) {
    event.stopImmediatePropagation();
    if (!heldBack.key.closest("dialog")) toast("That was a double tap. The second half did nothing.");
    return;
  }
  tapped = { key, box: key.getBoundingClientRect() };
}

/** A tap that closes a sheet uncovers the keys, even if it sends nothing. */
function afterTheTap() {
  if (!tapped || tapped.key.isConnected || !tapped.key.closest("dialog")) return;
  holdBack();
  markBusy();
}

new MutationObserver(markBusy).observe(document.body, { childList: true });
addEventListener("click", screen, true);
addEventListener("click", afterTheTap);
