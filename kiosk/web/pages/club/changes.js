// What a correction will change, shown before it is made.

import { button, buttons, chips, h, money, note, ordinal, section, send, sheet, toast } from "../kit/index.js";
import { grid } from "./parts.js";

/** @typedef {{name: string, before: any, after: any}} Change */
/** @typedef {[string, (figures: any) => string]} Column */

/** @type {Column[]} */
const NIGHT = [
  ["Place", (each) => (each.removed ? "No show" : each.place ? ordinal(each.place) : "–")],
  ["Prize", (each) => (each.prize ? money(each.prize) : "–")],
  ["Points", (each) => (each.points === null ? "–" : chips(each.points))],
  ["Knockouts", (each) => (each.knockouts ? chips(each.knockouts) : "–")],
  ["At the break", (each) => (each.reached_break ? "In" : "–")],
];
/** @type {Column[]} */
const SEASON = [
  ["Rank", (each) => ordinal(each.rank)],
  ["Total", (each) => chips(each.points)],
  ["Season prize", (each) => (each.prize ? money(each.prize) : "–")],
];

/**
 * Only the columns in which something changes. Each new figure has the old one under it.
 * @param {string} title
 * @param {Column[]} columns
 * @param {Change[]} changes
 */
function table(title, columns, changes) {
  const sides = (/** @type {Column} */ [, write], /** @type {Change} */ change) =>
    [change.before, change.after].map((figures) => (figures ? write(figures) : "–"));
  const used = columns.filter((column) => changes.some((change) => new Set(sides(column, change)).size > 1));
  const cell = (/** @type {string[]} */ [was, now]) =>
    was === now ? now : [h("b", now), h("small.under", was === "–" ? "was none" : `was ${was}`)];
  const line = (/** @type {Change} */ change) => [
    [h("span", { dir: "auto" }, change.name), !(change.before && change.after) && h("small.under", change.after ? "added" : "taken off")],
    ...used.map((column) => cell(sides(column, change))),
  ];
  return changes.length > 0 && section(title, grid(["Player", ...used.map(([heading]) => heading)], changes.map(line)));
}

const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", text));

/**
 * Ask the kiosk what the command would change, show that, and send it once the director agrees.
 * It resolves with whether it was done.
 * @param {"correct_result" | "undo_correction"} type
 * @param {Record<string, any>} fields
 * @returns {Promise<boolean>}
 */
export async function sendAfterPreview(type, fields) {
  const shown = await send(type, { ...fields, preview: true }, { quiet: true });
  if (!shown) return false;
  const { summary, changed, rows, standings, money: sums, warnings } = shown.result;
  if (!changed) {
    toast(summary, { refused: true });
    return false;
  }
  const undoing = type === "undo_correction";
  const agreed = await sheet("What will change", (/** @type {(agreed: boolean) => void} */ close) =>
    h(
      ".stack.changes",
      h("p", undoing ? summary.replace(/^Undone:/, "This takes back:") : summary),
      warnings.length > 0 && h(".panel.attention", { role: "alert" }, paragraphs(warnings)),
      rows.length > 0 ? table("That night", NIGHT, rows) : note("No place, prize or points change."),
      sums.length > 0 && section("Money", h(".panel", paragraphs(sums))),
      table("The standings", SEASON, standings),
      buttons(
        button("Go back", () => close(false)),
        button(undoing ? "Undo it" : "Correct it", () => close(true), "primary"),
      ),
    ),
  );
  // Any question was answered for the preview, and it is the preview that the director has agreed to.
  const seen = { confirmed: true, from_revision: shown.view.revision };
  return agreed === true && Boolean(await send(type, { ...fields, ...seen }, { undo: !undoing }));
}
