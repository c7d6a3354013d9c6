// What rises from the bottom of the screen, where the thumb is: sheets and toasts.

import { fill, h } from "./dom.js";
import { forgetDrafts, keepDrafts } from "./drafts.js";
import { icon } from "./parts.js";
import { editing, latestOrigin } from "./seen.js";

// The second half of a double tap must not land on whatever has just appeared under it.
const SETTLES_IN = 250;
export const DOUBLE_TAP = 600;
const shield = h(".shield");
const toasts = h(".toasts", { role: "status" });
let toastTimer = null;
let shieldTimer = null;
let lastTap = null;

addEventListener("click", (event) => (lastTap = event), true);

/** By the second half of a double tap, Pause has become Resume, or Out a list of names. So for a moment that spot takes no taps. */
export function shieldTheLastTap() {
  const left = lastTap ? lastTap.timeStamp + DOUBLE_TAP - performance.now() : 0;
  if (left <= 0) return;
  Object.assign(shield.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` });
  lastTap = null;
  topLayer().append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), left);
}

/**
 * sheet("Ann", (close) => children). It resolves with what `close` was given, or undefined if it was dismissed.
 * What was typed on it is there again the next time, unless it was sent or the cross was tapped.
 */
export function sheet(title, build) {
  return new Promise((resolve) => {
    const dialog = editing(h("dialog.sheet.settling", { "aria-label": title, tabindex: -1 }), latestOrigin());
    // At #season/night/3, a sheet is about that night.
    const draft = location.hash.includes("/") ? `${location.hash} ${title}` : title;
    const leave = (result) => {
      resolve(result);
      dialog.close();
      dialog.remove();
      placeToasts();
      keepTheShieldOnTop();
    };
    const close = (result) => {
      // A result has yet to be sent, and may be refused.
      if (result === undefined) forgetDrafts([draft]);
      leave(result);
    };
    const cross = h("button.plain", { "aria-label": "Close", onclick: () => close() }, icon("close"));
    const body = h(".sheet-body", { tabindex: 0 }, build(close));
    fill(dialog, h(".sheet-card", h("header", h("h2", title), cross), body));
    keepDrafts(body, draft);
    dialog.addEventListener("close", () => leave());
    dialog.addEventListener("click", (event) => {
      if (event.target === dialog && !dialog.classList.contains("settling")) leave();
    });
    document.body.append(dialog);
    dialog.showModal();
    (dialog.querySelector("[autofocus]") || dialog).focus();
    fill(toasts);
    shieldTheLastTap();
    keepTheShieldOnTop();
    setTimeout(() => dialog.classList.remove("settling"), SETTLES_IN);
  });
}

export function closeSheets() {
  document.querySelectorAll("dialog.sheet").forEach((dialog) => dialog.close());
}

/** Resolves with whether the answer was yes. */
export async function confirm(question, yes, about, { no = "Cancel", danger = false } = {}) {
  const answer = await sheet(question, (close) => [
    about && h("p", about),
    h(
      ".buttons",
      h("button", { onclick: () => close(false) }, no),
      h(danger ? "button.danger" : "button.primary", { onclick: () => close(true) }, yes),
    ),
  ]);
  return answer === true;
}

/** `actions` maps labels to what they do: {Undo: () => …}. */
export function toast(text, { actions = {}, refused = false } = {}) {
  const dismiss = () => fill(toasts);
  const buttons = Object.entries(actions).map(([label, act]) => h("button", { onclick: act }, label));
  const message = h(".toast.settling", { class: refused && "refused", onclick: dismiss });
  fill(toasts, fill(message, refused && icon("warning"), h("span", text), buttons));
  placeToasts();
  setTimeout(() => message.classList.remove("settling"), SETTLES_IN);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismiss, Math.max(buttons.length || refused ? 7000 : 3000, text.length * 70));
}

/** Nothing outside the top sheet can be tapped, so whatever must be goes inside it. */
export const topLayer = () => [...document.querySelectorAll("dialog.sheet[open]")].pop() || document.body;

const keepTheShieldOnTop = () => shield.parentNode && topLayer().append(shield);
const placeToasts = () => topLayer().prepend(toasts);
