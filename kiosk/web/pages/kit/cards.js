// Playing cards, in the wall's four colours. The suits are shapes, since a TV may have no font with them.

import { h, shape } from "./dom.js";

const SUITS = {
  s: ["spades", "M12 1C9 6 2 9 2 14c0 5 6 6 9 2l-2 7h6l-2-7c3 4 9 3 9-2 0-5-7-8-10-13z"],
  h: ["hearts", "M12 23C9 18 1 14 1 8c0-7 9-8 11-2 2-6 11-5 11 2 0 6-8 10-11 15z"],
  d: ["diamonds", "M12 0l10 12-10 12L2 12z"],
  c: ["clubs", "M8.2 9.6a5 5 0 117.6 0 5 5 0 11-2.8 7L15 23H9l2-6.4a5 5 0 11-2.8-7z"],
};

/** "AsKd" as ["As", "Kd"]. */
export const split = (cards) => cards.match(/../g) || [];

export const suit = (letter) => shape(SUITS[letter][1], `suit ${SUITS[letter][0]}`);

/** Its size follows the font size. */
export function card(name, { dim = false } = {}) {
  const rank = name[0] === "T" ? "10" : name[0];
  const [colour] = SUITS[name[1]];
  const attributes = { class: `${colour} ${dim ? "dim" : ""}`, role: "img", "aria-label": `${rank} of ${colour}` };
  return h("span.playing-card", attributes, h("b", rank), suit(name[1]));
}

/** With `lit`, the cards that are not in it are dimmed. */
export const cards = (names, lit = null) =>
  h("span.cards", split(names).map((name) => card(name, { dim: lit !== null && !split(lit).includes(name) })));
