// The clock, the figures and the lists. The types are those of the `wall` listing.

import { progress, timeLeft } from "../common/clock.js";
import { h } from "../kit/dom.js";

/** @typedef {{name: string, figure: string[], rank: string}} Row */
/** @typedef {{title: string, rows: Row[], note: string, text: string, code: string}} Panel */

const ROWS = 11;
const FEW_LINES = 6;
const READABLE = 0.62;
/** @type {WeakMap<Element, string[]>} */
const wordings = new WeakMap();

/** One line, which `fitAll` fits. @param {string} selector @param {string[]} choices */
export function fit(selector, choices, attributes = {}) {
  const element = h(`${selector}.fit`, { dir: "auto", ...attributes }, choices[0]);
  wordings.set(element, choices);
  return choices[0] ? element : null;
}

/** A box of lines, which takes the first wording that `fitAll` can make readable. @param {string[]} choices @param {string} aside */
export function spokenLines(choices, aside) {
  const box = h(".notice.squeeze", h("div", h("p.said", { dir: "auto", class: choices[0].split("\n").length > FEW_LINES && "columns" }, choices[0]), aside && h("p.aside", { dir: "auto" }, aside)));
  wordings.set(box, choices);
  return box;
}

/** Gives the share of its size that the type is left with. @param {HTMLElement} box */
function squeeze(box) {
  box.style.fontSize = "";
  const size = parseFloat(getComputedStyle(box).fontSize);
  const parts = [box, ...box.querySelectorAll(".hand")];
  let share = 1;
  while (share > 0.42 && parts.some((each) => each.scrollHeight > each.clientHeight)) {
    share -= 0.05;
    box.style.fontSize = `${size * share}px`;
  }
  return share;
}

/** A box's type is made smaller until all fits, and a line takes the first wording that nearly does. @param {HTMLElement} screen */
export function fitAll(screen) {
  // From the foot up, since the hands get the room that the call leaves.
  for (const box of /** @type {HTMLElement[]} */ (Array.from(screen.querySelectorAll(".squeeze")).reverse())) {
    const shorter = (wordings.get(box) || []).slice(1);
    while (squeeze(box) < READABLE && shorter.length) box.querySelector(".said").textContent = shorter.shift();
  }
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (screen.querySelectorAll(".fit"))) {
    const share = () => element.clientWidth / element.scrollWidth;
    for (const wording of wordings.get(element).slice(1)) if (share() < 0.6) element.textContent = wording;
    if (share() < 1) element.style.fontSize = `${parseFloat(getComputedStyle(element).fontSize) * Math.max(0.45, share() * 0.98)}px`;
  }
}

/** The rows whose turn it is. @template T @param {T[]} rows @param {number} room @param {number} turn */
export function page(rows, room, turn) {
  const pages = Math.ceil(rows.length / room);
  const each = Math.ceil(rows.length / pages);
  return rows.slice((turn % pages) * each).slice(0, each);
}

/** Counts the turns that a part was on the screen for, so that those it sat out skip none of its pages. */
function turnCounter() {
  let [last, count] = [-1, -1];
  return (/** @type {number} */ turn) => {
    if (turn !== last) [last, count] = [turn, count + 1];
    return count;
  };
}
const figuresTurn = turnCounter();
const listsTurn = turnCounter();

/** @param {Row} row */
export const line = ({ rank, name, figure }) => h("p.line", rank && h("b.quiet", rank), h("bdi", name), fit("b", figure));

/** @param {{heading: string[], symbol: string, blinds: string[], ante: string[], foot: string[]}} words @param {{state: string, warning: boolean}} clock */
export function face(words, clock) {
  const over = clock.state === "finished";
  const time = !over && [fit("p.time", [timeLeft(clock)], { role: "timer", class: clock.warning && clock.state === "running" && "gold" }), progress(clock)];
  const blinds = over ? h("p.blinds.winners", words.blinds[0]) : fit("p.blinds", words.blinds);
  const level = fit(words.symbol ? "p.level.band" : "p.level", words.heading);
  return h(".face", level, time, blinds, fit("p.ante.gold", words.ante), fit("p.next.quiet", words.foot));
}

/** Those that lack room take turns in the last place. @param {{stats: {label: string, value: string[]}[], turn: number}} wall @param {number} room */
export function figures({ stats, turn }, room) {
  const shown = [...stats.slice(0, room - 1), ...page(stats.slice(room - 1), 1, figuresTurn(turn))];
  return h("aside.figures", shown.map(({ label, value }) => h(".figure", fit("h3", [label]), fit("b", value))));
}

/** @param {{table: number, remaining: number, counting: boolean}} call */
export const calledClock = ({ table, remaining, counting }) =>
  h(".called", { class: counting && "counting" }, h("p", counting ? "COUNTING" : "CLOCK CALLED"), h("b", remaining), h("p", `Table ${table}`));

/** @param {{waiting: Panel[], prize_pool: string[], lists: Panel[], coming: Panel[], lists_turn: number}} wall @param {Node} code @param {boolean} small */
export function lists(wall, code, small) {
  let room = small ? 4 : ROWS;
  const turn = listsTurn(wall.lists_turn);
  const panel = (/** @type {Panel} */ each, /** @type {Row[]} */ rows) => {
    room -= 1 + rows.length + (each.note ? 1 : 0) + (each.code || each.text ? 6 : 0);
    return h("div", fit("h3", [each.title]), rows.map(line), each.text && h("p.gold.text", each.text), each.code && code, fit("p.quiet.note", [each.note]));
  };
  const waiting = wall.waiting.map((each) => panel(each, page(each.rows, 3, turn)));
  const pool = !small && wall.prize_pool.length > 0 && h(".figure", h("h3", "Prize pool"), fit("b.gold", wall.prize_pool));
  const lap = Math.floor(turn / wall.lists.length);
  const due = page(wall.lists, 1, turn).map((each) => panel(each, page(each.rows, Math.max(3, room - 2), lap)));
  const coming = room > 2 && wall.coming.map((each) => panel(each, each.rows.slice(0, room - 1)));
  return h("aside.lists.squeeze", waiting, pool, due, coming);
}
