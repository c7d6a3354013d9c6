// What can take the place of the figures and the lists. The types are those of the `wall` listing.

import { cards, split } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { capital } from "../kit/words.js";
import { fit, line, page } from "./parts.js";

const OUTS_SHOWN = 9;

/** @param {string} shown @param {string} lit */
const board = (shown, lit = "") =>
  h(".board", cards(shown, lit || null), Array.from({ length: 5 - split(shown).length }, () => h("span.playing-card.to-come")));

/** @param {import("./parts.js").Panel} panel @param {number} turn */
export const roll = ({ title, rows }, turn) =>
  h(".stage", fit("h2", [title]), h(".roll", { class: rows.length > 10 && "two" }, page(rows, 24, turn).map(line)));

/** @typedef {{name: string, voted: boolean, stack: string[], shares: string[][]}} DealLine */
/** @param {{title: string, caution: string, splits: string[], chosen: string, lines: DealLine[]}} deal @param {number} turn */
export function deal({ title, caution, splits, chosen, lines }, turn) {
  const cell = (/** @type {string[]} */ text, /** @type {number} */ at) => fit(splits[at] === chosen ? "b.gold" : "b", text);
  const headings = h("h3.split", h("bdi"), lines[0].stack.length > 0 && h("b", "Chips"), splits.map((each, at) => cell([each], at)));
  const rows = page(lines, 10, turn).map(({ name, voted, stack, shares }) =>
    h("p.split", voted !== null && h("i.vote", { class: voted && "voted" }), h("bdi", name), fit("b.quiet", stack), shares.map(cell)),
  );
  return h(".stage", fit("h2", [title]), headings, rows, caution && h("p.red.text.note", caution));
}

/** @typedef {{seat: number, name: string, stack: string[], doing: string[], live: boolean, to_act: boolean, won: boolean}} SeatLine */
/** @param {{seats: SeatLine[], button: number, heading: string, pot: string[], side_pots: string[], board: string, prompt: string}} shown */
export function table(shown) {
  const seats = shown.seats.map((each, at) => {
    const angle = 2 * Math.PI * (at / shown.seats.length - 0.3);
    const style = { left: `${50 + 41 * Math.cos(angle)}%`, top: `${50 + 42 * Math.sin(angle)}%` };
    const marks = [each.live && "in", each.to_act && "to-act", each.won && "winner"].filter(Boolean).join(" ");
    const who = h("p.line", h("b.quiet", each.seat), h("bdi", each.name));
    return h(".seat", { style, class: marks }, who, fit("b", each.stack), fit("p.gold", each.doing), each.seat === shown.button && h("i", "D"));
  });
  const middle = [h("h3", shown.heading), fit("b.gold", shown.pot), fit("p.note", shown.side_pots), shown.board && board(shown.board)];
  return h(".table", h(".felt", middle, h("p.text", shown.prompt)), seats);
}

/** @typedef {{seat: number, player: string, cards: string, name: string, outs: string}} Hand */
/** @param {{board: string, lit: string, hands: {hand: Hand, won: boolean, beaten: boolean, lit: string, result: string[], note: string[]}[]}} shown */
export function showdown(shown) {
  const count = shown.hands.length;
  const hands = shown.hands.map(({ hand, won, beaten, lit, result, note }) =>
    h(
      ".hand",
      { class: (won && "winner") || (beaten && "beaten") },
      cards(hand.cards, lit),
      h(".words", h("p.who", `Seat ${hand.seat}`, hand.player && [" · ", h("bdi", hand.player)]), fit("p", [capital(hand.name)])),
      count <= 5 && split(hand.outs).length <= OUTS_SHOWN && h("span.outs", cards(hand.outs)),
      h(".outcome", fit("p.who", note), fit("b", result)),
    ),
  );
  return [board(shown.board, shown.lit), h(".hands.squeeze", { class: (count > 5 && "many") || (count > 3 && "several") }, hands)];
}
