// Ending tonight, and opening the next.

import { ask, button, confirm, empty, h, kiosk, list, live, money, row, section, send } from "../../kit/index.js";

const LABELS = { buy_in: "Buy-in", players: ["Players without names", "Or leave it at 0, and enter them by name."] };

async function open(house) {
  const options = { title: house.title, submit: "Open the night", about: house.about, only: ["buy_in", "players"], labels: LABELS };
  if (await ask("new_night", { house: house.name }, { ...options, values: { buy_in: house.buy_in } })) location.hash = "clock";
}

async function finish(view) {
  const about = view.players_left > 1 && `The ${view.players_left} who are still in share first place. It can be undone.`;
  if ((await confirm("Finish the night now?", "Finish", about)) && (await send("finish"))) location.hash = "money";
}

const houseRow = (house) =>
  house.error
    ? row({ title: house.title, about: house.error, kind: "faded" })
    : row({ title: house.title, about: house.about, value: money(house.buy_in), onclick: () => open(house) });

const tonightsFirst = (houses) => [...houses].sort((a, b) => (b.name === kiosk.view.house) - (a.name === kiosk.view.house));

const unpaid = (view, box) =>
  box.owed_to_players > 0 && h("p.panel.attention", `${money(box.owed_to_players)} of tonight's money is not marked as paid out yet.`);

export default {
  title: "New night",
  about: "Finish tonight, or start another",
  order: 29,
  async draw() {
    const answer = await send("list_houses", {}, { quiet: true, repeatable: true });
    const underWay = ({ clock, entries }) => clock.state !== "finished" && (clock.state !== "ready" || entries > 0);
    return [
      live([], (view) => underWay(view) && button("Finish tonight…", () => finish(view), "danger")),
      live(["cash_box"], unpaid),
      answer ? section("Pick a house", list(tonightsFirst(answer.result.houses).map(houseRow))) : empty("The houses could not be read."),
    ];
  },
};
