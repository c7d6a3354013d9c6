// What earlier nights left unpaid.

import { day } from "../club/parts.js";
import { button, buttons, confirm, list, money, note, row as kitRow, section, send } from "../kit/index.js";

const row = /** @type {(parts: object) => HTMLElement} */ (kitRow);

/** @typedef {{night: number, title: string, date: string, player: number, name: string, owes: number, owed: number}} Debt */

/** @param {{night: number, player?: number, how?: string}} fields */
function settle(fields) {
  const undo = () => send("settle_debt", { night: fields.night, how: "undone" }, { done: "Undone." });
  return send("settle_debt", fields, { done: "It is entered in that night's cash box.", actions: { Undo: undo } });
}

/** @param {Debt} debt */
function line({ night, player, name, owes, owed }) {
  const verb = owes ? "Paid" : "Pay";
  return row({
    title: name,
    about: owes ? "Owes" : "Is owed",
    value: money(owes || owed),
    action: button(verb, () => settle({ night, player }), "small primary", { "aria-label": `${verb}: ${name}` }),
  });
}

/** @param {Debt[]} debts */
function ofOneNight(debts) {
  const [{ night, title, date }] = debts;
  const owes = debts.reduce((total, each) => total + each.owes, 0);
  const writeOff = async () => {
    const about = "The prizes stay as they were, so the house bears it.";
    if (await confirm(`Write off ${money(owes)}?`, "Write it off", about)) await settle({ night, how: "written_off" });
  };
  return section(
    `Unpaid from ${[title, day(date)].filter(Boolean).join(", ")}`,
    list(debts.map(line)),
    buttons(debts.length > 1 && button("All settled", () => settle({ night })), owes > 0 && button("Write off…", writeOff)),
  );
}

/** @param {Debt[]} debts */
export function earlierNights(debts) {
  const nights = [...new Set(debts.map((each) => each.night))];
  return [
    nights.map((night) => ofOneNight(debts.filter((each) => each.night === night))),
    debts.length > 0 && note("Money from an earlier night is not counted in tonight's box."),
  ];
}
