// Tonight's results, and the ways to pass them on.

import { resultList } from "../../common/lists.js";
import { button, buttons, empty, h, live } from "../../kit/index.js";
import { picture, printable } from "./reports.js";

/** @typedef {{night: number, season: object | null, clock: {state: string}}} View */

/** @param {View} view */
export const pictureButton = ({ night }, kind = "") => button("Results picture", () => picture("results", { night }), kind);

/**
 * @param {View} view
 * @param {object[]} players
 * @param {object} payouts
 */
function page(view, players, payouts) {
  if (view.clock.state !== "finished") {
    return [empty("The results come when tonight is finished."), h("a.button", { href: "#reports" }, "Earlier nights")];
  }
  return [
    buttons(pictureButton(view, "primary"), button("Print", () => printable("results", { night: view.night }))),
    resultList(players, payouts),
    buttons(h("a.button", { href: `#season/night/${view.night}` }, "Correct a result"), view.season && h("a.button", { href: "#season" }, "Standings")),
  ];
}

export default { draw: () => live(["players", "payouts"], page) };
