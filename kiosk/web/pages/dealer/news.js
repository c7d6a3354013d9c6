// What the floor has to tell this table, each with the one thing that the dealer can do about it.

import { button, h, kiosk, live } from "../kit/index.js";
import { askPerson } from "./asking.js";
import { countStacks } from "./counting.js";
import { act, order, table } from "./table.js";

/** @typedef {{kind: string, text: string, awaited: number[]}} News */

async function nameBigBlind() {
  const person = await askPerson("Who is the big blind next?", table.pad.seated);
  if (person) await order("big_blind_next", { table: kiosk.table, seat: person.seat });
}

/** @type {Record<string, [string, () => unknown]>} */
const ANSWERS = {
  big_blind: ["Say who", nameBigBlind],
  blinds: ["Deal at the new blinds", () => act("start_hand", { new_blinds: true })],
  count: ["Count", () => countStacks()],
};

/** @param {News} news */
function line({ kind, text, awaited }) {
  const sitDown = () => order("move_done", kind === "final" ? {} : { player: awaited[0] });
  const [label, answer] = awaited.length ? [kind === "final" ? "All seated" : "Seated", sitDown] : ANSWERS[kind] || [];
  return h("p", { "data-kind": kind }, h("span", text), label && button(label, answer, "small"));
}

/** @param {unknown} _view @param {News[]} all */
const draw = (_view, all) => all.map(line);

export const news = () => h(".news", { role: "status" }, live([["table_news", { table: kiosk.table }]], draw));
