// Cards in two taps each: the rank, then the suit. It knows only the cards that lie face up, so it gives none away.

import { button, card, fill, h, note, sheet, split, suit } from "../kit/index.js";

const RANKS = [..."AKQJT98765432"];
const SUITS = { s: "Spades", h: "Hearts", d: "Diamonds", c: "Clubs" };

export const slot = (attributes = {}) => h("span.playing-card.slot", attributes);

/** Resolves with "AsKd" as soon as `count` cards are picked, or with undefined. */
export function pickCards(title, count, faceUp, about) {
  return sheet(title, (close) => {
    const picked = [];
    const element = h(".picker");
    let rank = null;
    const taken = (name) => [...split(faceUp), ...picked].includes(name);

    function pickSuit(letter) {
      picked.push(rank + letter);
      rank = null;
      if (picked.length === count) close(picked.join(""));
      else draw();
    }

    function pickRank(chosen) {
      rank = chosen;
      draw();
    }

    function back() {
      if (!rank) picked.pop();
      pickRank(null);
    }

    function draw() {
      const slots = Array.from({ length: count }, (_, index) =>
        picked[index] ? card(picked[index]) : slot({ class: index === picked.length && "next" }),
      );
      const rankKey = (each) =>
        button(each === "T" ? "10" : each, () => pickRank(each), "", {
          "aria-pressed": String(each === rank),
          disabled: Object.keys(SUITS).every((letter) => taken(each + letter)),
        });
      const suitKey = ([letter, name]) =>
        button(suit(letter), () => pickSuit(letter), `playing-card ${name.toLowerCase()}`, {
          "aria-label": name,
          disabled: !rank || taken(rank + letter),
        });
      fill(
        element,
        h(".cards", slots),
        h(".ranks", RANKS.map(rankKey), button("Back", back, "plain", { disabled: !rank && !picked.length })),
        h(".suits", Object.entries(SUITS).map(suitKey)),
      );
    }

    draw();
    return [about && note(about), element];
  });
}

/** The face-up cards without these, which are about to be replaced. */
export const without = (faceUp, cards) => split(faceUp).filter((name) => !split(cards).includes(name)).join("");
